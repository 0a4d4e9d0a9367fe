import { reasons } from "../../messages/findings/reasons.ts";
import type { Test } from "../../model/condition.ts";
import type { Json } from "../../model/json.ts";
import { or, type Truth } from "../../model/truth.ts";
import { isPlainNumber, readNumber } from "../../text/number.ts";
import { excerpt } from "../../text/printable.ts";
import { readTime } from "../../text/time.ts";
import type { Item } from "../item.ts";
import { compileRowTerms } from "../operands.ts";
import type { Predicate, Program, Scope } from "../scope.ts";
import { literalsOf } from "../search.ts";
import { placeOf, textOf } from "../trace.ts";
import type { TestCompiler } from "./compile.ts";
import { occurs } from "./text.ts";

const NOT_A_NUMBER = { cause: "not_a_number" } as const;

/** An id too long for a number is compared as text, or its neighbours would equal it. */
function numberOf(value: Json | undefined): number | undefined {
  const number = typeof value === "string" ? readNumber(value) : value;
  return typeof number === "number" && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

/** Against a number it compares numbers, so `"1,200"` is 1200; else whole texts. */
export function equality(test: Test, program: Program): Predicate {
  const literals = literalsOf(test.terms, program).map(({ literal }) => literal);
  const numbers = literals.flatMap(({ kind, text }) => (kind === "number" ? (numberOf(text) ?? []) : []));
  const rowTerms = compileRowTerms(test.terms, program);
  const equalsText = occurs("whole")(test, program);
  return (item, scope) => {
    const others = rowTerms?.(scope, item) ?? [];
    let truth = equalsText(item, scope);
    for (const number of numbers) truth = or(truth, sameNumber(item.value, number));
    for (const other of others) {
      if (!other.unknown && areNumeric(item.value, other.value))
        truth = or(truth, sameNumber(item.value, other.value));
    }
    if (truth === false) showSides(item, others, scope);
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

export function comparison(holds: (a: number, b: number) => boolean): TestCompiler {
  const compare = (a: Json | undefined, b: Json | undefined): Truth => {
    const read =
      typeof a === "number" || typeof b === "number" || numberOf(a) !== undefined ? numberOf : timeOf;
    const [first, second] = [read(a), read(b)];
    return first === undefined || second === undefined ? NOT_A_NUMBER : holds(first, second);
  };
  return ({ terms }, program) => {
    const limits = literalsOf(terms, program).map(({ literal }) => numberOf(literal.text) ?? literal.text);
    const rowTerms = compileRowTerms(terms, program);
    return (item, scope) => {
      const against = (limit: Json | undefined): Truth => {
        const truth = compare(item.value, limit);
        // A count that the log shows only in part is decided if it would be so however much more there is.
        const isSure = item.noun === "count" && truth === compare(Number.MAX_SAFE_INTEGER, limit);
        return isSure ? truth : (item.unknown ?? truth);
      };
      let truth: Truth = false;
      for (const limit of limits) truth = or(truth, against(limit));
      if (!rowTerms) return truth;
      const others = rowTerms(scope, item);
      for (const other of others) truth = or(truth, other.unknown ?? against(other.value));
      showSides(item, others, scope);
      return others.length === 0 ? (item.unknown ?? NOT_A_NUMBER) : truth;
    };
  };
}

function timeOf(value: Json | undefined): number | undefined {
  return typeof value === "string" ? readTime(value) : undefined;
}

function showSides(item: Item, others: Item[], { step, turn }: Scope): void {
  if (!step || others.length === 0) return;
  for (const side of [item, ...others.slice(0, 3)]) {
    step.notes.push(reasons.value({ place: placeOf(side, turn), value: excerpt(textOf(side.value), 60) }));
  }
}
