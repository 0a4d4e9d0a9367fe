import { occurs } from "../evaluation/term-test.ts";
import { facts } from "../messages/findings/facts.ts";
import type { Operator } from "./operator.ts";

export const endsWith: Operator = {
  name: "ends with",
  negative: "does not end with",
  zh: { positive: ["结尾是"], negative: ["结尾不是"] },
  help: { en: "The term comes last, blanks aside.", zh: "以这个词结尾，空白不计。" },
  takes: "terms",
  findsPhrases: true,
  says: ({ place, holds, terms }) => facts.ends({ place, holds, terms }),
  compile: occurs("end"),
};
