import { occurs } from "../evaluation/term-test.ts";
import { facts } from "../messages/findings/facts.ts";
import { operatorMistakes } from "../messages/mistakes/operators.ts";
import type { Operator } from "./operator.ts";

export const mentions: Operator = {
  name: "mentions",
  negative: "does not mention",
  zh: {
    positive: ["提到", "提及", "提到了", "说到", "出现"],
    negative: [
      "未提到",
      "没有提到",
      "没提到",
      "不提到",
      "未提及",
      "不提及",
      "没有出现",
      "未出现",
      "没有提及",
    ],
  },
  help: {
    en: "The term occurs with no letter or digit joined to it. Chinese characters never join.",
    zh: "这个词出现，且前后没有紧连的字母或数字。汉字不算紧连。",
  },
  takes: "choice",
  findsPhrases: true,
  warnOfText: (text) =>
    /[\p{L}\p{N}]/u.test(text)
      ? undefined
      : {
          code: "sign-mentioned",
          message: operatorMistakes.signMentioned(),
          fix: operatorMistakes.useContains(),
        },
  says: ({ place, terms }) => facts.lacks({ place, terms }),
  compile: occurs("alone"),
};
