import { canonicalJson } from "../../model/json.ts";
import type { Rule, Ruleset } from "../../model/ruleset.ts";
import type { Verdict } from "../../model/verdict.ts";
import { createWhatIf, dependsOnIntent } from "../what-if.ts";
import { changesBetween } from "./changes.ts";
import { isOpen, statusOf } from "./flip.ts";

/** Where the effect of a change hangs on an answer that no judge has given. */
export interface Undecided {
  rows: number;
  /** The judge rules whose answer it hangs on, the commonest first. */
  rules: { rule: string; rows: number }[];
  /** Rows where it hangs on the judge's choice of an intent. */
  intents: number;
}

export interface UndecidedTally {
  add(before: Verdict, after: Verdict): void;
  figures(): Undecided;
}

/** A judge rule that is open on both sides hides nothing, unless it changed or the row's result moved. */
export function createUndecidedTally(old: Ruleset, now: Ruleset): UndecidedTally {
  const judged = [
    ...new Set([...now.rules, ...old.rules].flatMap(({ id, clauses }) => (clauses.length > 0 ? id : []))),
  ];
  const differ = (read: (ruleset: Ruleset) => unknown): boolean =>
    canonicalJson(read(old)) !== canonicalJson(read(now));
  const isScoredAnew = differ(({ scoring }) => scoring);
  const touched = new Set(
    judged.filter(
      (id) => isScoredAnew || differ(({ rules }) => stakesOf(rules.find((rule) => rule.id === id))),
    ),
  );
  const changed = new Set(
    changesBetween(old, now, "en").flatMap(({ subject, behaviour }) => (behaviour ? subject : [])),
  );
  const isWaitingTouched =
    isScoredAnew ||
    differ(({ intents }) =>
      intents.flatMap(({ id, title, means }) => (means === null ? [] : [id, title, means])),
    ) ||
    [...old.rules, ...now.rules].some((rule) => dependsOnIntent(rule) && changed.has(rule.id));
  const [oldWhatIf, newWhatIf] = [createWhatIf(old), createWhatIf(now)];
  const counts = new Map<string, number>();
  let [rows, intents] = [0, 0];

  return {
    add(before, after) {
      const outcomes = [before.outcome, after.outcome];
      const hasMoved =
        outcomes.includes("UNDECIDED") && (before.outcome !== after.outcome || before.score !== after.score);
      const open = judged.filter((rule) => {
        const [was, is] = [statusOf(before, rule), statusOf(after, rule)];
        return (isOpen(was) || isOpen(is)) && (hasMoved || was !== is || touched.has(rule));
      });
      const [waited, waits] = [oldWhatIf.waits(before), newWhatIf.waits(after)];
      const hangsOnIntent = (waited || waits) && (hasMoved || waited !== waits || isWaitingTouched);
      for (const rule of open) counts.set(rule, (counts.get(rule) ?? 0) + 1);
      if (hangsOnIntent) intents++;
      if (hangsOnIntent || open.length > 0) rows++;
    },
    figures: () => ({
      rows,
      rules: [...counts].map(([rule, rows]) => ({ rule, rows })).sort((a, b) => b.rows - a.rows),
      intents,
    }),
  };
}

/** What the judge is asked, and what its answer would cost. */
function stakesOf(rule: Rule | undefined): unknown {
  return rule ? [rule.clauses.map(canonicalJson).sort(), rule.severity, rule.cap] : null;
}
