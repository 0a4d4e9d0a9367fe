import type { ComponentChildren, JSX } from "preact";
import type { Interval, RuleFigures } from "../../../model/figures/compliance.ts";
import { SEVERITIES } from "../../../model/ruleset.ts";
import { missSentence } from "../../calibration/misses.ts";
import { complianceOf, share, span, unjudgedOf } from "../../numbers.ts";
import { usePage } from "../context.tsx";
import { UNJUDGED } from "../filter.ts";
import { Count, Icon, Link, SeverityTag, StackedBar, type Tone } from "../parts.tsx";
import { rowsOf } from "../view.ts";
import { Grid, Section } from "./section.tsx";

const QUESTION_STATES = [
  ["PASS", "pass"],
  ["UNDECIDED", "open"],
  ["ISSUE", "fail"],
] as const;

const STANDINGS = ["broken", "open", "kept", "idle"] as const;

export function Rules(): JSX.Element {
  const { data, say } = usePage();
  return (
    <Section name="rules" lead={say.rulesLead}>
      <div class="panel flush">
        <RuleTable rules={data.report.rules.filter((rule) => !rule.onQuestions)} />
      </div>
    </Section>
  );
}

export function Questions(): JSX.Element {
  const { data, words, say } = usePage();
  const { questionsCheck: counts, rules, rows } = data.report;
  return (
    <Section name="questions" lead={say.questionsLead}>
      <div class="panel flush">
        <div class="inset">
          {counts.NONE < rows && (
            <StackedBar
              parts={QUESTION_STATES.map(([state, tone]): [Tone, number] => [tone, counts[state]])}
            />
          )}
          <dl class="figures">
            {[...QUESTION_STATES, ["NONE", "idle"] as const].map(([state, tone]) => (
              <div key={state}>
                <dt>
                  <Icon tone={tone} />
                  {words.questionsCheck[state]}
                </dt>
                <dd>
                  <Count of={counts[state]} filter={{ questions: state }} />{" "}
                  {state !== "NONE" && <small>{share(counts[state], rows - counts.NONE)}</small>}
                </dd>
              </div>
            ))}
          </dl>
        </div>
        <RuleTable rules={rules.filter((rule) => rule.onQuestions)} />
      </div>
    </Section>
  );
}

function RuleTable({ rules }: { rules: RuleFigures[] }): JSX.Element {
  const { words, say } = usePage();
  const { label, status } = words;
  function line(rule: RuleFigures): ComponentChildren[] {
    const count = (of: number, status?: string): JSX.Element => (
      <Count of={of} filter={{ rule: rule.id, status }} />
    );
    return [
      <>
        {rule.title ?? rule.id}
        <span class="meta">
          <SeverityTag severity={rule.severity} /> {rule.title && <code>{rule.id}</code>}
          {rule.onConversation && ` · ${words.conversation.perConversation}`}
        </span>
        {rule.measured !== undefined && (
          <span class="meta" title={rule.measured ? undefined : words.misses.whyMeasure}>
            {missSentence(rule.measured, words)}
          </span>
        )}
      </>,
      <Compliance key="compliance" rule={rule} />,
      count(rule.covered),
      count(rule.statuses.PASS, "PASS"),
      <>
        {count(unjudgedOf(rule), UNJUDGED)}
        {rule.waiting > 0 && (
          <span class="meta">
            <Link to={rowsOf({ intent: "open" })} title={words.openIntents(rule.waiting)}>
              {say.waiting(rule.waiting)}
            </Link>
          </span>
        )}
      </>,
      count(rule.statuses.FAIL, "FAIL"),
      count(rule.statuses.NOT_APPLICABLE, "NOT_APPLICABLE"),
    ];
  }
  const groups = STANDINGS.map((standing) => ({
    title: say.standing[standing],
    rows: rules
      .filter((rule) => standingOf(rule) === standing)
      .sort(byConcern)
      .map(line),
  })).filter(({ rows }) => rows.length > 0);
  const head = [
    label.rule,
    label.compliance,
    label.covered,
    status.PASS,
    label.unjudged,
    status.FAIL,
    label.notApplicable,
  ];
  return <Grid kind="rules" head={head} groups={groups} />;
}

function standingOf(rule: RuleFigures): (typeof STANDINGS)[number] {
  if (rule.statuses.FAIL > 0) return "broken";
  if (unjudgedOf(rule) + rule.waiting > 0) return "open";
  return rule.statuses.PASS > 0 ? "kept" : "idle";
}

function byConcern(a: RuleFigures, b: RuleFigures): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.statuses.FAIL - a.statuses.FAIL;
}

function Compliance({ rule }: { rule: RuleFigures }): JSX.Element {
  const { say } = usePage();
  const across = ({ low, high }: Interval): Record<string, string> => ({
    left: `${100 * low}%`,
    width: `${100 * (high - low)}%`,
  });
  return (
    <span class="compliance">
      <span>
        <b>{complianceOf(rule)}</b>
        {rule.interval && (
          <span class="meta" title={say.passRateNote(span(rule.interval))}>
            {say.shortInterval(span(rule.interval))}
          </span>
        )}
      </span>
      <span class={rule.statuses.FAIL > 0 ? "plot broken" : "plot"} aria-hidden="true">
        {rule.range && <span class="fill open" style={across(rule.range)} />}
        {rule.interval && <span class="interval" style={across(rule.interval)} />}
        {rule.compliance !== null && <span class="point" style={{ left: `${100 * rule.compliance}%` }} />}
      </span>
    </span>
  );
}
