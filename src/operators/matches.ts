import { occurs } from "../evaluation/term-test.ts";
import { facts } from "../messages/findings/facts.ts";
import { operatorMistakes } from "../messages/mistakes/operators.ts";
import type { Operator } from "./operator.ts";

export const matches: Operator = {
  name: "matches",
  negative: "does not match",
  zh: { positive: ["匹配"], negative: ["不匹配"] },
  help: { en: "The pattern is found in the text as written.", zh: "原文中能找到这个正则表达式。" },
  takes: "patterns",
  checkTerm: (literals) =>
    literals.length > 0 && literals.every(({ kind }) => kind === "pattern")
      ? undefined
      : { message: operatorMistakes.takesPattern(), fix: operatorMistakes.writePattern() },
  says: ({ place, terms }) => facts.lacks({ place, terms }),
  compile: occurs("anywhere"),
};
