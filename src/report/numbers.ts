import type { Interval, RuleFigures } from "../model/figures/compliance.ts";

export const NO_FIGURE = "–";

export function percent(rate: number | null): string {
  return rate === null ? NO_FIGURE : `${hundredths(rate)}%`;
}

export function share(part: number, total: number): string {
  return percent(total > 0 ? part / total : null);
}

export function span(interval: Interval | null): string {
  return interval ? `${hundredths(interval.low)}–${hundredths(interval.high)}%` : NO_FIGURE;
}

/** A range while some of the rule's rows are unjudged. */
export function complianceOf(rule: RuleFigures): string {
  return rule.range ? span(rule.range) : percent(rule.compliance);
}

export function unjudgedOf({ statuses }: RuleFigures): number {
  return statuses.NEEDS_REVIEW + statuses.NOT_RUN;
}

/** Never rounded to 0 or 100: one failure in a million rows is not none. */
function hundredths(rate: number): string {
  if (rate === 0 || rate === 1) return String(rate * 100);
  return Math.min(99.9, Math.max(0.1, rate * 100)).toFixed(1);
}
