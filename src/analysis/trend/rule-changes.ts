import { PHRASES } from "../../messages/analysis/changes.ts";
import { TREND_WORDS } from "../../messages/report/trend.ts";
import { type Period, ruleOfCluster, type Series } from "../../model/figures/trend.ts";
import type { Language } from "../../model/language.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import { changesBetween } from "../diff/changes.ts";
import { dependsOnIntent } from "../what-if.ts";

/** What a run was graded by. Runs with the same hash share one ruleset object. */
export interface GradedBy {
  ruleset: Ruleset;
  /** The judge's model, if one was used. */
  judge: string | null;
}

export interface RuleChanges {
  changes: Period["rulesChanged"];
  /** Whether a figure before the changes cannot be set beside one after them. */
  affects(series: Series): boolean;
}

/** What changed from each of these runs to the next. */
export function changesAlong(runs: GradedBy[], language: Language): RuleChanges {
  const changes = new Map<string, Period["rulesChanged"][number]>();
  const rules = new Set<string>();
  for (const [at, after] of runs.slice(1).entries()) {
    const before = runs[at] as GradedBy;
    const found: Period["rulesChanged"] =
      before.ruleset === after.ruleset
        ? []
        : changesBetween(before.ruleset, after.ruleset, language).filter(({ behaviour }) => behaviour);
    const subjects = new Set(found.map(({ subject }) => subject));
    const intentsChanged = [before, after].some(({ ruleset }) =>
      ruleset.intents.some(({ id }) => subjects.has(id)),
    );
    const judgeChanged = before.judge !== after.judge;
    if (judgeChanged) found.push(TREND_WORDS[language].judgeChanged(before.judge, after.judge));
    for (const { subject, text } of found) changes.set(`${subject} ${text}`, { subject, text });
    for (const rule of after.ruleset.rules) {
      const isTouched =
        (intentsChanged && dependsOnIntent(rule)) || (judgeChanged && rule.clauses.length > 0);
      if (isTouched || subjects.has(rule.id) || subjects.has(PHRASES[language].subject.ruleset))
        rules.add(rule.id);
    }
  }
  return {
    changes: [...changes.values()],
    affects({ kind, id }) {
      if (kind === "passRate") return changes.size > 0;
      return (kind === "rule" && rules.has(id)) || (kind === "cluster" && rules.has(ruleOfCluster(id)));
    },
  };
}
