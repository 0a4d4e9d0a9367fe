import type { Test } from "../../model/condition.ts";
import { isObject, type Json } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import { missing, type Truth } from "../../model/truth.ts";
import { toolsOf } from "../../toolcalls/definitions.ts";
import { mismatches } from "../../toolcalls/expected.ts";
import { callsBefore, isErrorResult } from "../../toolcalls/results.ts";
import { callProblems } from "../../toolcalls/validity.ts";
import type { Item } from "../item.ts";
import { itemsOf } from "../row-items.ts";
import { type Predicate, type Program, turnAt } from "../scope.ts";
import { literalsOf } from "../search.ts";
import { textOf } from "../trace.ts";
import { showProblem } from "./schema.ts";

function callOf({ row, index }: Item): Call {
  return row.output.calls?.[index] as Call;
}

export function isErrorTest(item: Item): Truth {
  return item.noun === "result" ? (isErrorResult(callOf(item)) ?? missing("results")) : item.row.output.error;
}

export function isValid(_: Test, program: Program): Predicate {
  return (item, scope) => {
    const tools = toolsOf(item.row.row, program.tools);
    const problems = tools && callProblems(callOf(item), tools);
    if (!problems) return missing("tools");
    for (const problem of problems) showProblem(problem, item, scope);
    return problems.length === 0;
  };
}

export function follows({ terms, same }: Test, program: Program): Predicate {
  const tools = new Set(literalsOf(terms, program).map(({ literal }) => literal.text));
  return (item, scope) => {
    const turn = turnAt(scope.turn, item.row);
    const { arguments: own } = callOf(item);
    const agrees = (before: Call, name: string): boolean => {
      const [mine, theirs] = [
        fieldOf(own, name),
        fieldOf(before.arguments, name) ?? fieldOf(before.result, name),
      ];
      return mine !== undefined && textOf(mine) === textOf(theirs);
    };
    const prepares = (before: Call): boolean =>
      tools.has(before.name) &&
      !before.broken &&
      !isErrorResult(before) &&
      same.every((name) => agrees(before, name));
    if (callsBefore(turn, item.index).some(prepares)) return true;
    return turn.earlier.some(({ output }) => output.calls === null) && missing("calls");
  };
}

function fieldOf(value: Json, name: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}

/** It is given the row's list of calls as one item. */
export function matchExpected(_: Test, program: Program): Predicate {
  return (all, scope) => {
    const { row, output } = all.row;
    if (!output.calls) return missing("calls");
    if (!row.expectedCalls) return missing("expected calls");
    const found = mismatches(output.calls, row.expectedCalls, toolsOf(row, program.tools));
    for (const mismatch of scope.step ? found : []) {
      const call = mismatch.call === undefined ? all : (itemsOf(all.row, "call")[mismatch.call] as Item);
      showProblem(mismatch, call, scope);
    }
    return found.length === 0;
  };
}
