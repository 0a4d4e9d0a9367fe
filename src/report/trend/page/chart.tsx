import type { JSX } from "preact";
import { type Period, pointOf, type Series } from "../../../model/figures/trend.ts";
import { percent } from "../../numbers.ts";
import { rateOf, shiftIn } from "../sentences.ts";

interface ChartProps {
  periods: Period[];
  series: Series;
  name: string;
  title: string | undefined;
  /** The place of the period whose rows are open. */
  chosen: number | undefined;
  onChoose(period: number): void;
}

const [WIDTH, HEIGHT] = [360, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 12, 12, 24];
/** So that a wobble of a tenth of a percent does not fill the chart. */
const LEAST_SPAN = 0.04;
/** With more points than this, only those that shifted are drawn as dots. */
const MOST_DOTS = 60;
const GLYPHS = { worse: "▼", better: "▲" };

export function Chart({ periods, series, name, title, chosen, onChoose }: ChartProps): JSX.Element {
  const points = periods.flatMap((period, at) => {
    const counts = pointOf(period, series);
    return counts
      ? { at, period, rate: rateOf(series, counts), shift: shiftIn(period, series)?.direction }
      : [];
  });
  const [low, high] = scaleOf(points.map(({ rate }) => rate));
  const [first, last] = [periods[0], periods.at(-1)] as [Period, Period];
  const length = Date.parse(last.start) - Date.parse(first.start);
  const x = ({ start }: Period): number =>
    LEFT + (WIDTH - LEFT - RIGHT) * (length ? (Date.parse(start) - Date.parse(first.start)) / length : 0.5);
  const y = (rate: number): number => TOP + ((HEIGHT - TOP - BOTTOM) * (high - rate)) / (high - low);
  const reach = Math.min(40, (WIDTH - LEFT - RIGHT) / periods.length);
  return (
    <figure class="panel chart">
      <figcaption>
        <b>{percent(points.at(-1)?.rate ?? null)}</b>
        <h4>{title ?? name}</h4>
        {title && <code>{name}</code>}
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-label={name}>
        {[low, high].map((rate) => (
          <g key={rate}>
            <line class="axis" x1={LEFT} x2={WIDTH - RIGHT} y1={y(rate)} y2={y(rate)} />
            <text x={LEFT - 8} y={y(rate) + 4} text-anchor="end">{`${Math.round(rate * 100)}%`}</text>
          </g>
        ))}
        <text x={LEFT} y={HEIGHT - 4}>
          {first.start}
        </text>
        <text x={WIDTH - RIGHT} y={HEIGHT - 4} text-anchor="end">
          {length > 0 && last.start}
        </text>
        {periods
          .filter(({ rulesChanged }) => rulesChanged.length > 0)
          .map((period) => (
            <line
              key={period.start}
              class="changed"
              x1={x(period)}
              x2={x(period)}
              y1={0}
              y2={HEIGHT - BOTTOM}
            />
          ))}
        <polyline points={points.map(({ period, rate }) => `${x(period)},${y(rate)}`).join(" ")} />
        {points.map(({ at, period, rate, shift }) => (
          <a
            key={at}
            href={`#${encodeURIComponent(`${name} ${period.start}`)}`}
            class={shift}
            aria-current={at === chosen}
            onClick={() => onChoose(at)}
          >
            <title>{`${period.start}: ${percent(rate)}`}</title>
            <rect x={x(period) - reach / 2} width={reach} height={HEIGHT - BOTTOM} />
            {shift ? (
              <text x={x(period)} y={y(rate) + 4} text-anchor="middle">
                {GLYPHS[shift]}
              </text>
            ) : (
              points.length <= MOST_DOTS && <circle cx={x(period)} cy={y(rate)} r={3} />
            )}
          </a>
        ))}
      </svg>
    </figure>
  );
}

/** The lowest and highest rates of the axis, in whole percents. */
function scaleOf(rates: number[]): [number, number] {
  const top = Math.min(1, Math.max(LEAST_SPAN, Math.ceil(Math.max(...rates) * 100) / 100));
  return [Math.min(top - LEAST_SPAN, Math.floor(Math.min(...rates) * 100) / 100), top];
}
