import { occurs } from "../evaluation/term-test.ts";
import { facts } from "../messages/findings/facts.ts";
import type { Operator } from "./operator.ts";

export const startsWith: Operator = {
  name: "starts with",
  negative: "does not start with",
  zh: { positive: ["开头是"], negative: ["开头不是"] },
  help: { en: "The term comes first, blanks aside.", zh: "以这个词开头，空白不计。" },
  takes: "terms",
  findsPhrases: true,
  says: ({ place, holds, terms }) => facts.starts({ place, holds, terms }),
  compile: occurs("start"),
};
