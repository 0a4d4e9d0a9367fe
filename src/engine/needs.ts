import type { Condition } from "../model/condition.ts";
import { hasConversationRules, LONGEST_HISTORY, type Ruleset } from "../model/ruleset.ts";
import { allConditions, conditionsOf, nodesOfKind, testsIn } from "../model/walk.ts";
import { operatorNamed } from "../operators/lookup.ts";

/** What a ruleset reads, so that a run pays for nothing else. */
export interface Needs {
  /** How many earlier turns its checks look at. */
  history: number;
  /** A conversation's last row must come with all its turns. */
  whole: boolean;
  columns: string[];
  judge: boolean;
}

export function needsOf(ruleset: Ruleset): Needs {
  const sources = ruleset.rules.flatMap(({ clauses }) => clauses.flatMap((clause) => clause.sources));
  const rowRules = ruleset.rules.filter((rule) => !rule.onConversation);
  const depths = [
    0,
    ...rowRules.flatMap(conditionsOf).map(depthOf),
    ...ruleset.intents.map(({ when, continues }) => continues + (when ? depthOf(when) : 0)),
    sources.some(({ kind }) => kind === "earlier calls") ? LONGEST_HISTORY : 0,
  ];
  const columns = [
    ...nodesOfKind("read", ...allConditions(ruleset)).flatMap(({ column }) => column ?? []),
    ...sources.flatMap((source) => (source.kind === "column" ? source.name : [])),
  ];
  return {
    history: Math.min(
      LONGEST_HISTORY,
      depths.reduce((a, b) => Math.max(a, b)),
    ),
    whole: hasConversationRules(ruleset),
    columns: [...new Set(columns)],
    judge:
      ruleset.rules.some(({ clauses }) => clauses.length > 0) ||
      ruleset.intents.some(({ means }) => means !== null),
  };
}

function depthOf(condition: Condition): number {
  const reads = nodesOfKind("read", condition);
  const looksBack =
    testsIn(condition).some(({ test }) => test && operatorNamed(test.name).looksBack) ||
    reads.some(({ turn, noun }) => turn === "earlier" || noun === "fault");
  if (looksBack) return LONGEST_HISTORY;
  return reads.some(({ turn, noun }) => turn === "previous" || noun === "turn") ? 1 : 0;
}
