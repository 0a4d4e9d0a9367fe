import type { Item } from "../evaluation/item.ts";
import type { Predicate, Program, Select } from "../evaluation/scope.ts";
import { type Expression, isExpression, type Range, type Term } from "../model/expression.ts";
import { compileComputed } from "./computations.ts";
import { compileCondition } from "./conditions.ts";
import { compileCount, compileOccurrences } from "./counts.ts";
import { compileSelection } from "./selections.ts";

export function compileExpression(expression: Expression, program: Program): Select {
  switch (expression.kind) {
    case "count":
      return compileCount(expression, program);
    case "occurrences":
      return compileOccurrences(expression, program);
    case "for each": {
      const [holders, value] = [
        compileSelection(expression.of, program),
        compileExpression(expression.value, program),
      ];
      return (scope, tested) => holders(scope, tested).flatMap((holder) => value(scope, holder));
    }
    case "constant":
    case "duration":
    case "arithmetic":
    case "sum":
    case "smallest":
    case "largest":
    case "date":
    case "lookup":
      return compileComputed(expression, program);
    default:
      return compileSelection(expression, program);
  }
}

/** Tells whether an item of the range meets its `where`. Undefined if it has none. */
export function compileWhere(range: Range, program: Program): Predicate | undefined {
  if (range.kind !== "where") return undefined;
  const evaluate = compileCondition(range.condition, program);
  return (item, scope) => evaluate({ ...scope, bound: [item, ...scope.bound] });
}

/** The terms that are values of the row, as in `answer contains reference`. Undefined if there are none. */
export function compileRowValues(terms: Term[], program: Program): Select | undefined {
  const selects = terms.filter(isExpression).map((expression) => compileExpression(expression, program));
  if (selects.length === 0) return undefined;
  const isThere = (item: Item): boolean => item.unknown !== undefined || item.value !== undefined;
  return (scope, tested) =>
    selects.flatMap((select) => select({ ...scope, step: undefined }, tested)).filter(isThere);
}
