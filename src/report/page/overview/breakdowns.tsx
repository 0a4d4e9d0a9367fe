import type { ComponentChildren, JSX } from "preact";
import { whole } from "../../../messages/phrasing.ts";
import type { Breakdown, Group, GroupFigures } from "../../../model/figures/breakdowns.ts";
import { share } from "../../numbers.ts";
import { breakdownName } from "../../sentences.ts";
import { usePage } from "../context.tsx";
import { Count, OutcomeBar } from "../parts.tsx";
import type { Filter } from "../view.ts";
import { Days } from "./days.tsx";
import { Grid, Section, useFirst } from "./section.tsx";

const LISTED = 8;

export function Breakdowns(): JSX.Element {
  return (
    <Section name="breakdowns">
      {usePage().data.report.breakdowns.map((breakdown, place) => (
        <Groups key={place} breakdown={breakdown} place={place} />
      ))}
    </Section>
  );
}

function Groups({ breakdown, place }: { breakdown: Breakdown; place: number }): JSX.Element {
  const { data, words } = usePage();
  const { label, outcome } = words;
  const [listed, toggle] = useFirst(
    breakdown.by === "day" ? latestFirst(breakdown.groups) : breakdown.groups,
    LISTED,
  );

  function nameOf(value: string | null): ComponentChildren {
    const title = breakdown.by === "intent" && data.report.intents.find(({ id }) => id === value)?.title;
    if (value === null) return <span class="muted">{label.none}</span>;
    return title ? (
      <>
        {title} <code class="muted">{value}</code>
      </>
    ) : (
      value
    );
  }

  function line(
    name: ComponentChildren,
    { rows, outcomes, redlines }: GroupFigures,
    filter?: Filter,
  ): ComponentChildren[] {
    const count = (of: number, more: Filter): ComponentChildren =>
      filter ? <Count of={of} filter={{ ...filter, ...more }} /> : whole(of);
    return [
      name,
      <span key="rate" class="compliance">
        <b>{share(outcomes.PASS, rows)}</b>
        <OutcomeBar outcomes={outcomes} />
      </span>,
      count(rows, {}),
      count(outcomes.PASS, { outcome: "PASS" }),
      count(outcomes.UNDECIDED, { outcome: "UNDECIDED" }),
      count(outcomes.FAIL, { outcome: "FAIL" }),
      count(redlines, { redline: "yes" }),
    ];
  }

  const head = [
    breakdownName(breakdown, words),
    label.passRate,
    label.rows,
    outcome.PASS,
    outcome.UNDECIDED,
    outcome.FAIL,
    words.section.redlines,
  ];
  const rows = [
    ...listed.map((group) =>
      line(nameOf(group.value), group, { breakdown: String(place), group: group.value ?? "" }),
    ),
    ...(breakdown.rest ? [line(label.rest, breakdown.rest)] : []),
  ];
  return (
    <div class="panel flush">
      {breakdown.by === "day" && toggle && <Days groups={breakdown.groups} />}
      <Grid kind="groups" head={head} groups={[{ rows }]} />
      {toggle}
    </div>
  );
}

function latestFirst(days: Group[]): Group[] {
  return days.toSorted((a, b) => (b.value ?? "").localeCompare(a.value ?? ""));
}
