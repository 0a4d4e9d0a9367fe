import type { Item } from "../evaluation/item.ts";
import { itemsOf } from "../evaluation/row-items.ts";
import type { Operands, Predicate, Program } from "../evaluation/scope.ts";
import { recordProblem } from "../evaluation/trace.ts";
import { facts } from "../messages/findings/facts.ts";
import { missing } from "../model/truth.ts";
import { toolsOf } from "../toolcalls/definitions.ts";
import { mismatches } from "../toolcalls/expected.ts";
import type { Operator } from "./operator.ts";

export const matchExpected: Operator = {
  name: "match expected",
  negative: "do not match expected",
  zh: { positive: ["符合预期"], negative: ["不符合预期"] },
  help: {
    en: "The calls pair off, in any order, with the row's expected calls.",
    zh: "实际调用与该行的预期调用一一对应，顺序不限。",
  },
  takes: "nothing",
  of: ["call"],
  takesWholeList: true,
  says: ({ place, holds }) => facts.expected({ place, holds }),
  compile: compileMatching,
};

/** It is given the row's list of calls as one item. */
function compileMatching(_: Operands, program: Program): Predicate {
  return (all, scope) => {
    const { row, output } = all.row;
    if (!output.calls || row.unread?.includes("calls")) return missing("calls");
    if (!row.expectedCalls) return missing("expected calls");
    const found = mismatches(output.calls, row.expectedCalls, toolsOf(row, program.tools));
    for (const mismatch of scope.step ? found : []) {
      const call = mismatch.call === undefined ? all : (itemsOf(all.row, "call")[mismatch.call] as Item);
      recordProblem(mismatch, call, scope);
    }
    return found.length === 0;
  };
}
