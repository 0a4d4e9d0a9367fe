import { occurs } from "../evaluation/term-test.ts";
import { facts } from "../messages/findings/facts.ts";
import type { Operator } from "./operator.ts";

export const contains: Operator = {
  name: "contains",
  negative: "does not contain",
  zh: {
    positive: ["包含", "含有", "含", "包括"],
    negative: ["不包含", "不含", "未包含", "没有包含", "不含有"],
  },
  help: {
    en: "The term occurs anywhere, even inside a longer word.",
    zh: "这个词出现在任何位置，哪怕在更长的词里。",
  },
  takes: "choice",
  findsPhrases: true,
  says: ({ place, terms }) => facts.lacks({ place, terms }),
  compile: occurs("anywhere"),
};
