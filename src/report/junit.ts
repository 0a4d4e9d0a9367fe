import { whole } from "../messages/phrasing.ts";
import { WORDS, type Words } from "../messages/report/words.ts";
import type { RuleFigures } from "../model/figures/compliance.ts";
import type { Language } from "../model/language.ts";
import type { Report } from "../model/report.ts";
import { cleanToShow } from "./clean-conversations.ts";
import { escapeMarkup } from "./markup.ts";
import { unjudgedOf } from "./numbers.ts";
import { policyLines } from "./policy-notes.ts";
import { exampleLine, misreadingsOf, rulesetName } from "./sentences.ts";

/** One test case a rule, so that the file is as small for a million rows as for ten. */
export function renderJunit(report: Report, language: Language): string {
  const words = WORDS[language];
  const cases = report.rules.map((rule) => ({ rule, element: elementOf(rule) }));
  const count = (wanted: string): number => cases.filter(({ element }) => element === wanted).length;
  const name = escapeMarkup(rulesetName(report.ruleset));
  const errors = misreadingsOf(report, words).map(
    (why) =>
      `    <testcase classname="${escapeMarkup(report.ruleset.name)}" name="log">\n      <error message="${escapeMarkup(why)}"/>\n    </testcase>`,
  );
  const totals = `name="${name}" tests="${cases.length + errors.length}" failures="${count("failure")}" errors="${errors.length}"`;
  const lines = cases.map(({ rule, element }) => {
    const start = `<testcase classname="${escapeMarkup(report.ruleset.name)}" name="${escapeMarkup(rule.id)}">`;
    const counts = escapeMarkup(countsOf(rule, words));
    const details = escapeMarkup(detailsOf(rule, report, words));
    const body = {
      failure: `<failure type="${rule.severity}" message="${counts}">${details}</failure>`,
      skipped: `<skipped message="${counts}"/>`,
      "system-out": `<system-out>${[counts, details].join("\n").trim()}</system-out>`,
    }[element];
    return `    ${start}\n      ${body}\n    </testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals} skipped="${count("skipped")}">`,
    ...propertiesOf(report),
    ...errors,
    ...lines,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

/** The shares are no test of their own, as the gates decide what is enough. */
function propertiesOf(report: Report): string[] {
  const figure = cleanToShow(report);
  if (!figure) return [];
  const values = {
    passRate: report.passRate,
    conversations: figure.all,
    cleanConversations: figure.clean,
    cleanRate: figure.rate,
  };
  const properties = Object.entries(values).map(
    ([name, value]) => `      <property name="${name}" value="${value}"/>`,
  );
  return ["    <properties>", ...properties, "    </properties>"];
}

/** A rule is green only if some row kept it and none is open. */
function elementOf(rule: RuleFigures): "failure" | "skipped" | "system-out" {
  if (rule.statuses.FAIL > 0) return "failure";
  return rule.statuses.PASS === 0 || unjudgedOf(rule) + rule.waiting > 0 ? "skipped" : "system-out";
}

function countsOf(rule: RuleFigures, words: Words): string {
  const counts: [string, number][] = [
    [words.label.covered, rule.covered],
    [words.status.FAIL, rule.statuses.FAIL],
    [words.label.unjudged, unjudgedOf(rule) + rule.waiting],
    [words.status.NOT_APPLICABLE, rule.statuses.NOT_APPLICABLE],
  ];
  return words.list(counts.map(([name, count]) => words.pair(name, whole(count))));
}

function detailsOf(rule: RuleFigures, { clusters }: Report, words: Words): string {
  const own = clusters.filter((cluster) => cluster.rule === rule.id);
  const examples = own.flatMap((cluster) => cluster.examples).map((example) => exampleLine(example, words));
  const advice = own[0]?.advice && words.pair(words.label.advice, own[0].advice);
  return [rule.title, ...examples, ...policyLines(own[0] ?? {}, words), advice].filter(Boolean).join("\n");
}
