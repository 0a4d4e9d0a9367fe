import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { PAGE_WORDS } from "../../../messages/page/words.ts";
import { TREND_WORDS } from "../../../messages/report/trend.ts";
import { WORDS } from "../../../messages/report/words.ts";
import { say } from "../../../messages/say.ts";
import { keyOfSeries, ruleOfCluster, type Series, seriesIn } from "../../../model/figures/trend.ts";
import type { Language } from "../../../model/language.ts";
import type { TrendPageData } from "../page-data.ts";
import { eventsOf, headlineOf, SERIES_KINDS, seriesName, sizeOf, titleOf } from "../sentences.ts";
import { Chart } from "./chart.tsx";
import { type Point, PointRows } from "./point-rows.tsx";
import "../../page/styles/base.css";
import "../../page/styles/parts.css";
import "./trend.css";

const data: TrendPageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { trend } = data;
const all = seriesIn(trend.periods);
const titles = new Map(data.titles);

function TrendPage(): JSX.Element {
  const [language, setLanguage] = useState(data.language);
  const [point, setPoint] = useState<Point>();
  const own = TREND_WORDS[language];
  const charts = (kind: Series["kind"]): JSX.Element[] =>
    all
      .filter((series) => series.kind === kind)
      .map((series) => (
        <Chart
          key={keyOfSeries(series)}
          periods={trend.periods}
          series={series}
          title={titles.get(series.kind === "cluster" ? ruleOfCluster(series.id) : series.id)}
          name={seriesName(series, language)}
          chosen={point?.series === series ? point.period : undefined}
          onChoose={(period) => setPoint({ series, period })}
        />
      ));
  return (
    <div class="rubric trend" lang={WORDS[language].locale}>
      <main>
        <Heading language={language} onLanguage={setLanguage} />
        {SERIES_KINDS.filter((kind) => all.some((series) => series.kind === kind)).map((kind) => (
          <section key={kind} class={kind === "passRate" ? "overall" : undefined}>
            <h2>{own.sections[kind]}</h2>
            <div class="charts">
              {charts(kind)}
              {kind === "passRate" && <Events language={language} />}
            </div>
          </section>
        ))}
        <footer>{own.method}</footer>
      </main>
      {point && (
        <PointRows data={data} point={point} language={language} onClose={() => setPoint(undefined)} />
      )}
    </div>
  );
}

function Heading({
  language,
  onLanguage,
}: {
  language: Language;
  onLanguage(to: Language): void;
}): JSX.Element {
  const own = TREND_WORDS[language];
  return (
    <header>
      <button type="button" onClick={() => onLanguage(language === "en" ? "zh" : "en")}>
        {PAGE_WORDS[language].otherLanguage}
      </button>
      <h1>{titleOf(trend, language)}</h1>
      <p class={trend.worsened.length > 0 ? "headline worse" : "headline"}>{headlineOf(trend, language)}</p>
      <p>{WORDS[language].paragraph([sizeOf(trend, language), own.pick])}</p>
      {data.warnings.map((warning, at) => (
        <p key={at} class="warning">
          {say(warning, language)}
        </p>
      ))}
      <p class="legend">
        <span class="worse">▼ {own.direction.worse}</span>
        <span class="better">▲ {own.direction.better}</span>
        <span>┆ {own.rulesChanged}</span>
      </p>
    </header>
  );
}

function Events({ language }: { language: Language }): JSX.Element | null {
  const events = trend.periods
    .map((period) => ({ start: period.start, lines: eventsOf(period, language) }))
    .filter(({ lines }) => lines.length > 0);
  if (events.length === 0) return null;
  return (
    <div class="panel events">
      <h4>{TREND_WORDS[language].events}</h4>
      <dl>
        {events.toReversed().map(({ start, lines }) => (
          <div key={start}>
            <dt>{start}</dt>
            {lines.map((line) => (
              <dd key={line}>{line}</dd>
            ))}
          </div>
        ))}
      </dl>
    </div>
  );
}

render(<TrendPage />, document.getElementById("report") as HTMLElement);
