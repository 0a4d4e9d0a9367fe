import type { JSX } from "preact";
import type { RuleFigures } from "../../../model/figures/compliance.ts";
import { usePage } from "../context.tsx";
import { Icon, Link } from "../parts.tsx";
import { rowsOf } from "../view.ts";
import { RowCase } from "./case.tsx";
import { Section } from "./section.tsx";

/** The broken rules share so many places for their rows, and each gets one at least. */
const PLACES = 4;

export function Redlines(): JSX.Element {
  const { data, say } = usePage();
  const broken = data.report.rules
    .filter(({ severity, statuses }) => severity === "redline" && statuses.FAIL > 0)
    .sort((a, b) => b.statuses.FAIL - a.statuses.FAIL);
  const all = (
    <Link class="button" to={rowsOf({ redline: "yes" })}>
      {say.seeRows(data.report.redlines)}
    </Link>
  );
  return (
    <Section name="redlines" lead={say.redlinesLead} action={all}>
      <ul class="panel flush breaches">
        {broken.map((rule) => (
          <Breach key={rule.id} rule={rule} shown={Math.max(1, Math.floor(PLACES / broken.length))} />
        ))}
      </ul>
    </Section>
  );
}

function Breach({ rule, shown }: { rule: RuleFigures; shown: number }): JSX.Element {
  const { data, words } = usePage();
  const filter = { rule: rule.id, status: "FAIL" };
  const rows = data.rows.filter(({ verdict }) => verdict.rules[rule.id] === "FAIL").slice(0, shown);
  return (
    <li>
      <Icon tone="redline" />
      <div>
        <b>{rule.title ?? rule.id}</b>
        <span class="meta">
          <Link to={rowsOf(filter)}>{words.rowCount(rule.statuses.FAIL)}</Link>
        </span>
      </div>
      <div class="cases">
        {rows.map((row) => (
          <RowCase key={row.index} row={row} rule={rule.id} filter={filter} />
        ))}
      </div>
    </li>
  );
}
