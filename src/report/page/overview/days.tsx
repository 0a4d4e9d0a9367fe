import type { JSX } from "preact";
import type { Group } from "../../../model/figures/breakdowns.ts";
import { share } from "../../numbers.ts";
import { usePage } from "../context.tsx";
import { OUTCOMES, OutcomeBar, TONES } from "../parts.tsx";

/** With more days than this, each would be too thin to see. */
const CHARTED_DAYS = 120;
const DAY = 86_400_000;

const dayOf = (group: Group | undefined): number => Date.parse(group?.value ?? "") / DAY;

/** A day without rows leaves a gap. The table under it has the same figures, for those who cannot see it. */
export function Days({ groups }: { groups: Group[] }): JSX.Element {
  const { words, say } = usePage();
  const dated = groups.filter(({ value }) => value);
  const days = dated.filter((day) => dayOf(dated.at(-1)) - dayOf(day) < CHARTED_DAYS);
  const most = Math.max(...days.map((day) => day.rows));
  return (
    <figure class="days inset" aria-hidden="true">
      <figcaption>
        <b>{say.rowsByDay}</b>
        {OUTCOMES.map((outcome) => (
          <span key={outcome}>
            <span class={`fill ${TONES[outcome]}`} /> {words.outcome[outcome]}
          </span>
        ))}
      </figcaption>
      <div>
        {days.map((day) => (
          <span
            key={day.value}
            style={{
              height: `${(100 * day.rows) / most}%`,
              gridColumn: `${1 + dayOf(day) - dayOf(days[0])}`,
            }}
            title={`${day.value} · ${words.rowCount(day.rows)} · ${words.pair(words.label.passRate, share(day.outcomes.PASS, day.rows))}`}
          >
            <OutcomeBar outcomes={day.outcomes} />
          </span>
        ))}
      </div>
      <p>
        <span>{days[0]?.value}</span>
        <span>{days.at(-1)?.value}</span>
      </p>
    </figure>
  );
}
