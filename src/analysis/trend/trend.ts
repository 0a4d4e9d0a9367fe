import { statSync } from "node:fs";
import { join } from "node:path";
import { trendWarnings } from "../../messages/analysis/trend.ts";
import {
  type PassFail,
  type Period,
  type PeriodLength,
  pointOf,
  type Series,
  seriesIn,
  type Trend,
} from "../../model/figures/trend.ts";
import type { Language } from "../../model/language.ts";
import type { Wording } from "../../model/message.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import { FILES } from "../../store/runs/manifest.ts";
import { openRun, type StoredRun } from "../../store/runs/open.ts";
import { DAY, dayNumber } from "../../text/time-zone.ts";
import { sum } from "../statistics.ts";
import { countRun } from "./count-run.ts";
import { changesAlong, type GradedBy } from "./rule-changes.ts";
import { SeenRows } from "./seen-rows.ts";
import { countsOf, markArrivals, markShifts, type Step, standingWorsenings } from "./shifts.ts";
import { type PeriodTally, type RowReference, TrendTally } from "./tally.ts";

export interface TrendOptions {
  per: PeriodLength;
  /** By default, that of the newest run which has one. */
  timezone: string | undefined;
  language: Language;
}

export interface TrendResult {
  trend: Trend;
  warnings: Wording[];
  /** By rule ID, from the latest run that has the rule. */
  titles: Map<string, string>;
  /** Some of the rows that count against a figure in the period at this place. */
  examplesOf(period: number, series: Series): RowReference[];
}

/** What is kept of each run. Only one is open at a time. */
interface Listed extends GradedBy {
  folder: string;
  place: number;
  time: number;
  summary: Pick<StoredRun["summary"], "rows" | "ruleset"> & { timezone: string | undefined };
}

/** Follows every figure through the runs. Where two hold the same row, the one that was made later counts. */
export async function trendOf(folders: string[], options: TrendOptions): Promise<TrendResult> {
  const { per, language } = options;
  const rulesets = new Map<string, Ruleset>();
  const runs = folders.map((folder, place) => listed(openRun(folder), place, rulesets));
  const newestFirst = runs.toSorted((a, b) => b.time - a.time || b.place - a.place);
  const timezone = options.timezone ?? newestFirst.find(({ summary }) => summary.timezone)?.summary.timezone;
  const tally = new TrendTally();
  const rows = sum(runs.map(({ summary }) => summary.rows));
  const counting = {
    tally,
    seen: new SeenRows(rows),
    periodOf: (time: number): number => firstDayOf(dayNumber(time, timezone), per),
  };

  const counted: number[] = [];
  const [undated, partial]: [string[], string[]] = [[], []];
  for (const { folder, place, time } of newestFirst) {
    const run = openRun(folder);
    const counts = await countRun(run, place, time, counting);
    counted[place] = counts.counted;
    if (counts.undated > 0) undated.unshift(folder);
    if (run.summary.sample !== null || run.summary.read.unreadable > 0) partial.unshift(folder);
  }

  const tallies = [...tally.periods].sort(([a], [b]) => a - b);
  let previous: GradedBy[] = [];
  const steps = tallies.map(([day, each]): Step => {
    const places = [...each.runs].sort((a, b) => a[1] - b[1] || a[0] - b[0]).map(([place]) => place);
    const own = places.map((place) => runs[place] as Listed);
    const changed = changesAlong([...previous, ...own], language);
    previous = own.slice(-1);
    const period = { ...figuresOf(day, each, own, tally), rulesChanged: changed.changes };
    return {
      period,
      changed,
      mixed: changesAlong(own, language),
      sumsOf: (series) => tally.sumsOf(each, series),
    };
  });
  const periods = steps.map(({ period }) => period);
  const series = seriesIn(periods);
  markShifts(steps, series);
  markArrivals(periods, series);

  const latestRun = periods.at(-1)?.runs.at(-1) ?? -1;
  const recent = periods.slice(periods.findIndex((period) => period.runs.includes(latestRun)));
  const silent = noLongerDecided(periods, recent);
  return {
    trend: {
      per,
      timezone: timezone ?? "UTC",
      runs: runs.map(({ folder, summary: { ruleset, rows } }, at) => ({
        folder,
        ruleset,
        rows,
        counted: counted[at] ?? 0,
      })),
      duplicates: rows - sum(counted),
      periods,
      worsened: standingWorsenings(recent),
    },
    warnings: [
      ...(undated.length > 0 ? [trendWarnings.undated({ folders: undated })] : []),
      ...(partial.length > 0 ? [trendWarnings.partial({ folders: partial })] : []),
      ...(silent.length > 0 ? [trendWarnings.noLongerDecided({ rules: silent })] : []),
    ],
    titles: new Map(
      [...rulesets.values()].flatMap(({ rules }) =>
        rules.flatMap(({ id, title }) => (title ? [[id, title]] : [])),
      ),
    ),
    examplesOf: (period, of) => tallies[period]?.[1].examples[tally.numberOf(of)] ?? [],
  };
}

function listed(
  { dir, manifest, ruleset, summary }: StoredRun,
  place: number,
  rulesets: Map<string, Ruleset>,
): Listed {
  const shared = rulesets.get(summary.ruleset.hash) ?? ruleset;
  rulesets.set(summary.ruleset.hash, shared);
  return {
    folder: dir,
    place,
    // Format 1 did not record when a run was made.
    time: Date.parse(manifest.time ?? "") || statSync(join(dir, FILES.summary)).mtimeMs,
    ruleset: shared,
    judge: (summary.judge && manifest.judge?.model) ?? null,
    summary: { rows: summary.rows, ruleset: summary.ruleset, timezone: summary.read.timezone },
  };
}

/** Days count from Thursday, 1 January 1970. A week starts on Monday. */
function firstDayOf(day: number, per: PeriodLength): number {
  if (per === "week") return Math.floor((day + 3) / 7) * 7 - 3;
  return per === "month" ? day + 1 - new Date(day * DAY).getUTCDate() : day;
}

function figuresOf(day: number, period: PeriodTally, runs: Listed[], tally: TrendTally): Period {
  const idsOf = (kind: Series["kind"]): string[] =>
    tally.series.flatMap((series, number) => (series.kind === kind && period.sums[number] ? series.id : []));
  const table = (kind: Series["kind"], ids = idsOf(kind)): Record<string, PassFail> =>
    Object.fromEntries(ids.map((id) => [id, countsOf(tally.sumsOf(period, { kind, id }))]));
  const rules = runs.flatMap(({ ruleset }) => ruleset.rules.map(({ id }) => id));
  return {
    start: new Date(day * DAY).toISOString().slice(0, 10),
    rows: sum(Object.values(period.outcomes)),
    runs: runs.map(({ place }) => place),
    outcomes: period.outcomes,
    rules: table("rule", rules),
    clusters: Object.fromEntries(Object.entries(table("cluster")).map(([key, { fail }]) => [key, fail])),
    faults: table("fault"),
    tools: table("tool"),
    rulesChanged: [],
    shifts: [],
    new: [],
    back: [],
    gone: [],
  };
}

/** The rules that the period before the latest run decided, and that the latest run has but decided on no row. */
function noLongerDecided(periods: Period[], recent: Period[]): string[] {
  const before = periods.at(-recent.length - 1);
  const decides = (period: Period | undefined, id: string): boolean =>
    period !== undefined && pointOf(period, { kind: "rule", id }) !== undefined;
  return Object.keys(recent.at(-1)?.rules ?? {}).filter(
    (id) => decides(before, id) && !recent.some((period) => decides(period, id)),
  );
}
