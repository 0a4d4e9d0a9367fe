import type { Ruleset } from "../model/ruleset.ts";
import type { GradedRow } from "../model/split-turn.ts";
import { intentAwaitsReview, type Verdict } from "../model/verdict.ts";
import { labelLine } from "../store/labels/format.ts";
import { blankIntentRecord, blankRecord } from "../store/labels/record.ts";

export function awaitsReview(verdict: Verdict): boolean {
  return intentAwaitsReview(verdict) || verdict.findings.some((finding) => finding.status === "NEEDS_REVIEW");
}

/** A row's lines of `review.csv`: one for its intent, and one for each rule, that the judge left to a person. */
export function reviewLines({ turn, verdict }: GradedRow, ruleset: Ruleset): string {
  let lines = intentAwaitsReview(verdict) ? labelLine(blankIntentRecord(turn, ruleset.intents)) : "";
  for (const finding of verdict.findings) {
    const rule = finding.status === "NEEDS_REVIEW" && ruleset.rules.find(({ id }) => id === finding.rule);
    if (rule) lines += labelLine({ ...blankRecord(turn, rule, "review", ruleset), note: finding.reason });
  }
  return lines;
}
