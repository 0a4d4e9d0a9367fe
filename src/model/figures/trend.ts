import type { RulesetStamp } from "../report.ts";
import type { Outcome } from "../verdict.ts";

export const PERIOD_LENGTHS = ["week", "day", "month"] as const;

export type PeriodLength = (typeof PERIOD_LENGTHS)[number];

/** One of the figures that a trend follows. `id` names the rule, cluster, fault class or tool figure. */
export interface Series {
  kind: "passRate" | "rule" | "cluster" | "fault" | "tool";
  id: string;
}

export interface PassFail {
  pass: number;
  fail: number;
}

/** A figure that differs from its level in the periods before by more than chance. */
export interface Shift extends Series {
  direction: "worse" | "better";
  before: PassFail;
  after: PassFail;
  /** Corrected for the number of figures tested. */
  p: number;
}

export interface Period {
  /** Its first day, as `2026-03-02`. */
  start: string;
  rows: number;
  /** Places in the trend's `runs`. */
  runs: number[];
  outcomes: Record<Outcome, number>;
  rules: Record<string, PassFail>;
  /** The number of rows in each cluster that has any. */
  clusters: Record<string, number>;
  faults: Record<string, PassFail>;
  tools: Record<string, PassFail>;
  /** How the rules or the judge changed, within the period or at its start. */
  rulesChanged: { subject: string; text: string }[];
  shifts: Shift[];
  /** The clusters that appear for the first time, that reappear, and that have no rows any more. */
  new: string[];
  back: string[];
  gone: string[];
}

export interface TrendRun {
  folder: string;
  ruleset: RulesetStamp;
  rows: number;
  /** Its rows that no newer run holds too. */
  counted: number;
}

/** `trend --format json` is this object. Periods without rows are left out. */
export interface Trend {
  per: PeriodLength;
  timezone: string;
  runs: TrendRun[];
  /** Rows that were left out because a newer run holds them too. */
  duplicates: number;
  periods: Period[];
  /** The worsenings in the periods of the latest rows' run that no later period has made good. */
  worsened: (Shift & { start: string })[];
}

/** Undefined where no row of the period counts for the figure. */
export function pointOf(period: Period, { kind, id }: Series): PassFail | undefined {
  const outOfAll = (fail: number): PassFail => ({ pass: period.rows - fail, fail });
  if (kind === "passRate") return outOfAll(period.rows - period.outcomes.PASS);
  const own = <Value>(table: Record<string, Value>): Value | undefined =>
    Object.hasOwn(table, id) ? table[id] : undefined;
  if (kind === "cluster") {
    return pointOf(period, { kind: "rule", id: ruleOfCluster(id) }) && outOfAll(own(period.clusters) ?? 0);
  }
  const point = own({ rule: period.rules, fault: period.faults, tool: period.tools }[kind]);
  return point && point.pass + point.fail > 0 ? point : undefined;
}

export function ruleOfCluster(key: string): string {
  return key.slice(key.indexOf("::") + 2);
}

/** Every figure that some period has. */
export function seriesIn(periods: Period[]): Series[] {
  const named = (kind: Series["kind"], table: "rules" | "clusters" | "faults" | "tools"): Series[] =>
    [...new Set(periods.toReversed().flatMap((period) => Object.keys(period[table])))].map((id) => ({
      kind,
      id,
    }));
  const all: Series[] = [
    { kind: "passRate", id: "" },
    ...named("rule", "rules"),
    ...named("cluster", "clusters"),
    ...named("fault", "faults"),
    ...named("tool", "tools"),
  ];
  return all.filter((series) => periods.some((period) => pointOf(period, series)));
}

export function keyOfSeries({ kind, id }: Series): string {
  return `${kind} ${id}`;
}
