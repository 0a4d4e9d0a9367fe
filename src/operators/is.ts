import { comparableValue, numberOf } from "../evaluation/comparing.ts";
import type { Operands, Predicate, Program } from "../evaluation/scope.ts";
import { literalsOf } from "../evaluation/search.ts";
import { occurs } from "../evaluation/term-test.ts";
import { facts } from "../messages/findings/facts.ts";
import type { Json } from "../model/json.ts";
import { NOT_A_NUMBER, or, type Truth } from "../model/truth.ts";
import { isPlainNumber } from "../text/number.ts";
import type { Operator } from "./operator.ts";

export const is: Operator = {
  name: "is",
  negative: "is not",
  zh: { positive: ["是", "等于", "为"], negative: ["不是", "不等于", "不为"] },
  help: { en: "The whole value equals the term.", zh: "整个值等于这个词。" },
  takes: "terms",
  findsPhrases: true,
  fitsNumbers: true,
  comparesWhole: true,
  holdsFor: (sign) => sign === 0,
  says: ({ place, value, holds, terms }) => facts.is({ place, value, holds, terms }),
  compile: equality,
};

export const isOneOf: Operator = {
  ...is,
  name: "is one of",
  negative: "is not one of",
  zh: { positive: ["属于"], negative: ["不属于"] },
  help: { en: "The whole value equals one of the terms.", zh: "整个值等于其中一个词。" },
};

/** Against a number it compares numbers, so `"1,200"` is 1200; else whole texts. */
function equality(test: Operands, program: Program): Predicate {
  const literals = literalsOf(test.terms, program).map(({ literal }) => literal);
  const numbers = literals.flatMap(({ kind, text }) => (kind === "number" ? (numberOf(text) ?? []) : []));
  const { rowValues } = test;
  const equalsText = occurs("whole")(test, program);
  return (item, scope) => {
    const others = rowValues?.(scope, item) ?? [];
    let truth = equalsText(item, scope);
    for (const number of numbers) truth = or(truth, sameNumber(comparableValue(item), number));
    for (const other of others) {
      if (!other.unknown && areNumeric(comparableValue(item), comparableValue(other)))
        truth = or(truth, sameNumber(comparableValue(item), comparableValue(other)));
    }
    return truth;
  };
}

/** A table holds every number as text, so `12.50` is `12.5`. */
function areNumeric(...values: (Json | undefined)[]): boolean {
  if (values.some((value) => typeof value === "number")) return true;
  return values.every((value) => typeof value === "string" && isPlainNumber(value));
}

function sameNumber(a: Json | undefined, b: Json | undefined): Truth {
  const [first, second] = [numberOf(a), numberOf(b)];
  return first === undefined || second === undefined ? NOT_A_NUMBER : first === second;
}
