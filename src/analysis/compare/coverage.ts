import type { Report } from "../../model/report.ts";
import type { Rates } from "./rates.ts";

/** A rule that the later run decided on a far smaller share of its rows, so that its compliance says little. */
export interface Collapse {
  rule: string;
  /** How many rows were decided. */
  before: number;
  after: number;
  /** The rule covered the lost rows and could not decide them. Otherwise they were outside its scope. */
  undecided: boolean;
}

/** Fewer lost rows than this are the noise of a rule that seldom applies. */
const LEAST_LOST = 5;

/** The rules whose share of decided rows fell by more than half. */
export function collapsesOf({ rules }: Rates, earlier: Report, later: Report): Collapse[] {
  return rules.flatMap(({ rule, before, after }) => {
    const now = later.rules.find(({ id }) => id === rule);
    const expected = (before.total / earlier.rows) * later.rows;
    const lost = expected - after.total;
    if (!now || !(lost > expected / 2 && lost >= LEAST_LOST)) return [];
    const undecided = now.covered + now.waiting - after.total >= lost / 2;
    return { rule, before: before.total, after: after.total, undecided };
  });
}
