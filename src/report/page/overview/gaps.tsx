import type { ComponentChildren, JSX } from "preact";
import { whole } from "../../../messages/phrasing.ts";
import type { JudgeUsage } from "../../../model/figures/judge.ts";
import { judgeFacts, missingName, neverApplied, unjudgedNote } from "../../sentences.ts";
import { usePage } from "../context.tsx";
import { Link } from "../parts.tsx";
import { type Filter, rowsOf } from "../view.ts";
import { Section, useFirst } from "./section.tsx";

export function Unjudged(): JSX.Element {
  const { data, words, say } = usePage();
  const { unjudged, openIntents } = data.report;
  return (
    <Section name="unjudged" lead={say.unjudgedLead}>
      <ul class="panel flush notes">
        {unjudged.map((gap) => (
          <Gap
            key={gap.status + gap.cause}
            rules={gap.rules}
            filter={{ status: gap.status, cause: gap.cause }}
          >
            {unjudgedNote(gap, words)}
          </Gap>
        ))}
        {openIntents > 0 && (
          <li>
            <Link to={rowsOf({ intent: "open" })}>{words.openIntents(openIntents)}</Link>
          </li>
        )}
      </ul>
    </Section>
  );
}

export function BlindSpots(): JSX.Element {
  const { data, words, say } = usePage();
  const idle = neverApplied(data.report);
  return (
    <Section name="blindSpots" lead={say.blindSpotsLead}>
      <ul class="panel flush notes">
        {data.report.blindSpots.map(({ missing, column, rows, rules }) => (
          <Gap key={missing} rules={rules} filter={{ missing }}>
            {words.blindSpot(missingName({ missing, column }, words), rows)}
          </Gap>
        ))}
        {idle.length > 0 && (
          <li>
            {words.neverApplied}
            <p class="chips">
              {idle.map(({ id, title }) => (
                <span key={id} class="chip" title={id}>
                  <span class="line">{title ?? id}</span>
                </span>
              ))}
            </p>
          </li>
        )}
      </ul>
    </Section>
  );
}

export function Uncovered({
  uncovered,
  obligations,
}: {
  uncovered: string[];
  obligations: number;
}): JSX.Element {
  const [shown, toggle] = useFirst(uncovered, 8);
  return (
    <Section name="uncovered" lead={usePage().words.uncovered(uncovered.length, obligations)}>
      <ul class="panel flush notes">
        {shown.map((text, at) => (
          <li key={at} class="text">
            {text}
          </li>
        ))}
      </ul>
      {toggle}
    </Section>
  );
}

interface GapProps {
  rules: { id: string; rows: number }[];
  filter: Filter;
  children: ComponentChildren;
}

function Gap({ rules, filter, children }: GapProps): JSX.Element {
  const { data } = usePage();
  return (
    <li>
      {children}
      <p class="chips">
        {rules.map(({ id, rows }) => (
          <Link key={id} class="chip" title={id} to={rowsOf({ rule: id, ...filter })}>
            <span class="line">{data.rules.find((rule) => rule.id === id)?.title ?? id}</span>{" "}
            <small>{whole(rows)}</small>
          </Link>
        ))}
      </p>
    </li>
  );
}

export function Judge({ usage }: { usage: JudgeUsage }): JSX.Element {
  return (
    <Section name="judge">
      <dl class="panel figures facts">
        {judgeFacts(usage, usePage().words).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
