import { join, relative, sep } from "node:path";
import { gistOf } from "../../analysis/evidence.ts";
import type { RowReference } from "../../analysis/trend/tally.ts";
import type { TrendResult } from "../../analysis/trend/trend.ts";
import type { Gist } from "../../model/figures/clusters.ts";
import { keyOfSeries, seriesIn, type Trend } from "../../model/figures/trend.ts";
import type { Language } from "../../model/language.ts";
import type { Wording } from "../../model/message.ts";
import { FILES } from "../../store/runs/manifest.ts";
import type { StoredRow, StoredRun } from "../../store/runs/open.ts";
import { excerpt } from "../../text/printable.ts";

/** All that the trend's page shows, as plain JSON data. */
export interface TrendPageData {
  language: Language;
  trend: Trend;
  warnings: Wording[];
  titles: [rule: string, title: string][];
  /** For each run, the address of its report, relative to the page. */
  reports: string[];
  /** For each period, by the key of a series: places in `rows`. */
  examples: Record<string, number[]>[];
  rows: TrendRow[];
}

export interface TrendRow {
  run: number;
  /** Its place in the run. */
  index: number;
  rowId: string;
  query: string;
  /** Each rule that it failed. */
  failures: [rule: string, gist: Gist][];
}

const LONGEST_TEXT = 160;

/** `folder` is where the page will lie. */
export function buildTrendPage(
  { trend, warnings, titles, examplesOf }: TrendResult,
  { language, folder, open }: { language: Language; folder: string; open(folder: string): StoredRun },
): TrendPageData {
  const places = new Map<RowReference, number>();
  const placeOf = (reference: RowReference): number =>
    places.get(reference) ?? places.set(reference, places.size).size - 1;
  const all = seriesIn(trend.periods);
  const examples = trend.periods.map((_, period) => {
    const lists = all.map(
      (series) => [keyOfSeries(series), examplesOf(period, series).map(placeOf)] as const,
    );
    return Object.fromEntries(lists.filter(([, rows]) => rows.length > 0));
  });

  const rows: TrendRow[] = [];
  let current: { place: number; run: StoredRun } | undefined;
  for (const [reference, place] of [...places].sort(([a], [b]) => a.run - b.run)) {
    if (current?.place !== reference.run) {
      current = { place: reference.run, run: open(trend.runs[reference.run]?.folder ?? "") };
    }
    rows[place] = shownRow(reference, current.run.rowAt(reference.row, reference.verdict), language);
  }
  const reports = trend.runs.map((run) =>
    relative(folder, join(run.folder, FILES.page)).split(sep).map(encodeURIComponent).join("/"),
  );
  return { language, trend, warnings, titles: [...titles], reports, examples, rows };
}

function shownRow({ run, index }: RowReference, { row, verdict }: StoredRow, language: Language): TrendRow {
  const failures = verdict.findings
    .filter(({ status }) => status === "FAIL")
    .map((finding): [string, Gist] => {
      const gist = gistOf(finding, language);
      // Where there is a quote, only that is shown.
      return [finding.rule, gist.evidence ? { reason: "", evidence: gist.evidence } : gist];
    });
  return { run, index, rowId: row.rowId, query: excerpt(row.query, LONGEST_TEXT), failures };
}
