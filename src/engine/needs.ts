import { TESTS } from "../language/tests.ts";
import type { Condition } from "../model/condition.ts";
import { LONGEST_HISTORY, type Ruleset } from "../model/ruleset.ts";
import { allConditions, conditionsOf, selectionsIn, testsIn } from "../model/walk.ts";

/** What a ruleset reads, so that a run pays for nothing else. */
export interface Needs {
  /** How many earlier turns its checks look at. */
  history: number;
  columns: string[];
  judge: boolean;
}

export function needsOf(ruleset: Ruleset): Needs {
  const sources = ruleset.rules.flatMap(({ clauses }) => clauses.flatMap((clause) => clause.sources));
  const depths = [
    ...ruleset.rules.flatMap(conditionsOf).map(depthOf),
    ...ruleset.intents.map(({ when, continues }) => continues + (when ? depthOf(when) : 0)),
    sources.some(({ kind }) => kind === "earlier calls") ? LONGEST_HISTORY : 0,
  ];
  const columns = [
    ...allConditions(ruleset).flatMap((condition) =>
      selectionsIn(condition).flatMap(({ column }) => column ?? []),
    ),
    ...sources.flatMap((source) => (source.kind === "column" ? source.name : [])),
  ];
  return {
    history: Math.min(
      LONGEST_HISTORY,
      depths.reduce((a, b) => Math.max(a, b)),
    ),
    columns: [...new Set(columns)],
    judge:
      ruleset.rules.some(({ clauses }) => clauses.length > 0) ||
      ruleset.intents.some(({ means }) => means !== null),
  };
}

function depthOf(condition: Condition): number {
  const selections = selectionsIn(condition);
  const looksBack =
    testsIn(condition).some(({ test }) => test && TESTS[test.name].looksBack) ||
    selections.some(({ from, noun }) => from === "earlier" || noun === "fault");
  if (looksBack) return LONGEST_HISTORY;
  return selections.some(({ from, noun }) => from === "previous" || noun === "turn") ? 1 : 0;
}
