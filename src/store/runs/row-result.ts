import { needsOf } from "../../engine/needs.ts";
import { LONGEST_HISTORY, type Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { FAULT_CLASSES, type FaultClass } from "../../model/tool.ts";
import type { Outcome, Verdict } from "../../model/verdict.ts";
import { toolsOf } from "../../toolcalls/definitions.ts";
import { findFaults, missingFor } from "../../toolcalls/faults.ts";
import { createToolTally } from "../../toolcalls/figures.ts";

/** How a row fared, without its text. A letter is `P` for a pass, `F` for a failure and `-` for neither. */
export type RowResult = [
  outcome: Outcome,
  /** A letter for each rule, in the ruleset's order. */
  rules: string,
  clusters: string[],
  /** Only on a row that made or expected a call: a letter for each of `FAULT_CLASSES`. */
  faults?: string,
  /** For each of `INDEXED_FIGURES`: how many were right, and out of how many. */
  tools?: [right: number, of: number][],
];

export const INDEXED_FIGURES = ["selection", "parameters", "validity"] as const;

/** Without expected calls, these are told by what earlier turns said. */
const LOOK_BACK: FaultClass[] = ["unfaithful_value", "needless_call", "broken_chain"];

/** Whether a run of these rules gives each turn its whole conversation. */
export function keepsHistory(ruleset: Ruleset): boolean {
  return needsOf(ruleset).history === LONGEST_HISTORY;
}

/** Gives the function that sums up a row. It needs the turn only if that may have calls. */
export function createResultReader(ruleset: Ruleset): (verdict: Verdict, turn?: SplitTurn) => RowResult {
  const tally = createToolTally(ruleset.tools);
  const hasHistory = keepsHistory(ruleset);

  function faultsOf(turn: SplitTurn): string {
    const { row } = turn;
    const tools = toolsOf(row, ruleset.tools);
    const found = new Set(findFaults(turn, tools).map((fault) => fault.class));
    const seesAll = hasHistory || row.expectedCalls || (row.sessionId === null && !row.before);
    const letterOf = (name: FaultClass): string => {
      if (!seesAll && LOOK_BACK.includes(name)) return "-";
      return found.has(name) ? "F" : missingFor(name, turn, tools) ? "-" : "P";
    };
    return FAULT_CLASSES.map(letterOf).join("");
  }

  function figuresOf(turn: SplitTurn): [number, number][] {
    const before = INDEXED_FIGURES.map((name) => ({ name, ...tally.overall[name] }));
    tally.add(turn);
    return before.map(({ name, right, of }) => [
      tally.overall[name].right - right,
      tally.overall[name].of - of,
    ]);
  }

  return ({ outcome, rules, clusters }, turn) => {
    let letters = "";
    for (const { id } of ruleset.rules)
      letters += rules[id] === "PASS" ? "P" : rules[id] === "FAIL" ? "F" : "-";
    const calls = turn?.output.calls;
    if (!calls || (calls.length === 0 && !turn.row.expectedCalls)) return [outcome, letters, clusters];
    return [outcome, letters, clusters, faultsOf(turn), figuresOf(turn)];
  };
}
