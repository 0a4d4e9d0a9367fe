import type { Status, Verdict } from "../../model/verdict.ts";

/** The gravest first. `findings`: other rules fail or are undecided, and the score is the same. */
export const FLIPS = ["newlyFailing", "newlyPassing", "newlyUndecided", "score", "findings"] as const;

export type FlipKind = (typeof FLIPS)[number];

export interface RuleFlip {
  rule: string;
  /** Null where the rule did not cover the row. */
  before: Status | null;
  after: Status | null;
}

export interface Flip {
  kind: FlipKind;
  /** The rules that began or ceased to fail, then those that began or ceased to be undecided. */
  rules: RuleFlip[];
}

export type Result = Pick<Verdict, "outcome" | "score" | "rules">;

const OF_OUTCOME = { FAIL: "newlyFailing", PASS: "newlyPassing", UNDECIDED: "newlyUndecided" } as const;

/** How one row's verdict changed, or null if it did not. A new rule that the row keeps is no change. */
export function flipOf(before: Result, after: Result): Flip | null {
  const rules: RuleFlip[] = [];
  const compare = (rule: string): void => {
    const [was, is] = [statusOf(before, rule), statusOf(after, rule)];
    if (weightOf(was) !== weightOf(is)) rules.push({ rule, before: was, after: is });
  };
  for (const rule in after.rules) compare(rule);
  for (const rule in before.rules) if (!Object.hasOwn(after.rules, rule)) compare(rule);
  rules.sort((a, b) => weightOfFlip(b) - weightOfFlip(a));

  if (before.outcome !== after.outcome) return { kind: OF_OUTCOME[after.outcome], rules };
  if (before.score !== after.score) return { kind: "score", rules };
  return rules.length > 0 ? { kind: "findings", rules } : null;
}

export function statusOf({ rules }: Result, rule: string): Status | null {
  return Object.hasOwn(rules, rule) ? (rules[rule] as Status) : null;
}

export function isOpen(status: Status | null): boolean {
  return status === "NOT_RUN" || status === "NEEDS_REVIEW";
}

function weightOf(status: Status | null): number {
  return status === "FAIL" ? 2 : Number(isOpen(status));
}

function weightOfFlip({ before, after }: RuleFlip): number {
  return Math.max(weightOf(before), weightOf(after));
}
