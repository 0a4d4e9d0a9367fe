import { TREND_WORDS } from "../../messages/report/trend.ts";
import { WORDS } from "../../messages/report/words.ts";
import { type Period, pointOf, type Series, seriesIn, type Trend } from "../../model/figures/trend.ts";
import type { Language } from "../../model/language.ts";
import { NO_FIGURE, percent } from "../numbers.ts";
import type { Cell, Table } from "../tables.ts";
import type { Outline, Section } from "../versions/outline.ts";
import {
  eventsOf,
  headlineOf,
  rateOf,
  SERIES_KINDS,
  seriesName,
  shiftIn,
  sizeOf,
  titleOf,
} from "./sentences.ts";

const NAME_WIDTH = 34;
const COLUMN_WIDTH = 13;
const MOST_EVENTS = 8;
const MARKS = { worse: "!", better: "+" };

/** The last periods, as many as fit the width. */
export function trendOutline(trend: Trend, warnings: string[], language: Language, width: number): Outline {
  const [words, own] = [WORDS[language], TREND_WORDS[language]];
  const shown = trend.periods.slice(-Math.max(2, Math.floor((width - NAME_WIDTH) / COLUMN_WIDTH)));
  const all = seriesIn(shown);
  const head = [
    "",
    ...shown.map(({ start, rulesChanged }) => (rulesChanged.length > 0 ? `*${start}` : start)),
  ];
  const lineOf = (series: Series): Cell[] => [
    seriesName(series, language),
    ...shown.map((period) => cellOf(period, series)),
  ];
  const table = (kind: Series["kind"]): Table => {
    const lines = all.filter((series) => series.kind === kind).map(lineOf);
    const counts = [words.label.rows, ...shown.map(({ rows }) => rows)];
    return { head, rows: kind === "passRate" ? [counts, ...lines] : lines };
  };
  const events = trend.periods
    .map((period) => ({ text: period.start, details: eventsOf(period, language) }))
    .filter(({ details }) => details.length > 0);
  const opening: Section = {
    title: titleOf(trend, language),
    blocks: [
      [{ text: headlineOf(trend, language), style: trend.worsened.length > 0 ? "red" : undefined }],
      sizeOf(trend, language),
      shown.length < trend.periods.length ? own.lastPeriods(shown.length, trend.periods.length) : "",
      own.legend,
    ],
  };
  return {
    warnings,
    sections: [
      opening,
      ...SERIES_KINDS.map((kind) => ({ title: own.sections[kind], blocks: [table(kind)] })),
      { title: own.events, blocks: [events.slice(-MOST_EVENTS)] },
    ],
  };
}

function cellOf(period: Period, series: Series): Cell {
  const point = pointOf(period, series);
  if (!point) return { rate: null, text: NO_FIGURE };
  const rate = rateOf(series, point);
  const direction = shiftIn(period, series)?.direction;
  return { rate, text: `${direction ? `${MARKS[direction]} ` : ""}${percent(rate)}` };
}
