import type { Severity } from "../ruleset.ts";
import type { Status } from "../verdict.ts";
import type { Measurement } from "./misses.ts";

export interface Compliance {
  /** PASS over all rows. Null without rows. */
  passRate: number | null;
  passInterval: Interval | null;
  /** In the ruleset's order. */
  rules: RuleFigures[];
}

export interface RuleFigures {
  id: string;
  title: string | null;
  severity: Severity;
  onQuestions: boolean;
  /** Its counts are of conversations. */
  onConversation?: true;
  /** Rows whose verdict lists the rule. */
  covered: number;
  statuses: Record<Status, number>;
  /** Rows whose intent is open, and which the rule may yet turn out to cover. */
  waiting: number;
  /** PASS / (PASS + FAIL). Null when no row was decided. */
  compliance: number | null;
  /** How far chance may have moved the compliance. */
  interval: Interval | null;
  /** While some rows are unjudged: the compliance if they all fail, and if they all pass. */
  range: Interval | null;
  /** What labels say of the rows that its checks miss. Null until it is measured; absent for a judge's rule. */
  measured?: Measurement | null;
}

/** A 95% confidence interval. */
export interface Interval {
  low: number;
  high: number;
}
