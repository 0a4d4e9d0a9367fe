import type { Rule, Scoring } from "../model/ruleset.ts";
import type { Outcome } from "../model/verdict.ts";

/** What failing a rule does to a score. */
export function penaltyOf({ severity, cap }: Rule, scoring: Scoring): { cost: number; cap: number | null } {
  const cost = severity === "major" ? scoring.majorCost : severity === "minor" ? scoring.minorCost : 0;
  return { cost, cap: severity === "redline" ? Math.min(cap ?? scoring.top, scoring.redlineCap) : cap };
}

export function scoreOf(failed: Rule[], scoring: Scoring): number {
  let [score, ceiling] = [scoring.top, scoring.top];
  for (const rule of failed) {
    const { cost, cap } = penaltyOf(rule, scoring);
    score -= cost;
    ceiling = Math.min(ceiling, cap ?? ceiling);
  }
  // Costs such as 0.1 must not leave a score a hair under the pass mark.
  return Math.max(scoring.bottom, Math.min(ceiling, Math.round(score * 1e9) / 1e9));
}

/** Whether a row that broke just these rules fails. */
export function fails(failed: Rule[], scoring: Scoring): boolean {
  return (
    failed.some((rule) => rule.stop || rule.severity === "redline") ||
    scoreOf(failed, scoring) < scoring.passAt
  );
}

/** `open` are the rules that may yet fail. */
export function outcomeOf(failed: Rule[], open: Rule[], scoring: Scoring): Outcome {
  if (fails(failed, scoring)) return "FAIL";
  return open.length > 0 && fails([...failed, ...open], scoring) ? "UNDECIDED" : "PASS";
}
