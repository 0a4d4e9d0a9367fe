import { outcomeOf } from "../engine/score.ts";
import type { Rule, Ruleset } from "../model/ruleset.ts";
import type { Outcome, Status, Verdict } from "../model/verdict.ts";

/** What might have become, or may yet become, of a graded row. */
export interface WhatIf {
  /** Whether rules are left unlisted until the row's intent is known. */
  waits(verdict: Verdict): boolean;
  /** Whether a redline rule is undecided on the row, or waits. */
  couldBreakRedline(verdict: Verdict): boolean;
  /** The outcome that the row would have had, had it kept one of the rules that it failed. */
  outcomeWithout(verdict: Verdict): (fixed: Rule) => Outcome;
}

export function createWhatIf({ rules, scoring }: Ruleset): WhatIf {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  const stops = rules.filter((rule) => rule.stop);
  const waiting = rules.filter(dependsOnIntent);
  const redlineWaits = waiting.some((rule) => rule.severity === "redline");

  function waits({ intentSource, rules: statuses }: Verdict): boolean {
    // A row that was stopped is never taken further, so nothing waits on it.
    return intentSource === "open" && waiting.length > 0 && !stops.some(({ id }) => statuses[id] === "FAIL");
  }

  return {
    waits,
    couldBreakRedline: (verdict) =>
      (redlineWaits && waits(verdict)) ||
      verdict.findings.some(({ rule, status }) => isOpen(status) && byId.get(rule)?.severity === "redline"),
    outcomeWithout(verdict) {
      const failed: Rule[] = [];
      const open = waits(verdict) ? [...waiting] : [];
      for (const { rule: id, status } of verdict.findings) {
        const rule = byId.get(id);
        if (rule && status === "FAIL") failed.push(rule);
        else if (rule && isOpen(status)) open.push(rule);
      }
      return (fixed) => {
        const others = failed.filter((rule) => rule !== fixed);
        const outcome = outcomeOf(others, open, scoring);
        // A stop rule leaves rules untried, and nothing is known of the answer that would take its place.
        return fixed.stop && outcome === "PASS" ? "UNDECIDED" : outcome;
      };
    },
  };
}

/** A conversation rule never waits unlisted: while an intent that it needs is open, it is NOT_RUN. */
export function dependsOnIntent(rule: Rule): boolean {
  return !rule.onConversation && (rule.for.length > 0 || rule.except.length > 0);
}

export function isOpen(status: Status | undefined): boolean {
  return status === "NEEDS_REVIEW" || status === "NOT_RUN";
}
