import { type ComponentChildren, Fragment, type JSX } from "preact";
import { findingOf, isWhole, specific } from "../../../analysis/evidence.ts";
import { isOpen } from "../../../analysis/what-if.ts";
import { sayAll } from "../../../messages/say.ts";
import { SEVERITIES } from "../../../model/ruleset.ts";
import { type Finding, STATUSES, type Status } from "../../../model/verdict.ts";
import { WAIVED } from "../../../model/waiver.ts";
import type { Label } from "../../../store/labels/format.ts";
import type { ShownRow, ShownRule } from "../../page-data.ts";
import { policyLines } from "../../policy-notes.ts";
import { usePage } from "../context.tsx";
import { Icon, Quote, SeverityTag, TONES } from "../parts.tsx";
import { besideQuotes } from "../reasons.ts";
import { Waive } from "./waive.tsx";

interface Listed {
  rule: ShownRule;
  status: Status;
  finding: Finding | undefined;
}

interface FindingsProps {
  row: ShownRow;
  focus?: string;
  /** Only these, in place of all. */
  rules?: ShownRule[];
  title?: ComponentChildren;
}

/** What was broken or left open is in sight, and so is the rule that the reader came for. */
export function Findings({ row, focus, rules, title }: FindingsProps): JSX.Element {
  const { data, say } = usePage();
  const { verdict } = row;
  const listed = (rules ?? data.rules)
    .filter((rule) => Object.hasOwn(verdict.rules, rule.id))
    .map((rule) => ({ rule, status: verdict.rules[rule.id] as Status, finding: findingOf(verdict, rule.id) }))
    .sort(
      (a, b) =>
        Number(b.rule.id === focus) - Number(a.rule.id === focus) ||
        STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
        SEVERITIES.indexOf(a.rule.severity) - SEVERITIES.indexOf(b.rule.severity),
    );
  const inSight = listed.filter(
    ({ rule, status, finding }) =>
      rule.id === focus || status === "FAIL" || status === "NEEDS_REVIEW" || finding?.cause === WAIVED,
  );
  const open = listed.filter((each) => isOpen(each.status) && !inSight.includes(each));
  const rest = listed.filter((each) => !inSight.includes(each) && !open.includes(each));
  const items = (group: Listed[]): JSX.Element[] =>
    group.map((each) => <Ruling key={each.rule.id} row={row} {...each} />);
  return (
    <section class="findings">
      <h3>{title ?? say.findings}</h3>
      {row.waits && <p class="muted">{say.rulesWait}</p>}
      {inSight.length + open.length === 0 && !row.waits && <p class="muted">{say.nothingFound}</p>}
      {items(inSight)}
      {open.length > 0 && (
        <details open={inSight.length === 0}>
          <summary>{say.rulesNotRun(open.length)}</summary>
          {items(open)}
        </details>
      )}
      {rest.length > 0 && (
        <details>
          <summary>{(rest.length < listed.length ? say.otherRules : say.ruleCount)(rest.length)}</summary>
          {items(rest)}
        </details>
      )}
    </section>
  );
}

function Ruling({ row, rule, status, finding }: Listed & { row: ShownRow }): JSX.Element {
  const page = usePage();
  const { words, say } = page;
  const quoted = specific(finding?.evidence ?? []);
  // A whole card or call is framed in the conversation, and its words alone would add nothing to a field's.
  const telling = quoted.every(isWhole) ? quoted : quoted.filter((each) => !isWhole(each));
  const distinct = telling.filter((each) => each === telling.find((first) => first.quote === each.quote));
  const reason = finding && sayAll(besideQuotes(finding), page.language);
  return (
    <div class="finding">
      <Icon tone={status === "FAIL" && rule.severity === "redline" ? "redline" : TONES[status]} />
      <div>
        <h4>{rule.title ?? rule.id}</h4>
        <p class="meta">
          <SeverityTag severity={rule.severity} />{" "}
          {finding?.cause === WAIVED ? words.waiver.status : words.status[status]}
          {finding && (status === "FAIL" || status === "PASS") && ` · ${say.by[finding.by]}`}
        </p>
        {reason && <p class="text">{reason}</p>}
        {distinct.map((each, at) => (
          <Fragment key={at}>
            {each.turn && <p class="meta">{say.turn(each.turn)}</p>}
            <Quote of={each} also={quoted} />
          </Fragment>
        ))}
        {rule.cites && <p class="muted text">{policyLines(rule, words)}</p>}
        <details class="definition">
          <summary>
            <code>{rule.id}</code>
          </summary>
          <pre>{rule.lines[page.language].join("\n")}</pre>
          {rule.advice && <p>{words.pair(words.label.advice, rule.advice)}</p>}
        </details>
        {status !== "NOT_APPLICABLE" && <Opinion row={row} rule={rule.id} status={status} />}
        {status === "FAIL" && page.FailureActions && <page.FailureActions row={row} rule={rule.id} />}
        {status === "FAIL" && <Waive key={row.index} row={row} rule={rule.id} />}
      </div>
    </div>
  );
}

function Opinion({ row, rule, status }: { row: ShownRow; rule: string; status: Status }): JSX.Element | null {
  const { labels, say } = usePage();
  if (!labels) return null;
  const given = labels.of(row, rule);
  const choices: [Label, string][] =
    status === "PASS" || status === "FAIL"
      ? [
          [status, say.agree],
          [status === "PASS" ? "FAIL" : "PASS", say.disagree],
        ]
      : [
          ["PASS", say.kept],
          ["FAIL", say.wasBroken],
        ];
  return (
    <fieldset class="opinion" aria-label={say.yourLabel(rule)}>
      {choices.map(([label, name]) => (
        <button
          key={label}
          type="button"
          aria-pressed={given === label}
          onClick={() => labels.set(row, rule, given === label ? undefined : label)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
