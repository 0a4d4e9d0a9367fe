// What a trend says in words, in the terminal and on its page.

import { TREND_WORDS } from "../../messages/report/trend.ts";
import { WORDS } from "../../messages/report/words.ts";
import type { ThreeFigures } from "../../model/figures/tools.ts";
import type { PassFail, Period, Series, Shift, Trend } from "../../model/figures/trend.ts";
import type { Language } from "../../model/language.ts";
import { excerpt } from "../../text/printable.ts";
import { percent } from "../numbers.ts";

export const SERIES_KINDS: Series["kind"][] = ["passRate", "rule", "cluster", "fault", "tool"];

const MOST_CHANGES = 5;

export function seriesName({ kind, id }: Series, language: Language): string {
  const { label } = WORDS[language];
  if (kind === "passRate") return label.passRate;
  if (kind === "tool") return label[id as keyof ThreeFigures];
  return kind === "fault" ? (TREND_WORDS[language].faults[id] ?? id) : id;
}

/** As in a run's report: clusters and faults by how often they occur, the others by how often they are right. */
export function rateOf({ kind }: Series, { pass, fail }: PassFail): number {
  return (kind === "cluster" || kind === "fault" ? fail : pass) / (pass + fail);
}

export function shiftIn({ shifts }: Period, series: Series): Shift | undefined {
  return shifts.find(({ kind, id }) => kind === series.kind && id === series.id);
}

/** `NO_PROMISE 98.0% → 90.5%` */
export function shiftText(shift: Shift, language: Language): string {
  const [before, after] = [shift.before, shift.after].map((counts) => percent(rateOf(shift, counts)));
  return `${seriesName(shift, language)} ${before} → ${after}`;
}

export function titleOf({ runs, periods, per }: Trend, language: Language): string {
  return TREND_WORDS[language].title(runs[periods.at(-1)?.runs.at(-1) ?? 0]?.ruleset.name ?? "", per);
}

export function headlineOf({ worsened, periods }: Trend, language: Language): string {
  const own = TREND_WORDS[language];
  if (worsened.length === 0) return periods.length > 1 ? own.steady : own.onePeriod;
  return own.worsened(WORDS[language].list(worsened.map((shift) => shiftText(shift, language))));
}

export function sizeOf({ periods, runs, timezone, duplicates }: Trend, language: Language): string {
  const own = TREND_WORDS[language];
  const rows = periods.reduce((total, period) => total + period.rows, 0);
  const repeats = duplicates > 0 ? [own.duplicates(duplicates)] : [];
  return WORDS[language].paragraph([own.size(rows, runs.length, timezone), ...repeats]);
}

/** What happened in a period, a line for each kind of event. */
export function eventsOf(period: Period, language: Language): string[] {
  const [words, own] = [WORDS[language], TREND_WORDS[language]];
  const line = (name: string, items: string[]): string[] =>
    items.length > 0 ? [words.pair(name, words.list(items))] : [];
  const changes = period.rulesChanged
    .slice(0, MOST_CHANGES)
    .map(({ subject, text }) => words.aside(subject, excerpt(text, 100)));
  const more = period.rulesChanged.length - changes.length;
  // A cluster without an intent only repeats its rule.
  const shifts = period.shifts.filter(({ kind, id }) => kind !== "cluster" || !id.startsWith("COMMON::"));
  const moved = (direction: Shift["direction"]): string[] =>
    shifts.filter((shift) => shift.direction === direction).map((shift) => shiftText(shift, language));
  return [
    ...line(own.rulesChanged, more > 0 ? [...changes, words.andMore(more)] : changes),
    ...(["worse", "better"] as const).flatMap((direction) =>
      line(own.direction[direction], moved(direction)),
    ),
    ...(["new", "back", "gone"] as const).flatMap((state) => line(own.arrivals[state], period[state])),
  ];
}
