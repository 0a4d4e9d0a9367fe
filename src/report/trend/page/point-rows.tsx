import type { JSX } from "preact";
import { readable } from "../../../analysis/evidence.ts";
import { reasonIn } from "../../../messages/reason.ts";
import { TREND_WORDS } from "../../../messages/report/trend.ts";
import { WORDS } from "../../../messages/report/words.ts";
import type { Gist } from "../../../model/figures/clusters.ts";
import {
  keyOfSeries,
  type Period,
  pointOf,
  ruleOfCluster,
  type Series,
} from "../../../model/figures/trend.ts";
import type { Language } from "../../../model/language.ts";
import { stretches } from "../../marks.ts";
import { type Filter, linkTo, rowsOf } from "../../page/view.ts";
import type { TrendPageData, TrendRow } from "../page-data.ts";
import { seriesName } from "../sentences.ts";

/** One figure in the period at this place. */
export interface Point {
  series: Series;
  period: number;
}

interface Props {
  data: TrendPageData;
  point: Point;
  language: Language;
  onClose(): void;
}

/** The rows behind a point: some of them here, and all of them through links to the runs' reports. */
export function PointRows({ data, point, language, onClose }: Props): JSX.Element {
  const [words, own] = [WORDS[language], TREND_WORDS[language]];
  const { series } = point;
  const period = data.trend.periods[point.period] as Period;
  const { pass = 0, fail = 0 } = pointOf(period, series) ?? {};
  const rows = (data.examples[point.period]?.[keyOfSeries(series)] ?? []).map(
    (at) => data.rows[at] as TrendRow,
  );
  const rule =
    series.kind === "cluster" ? ruleOfCluster(series.id) : series.kind === "rule" ? series.id : undefined;
  const linkInto = (run: number, row?: string): string =>
    `${data.reports[run]}${linkTo({ ...rowsOf(filterOf(series)), row })}`;
  return (
    <aside aria-live="polite">
      <button type="button" onClick={onClose}>
        {own.close}
      </button>
      <h2>{seriesName(series, language)}</h2>
      <p>{words.pair(period.start, own.against(fail, pass + fail))}</p>
      <h3>{own.reports}</h3>
      <p class="chips">
        {period.runs.map((run) => (
          <a key={run} class="chip" href={linkInto(run)}>
            {data.trend.runs[run]?.folder}
          </a>
        ))}
      </p>
      {rows.length > 0 && <h3>{own.firstRows}</h3>}
      <ul>
        {rows.map(({ run, index, rowId, query, failures }) => (
          <li key={`${run} ${index}`}>
            <a href={linkInto(run, String(index))}>{words.rowNamed(rowId)}</a> {query}
            {failures
              .filter(([id]) => id === (rule ?? id))
              .map(([id, gist]) => (
                <blockquote key={id} title={id}>
                  <Words gist={gist} language={language} />
                </blockquote>
              ))}
          </li>
        ))}
      </ul>
    </aside>
  );
}

function Words({ gist, language }: { gist: Gist; language: Language }): JSX.Element {
  if (!gist.evidence) return <>{reasonIn(gist, language)}</>;
  const pieces = stretches(readable(gist.evidence).text, gist.evidence.match ? [gist.evidence] : []);
  return <>{pieces.map((piece, at) => (at % 2 === 1 ? <mark key={at}>{piece}</mark> : piece))}</>;
}

function filterOf({ kind, id }: Series): Filter {
  if (kind === "rule") return { rule: id, status: "FAIL" };
  if (kind === "cluster") return { cluster: id };
  return kind === "tool" ? { missed: id } : {};
}
