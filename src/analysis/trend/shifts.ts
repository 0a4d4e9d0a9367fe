import { type PassFail, type Period, pointOf, type Series, type Shift } from "../../model/figures/trend.ts";
import { holm } from "../compare/chance.ts";
import { pooled, pValueOf, type Sums } from "./chance.ts";
import type { RuleChanges } from "./rule-changes.ts";

/** A period, with what it takes to test it against those before it. */
export interface Step {
  period: Period;
  sumsOf(series: Series): Sums;
  /** Since the end of the period before. */
  changed: RuleChanges;
  /** Among the period's own runs. */
  mixed: RuleChanges;
}

/** The most often that one period of an unchanged agent may show a shift. A trend has many periods. */
const FALSE_ALARMS = 0.01;
const LONGEST_BASELINE = 8;

/**
 * Tests each period against each figure's level: the periods since that figure last shifted or its rule changed.
 * It fills in the periods' `shifts`.
 */
export function markShifts(steps: Step[], all: Series[]): void {
  const baselines = new Map<Series, Sums[]>();
  // A cluster mostly repeats its rule, so the rules do not pay for the clusters' tests.
  const families = [
    all.filter(({ kind }) => kind !== "cluster"),
    all.filter(({ kind }) => kind === "cluster"),
  ];
  for (const { period, sumsOf, changed, mixed } of steps) {
    for (const family of families) {
      const tests = family.flatMap((series) => {
        const earlier = changed.affects(series) ? [] : (baselines.get(series) ?? []);
        const after = pointOf(period, series) && sumsOf(series);
        const usable = after && !mixed.affects(series) ? [after] : [];
        baselines.set(series, [...earlier, ...usable].slice(-LONGEST_BASELINE));
        const before = pooled(earlier);
        const p = after && before.trials > 0 ? pValueOf(before, after) : null;
        return after && p !== null ? { series, before, after, p } : [];
      });
      const corrected = holm(tests.map(({ p }) => p));
      for (const [at, { series, before, after }] of tests.entries()) {
        const p = corrected[at] as number;
        if (p > FALSE_ALARMS) continue;
        const direction = after.fails / after.trials > before.fails / before.trials ? "worse" : "better";
        period.shifts.push({ ...series, direction, before: countsOf(before), after: countsOf(after), p });
        baselines.set(series, [after]);
      }
    }
  }
}

export function countsOf({ fails, trials }: Sums): PassFail {
  return { pass: trials - fails, fail: fails };
}

/** Fills in which clusters are new, back again and gone. A period in which the rule decided nothing says nothing. */
export function markArrivals(periods: Period[], all: Series[]): void {
  for (const series of all.filter(({ kind }) => kind === "cluster")) {
    let state: "never" | "present" | "absent" = "never";
    for (const [at, period] of periods.entries()) {
      const fails = pointOf(period, series)?.fail;
      if (fails && state !== "present") {
        if (at > 0) period[state === "never" ? "new" : "back"].push(series.id);
        state = "present";
      } else if (fails === 0 && state === "present") {
        period.gone.push(series.id);
        state = "absent";
      }
    }
  }
}

/** The worsenings in these periods that no later one of them has made good. */
export function standingWorsenings(periods: Period[]): (Shift & { start: string })[] {
  const shifts = periods.flatMap(({ shifts, start }) => shifts.map((shift) => ({ ...shift, start })));
  const isLast = (shift: Shift, at: number): boolean =>
    shifts.findLastIndex(({ kind, id }) => kind === shift.kind && id === shift.id) === at;
  return shifts.filter(
    (shift, at) => shift.kind !== "cluster" && shift.direction === "worse" && isLast(shift, at),
  );
}
