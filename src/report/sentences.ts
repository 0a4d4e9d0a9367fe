// What a report says in words, whichever form it takes.

import { readable } from "../analysis/evidence.ts";
import { formatIn, readingNotesIn } from "../messages/logs/reading.ts";
import { approximate, whole } from "../messages/phrasing.ts";
import { reasonIn } from "../messages/reason.ts";
import type { Words } from "../messages/report/words.ts";
import { say } from "../messages/say.ts";
import type { Breakdown } from "../model/figures/breakdowns.ts";
import type { Cluster, ClusterExample } from "../model/figures/clusters.ts";
import type { RuleFigures } from "../model/figures/compliance.ts";
import type { BlindSpot, Unjudged } from "../model/figures/gaps.ts";
import type { JudgeUsage } from "../model/figures/judge.ts";
import type { ToolFigures } from "../model/figures/tools.ts";
import type { Report, RulesetStamp } from "../model/report.ts";
import { excerpt } from "../text/printable.ts";
import { share } from "./numbers.ts";

export type Fact = [name: string, value: string];

export function rulesetName({ name, version }: RulesetStamp): string {
  return version ? `${name} ${version}` : name;
}

export function ruleName({ id, severity, onConversation }: RuleFigures, words: Words): string {
  const marks = [
    ...(severity === "redline" ? [words.severity.redline.toLowerCase()] : []),
    ...(onConversation ? [words.conversation.perConversation] : []),
  ];
  return marks.length > 0 ? words.aside(id, words.list(marks)) : id;
}

/** A full hash is cut as git cuts it; what follows it, such as a mark of uncommitted changes, is kept. */
export function shortHash(hash: string): string {
  return hash.replace(/([0-9a-f]{8})[0-9a-f]{8,}/, "$1");
}

export function misreadingsOf({ misreadings = [] }: Report, { language }: Words): string[] {
  return misreadings.map((misreading) => say(misreading, language));
}

/** What a reader must know before trusting the figures. */
export function caveats(report: Report, words: Words): string[] {
  return [
    ...misreadingsOf(report, words),
    report.starter && words.starter,
    report.rows === 0 && words.noRows,
    report.sample !== null && words.sample(report.rows),
    report.read.unreadable > 0 && words.unreadable(report.read.unreadable),
    ...report.absentColumns.map(words.absentColumn),
    report.judge?.stopped?.message,
  ].filter((caveat) => typeof caveat === "string");
}

/** Which columns were taken for what. Logs that were read alike share a line; folders are left out. */
export function sources({ read }: Report, words: Words): string[] {
  const namesBy = new Map<string, string[]>();
  for (const log of read.logs) {
    const { name, columns } = log;
    const format = formatIn(log, words.language);
    const taken = Object.entries(columns).map(([field, header]) =>
      field === header ? field : `${field} = ${header}`,
    );
    const how = taken.length > 0 ? words.pair(format, words.list(taken)) : format;
    namesBy.set(how, [...(namesBy.get(how) ?? []), name.replace(/^.*[\\/]/, "")]);
  }
  return [...namesBy].map(([how, names]) => words.aside(some(names, words, 3), how));
}

/** What is as it should be, and still worth knowing. */
export function remarks({ dryRun, read, unjudged, openIntents }: Report, words: Words): string[] {
  // Checks alone need no judge, and a run of them lacks nothing.
  const complete = dryRun === "no_judge" && unjudged.length + openIntents === 0;
  return [
    ...(dryRun && !complete ? [words.dryRun[dryRun]] : []),
    ...(read.ungraded > 0 ? [words.ungraded(read.ungraded)] : []),
  ];
}

/** All that the run printed on standard error about the log and the rules. */
export function warningsOf({ warnings, warningMessages, read }: Report, { language }: Words): string[] {
  const worded = (warningMessages ?? warnings).map((warning) => say(warning, language));
  return [...new Set([...worded, ...readingNotesIn(read, language)])];
}

export function estimateNotes({ estimate, judge }: Report, words: Words): string[] {
  const cost = judge?.needed?.cost;
  return [
    estimate && estimate.calls > 0 && words.estimate(estimate),
    cost && words.estimatedCost(money(cost)),
  ].filter((note) => typeof note === "string");
}

export function unjudgedNote(gap: Unjudged, words: Words): string {
  const { status, cause, rows } = gap;
  // An unsure judge gives a reason of its own for each row, and one of them would not speak for the rest.
  const why =
    cause === "ambiguous" || cause === "split_vote" ? words.judgeUnsure : reasonIn(gap, words.language);
  return words.pair(words.aside(words.rowCount(rows), words.status[status].toLowerCase()), why);
}

export function missingName(
  { missing, column }: Pick<BlindSpot, "missing" | "column">,
  words: Words,
): string {
  if (column !== undefined) return words.missingColumn(column);
  return (Object.hasOwn(words.missing, missing) && words.missing[missing]) || missing;
}

/** Without the rules that a blind spot already accounts for. */
export function neverApplied({ rules, rows, blindSpots }: Report): RuleFigures[] {
  const explained = new Set(blindSpots.flatMap((spot) => spot.rules.map((rule) => rule.id)));
  return rules.filter(
    ({ id, waiting, covered, statuses }) =>
      rows > 0 && waiting === 0 && covered === statuses.NOT_APPLICABLE && !explained.has(id),
  );
}

export function unjudgedNotes(report: Report, words: Words): string[] {
  return [
    ...report.unjudged.map((unjudged) => unjudgedNote(unjudged, words)),
    ...(report.openIntents > 0 ? [words.openIntents(report.openIntents)] : []),
    ...estimateNotes(report, words),
  ];
}

export function blindSpotNotes(report: Report, words: Words): string[] {
  const named = (rules: { id: string }[]): string =>
    some(
      rules.map((rule) => rule.id),
      words,
    );
  const idle = neverApplied(report);
  return [
    ...report.blindSpots.map((spot) =>
      words.pair(words.blindSpot(missingName(spot, words), spot.rows), named(spot.rules)),
    ),
    ...(idle.length > 0 ? [words.pair(words.neverApplied, named(idle))] : []),
  ];
}

/** An example in one line: the words that were said, or else what was wrong. */
export function exampleLine({ rowId, reason, evidence }: ClusterExample, words: Words): string {
  const { field, text } = evidence ? readable(evidence) : {};
  return words.pair(
    words.rowNamed(excerpt(rowId, 40)),
    text ? `${field ? `${field} ` : ""}“${text}”` : reason,
  );
}

export function questionCounts({ questionsCheck }: Report, words: Words): string {
  return (["PASS", "ISSUE", "UNDECIDED", "NONE"] as const)
    .map((state) => `${words.questionsCheck[state]} ${whole(questionsCheck[state])}`)
    .join(" · ");
}

export function patternsOf({ patterns }: Cluster, words: Words, most: number): string {
  return words.list(patterns.slice(0, most).map(({ trigger, count }) => `${trigger} ×${whole(count)}`));
}

/** A line for each group of a cluster: its size, what its rows share, and an example. */
export function groupLines({ groups = [] }: Cluster, words: Words): string[] {
  return groups.map(({ by, text, rows, example }) =>
    words.pair(`${approximate(rows)} × ${words.trait[by](text)}`, example),
  );
}

export function breakdownName(breakdown: Breakdown, words: Words): string {
  if (breakdown.by === "column") return words.by(breakdown.column);
  return breakdown.by === "intent" ? words.byIntent : words.byDay;
}

export function toolNotes(
  { noCall, confusions, unexercised, selection }: ToolFigures,
  words: Words,
  most: number,
): string[] {
  const mistaken = confusions.map(
    ({ expected, called, count }) =>
      `${expected ?? words.label.noCall} → ${called ?? words.label.noCall} ×${whole(count)}`,
  );
  const values = unexercised.enumValues.map(({ tool, parameter, values }) =>
    words.aside(
      `${tool}.${parameter}`,
      some(
        values.map((value) => JSON.stringify(value)),
        words,
        most,
      ),
    ),
  );
  const lists: [string, string[]][] = [
    [words.noCallRight, noCall.of > 0 ? [outOf(noCall.right, noCall.of, words)] : []],
    [words.confusions, mistaken],
    [selection.of > 0 ? words.unexpectedTools : words.unusedTools, unexercised.tools],
    [words.unusedValues, values],
  ];
  return [
    ...lists
      .filter(([, items]) => items.length > 0)
      .map(([name, items]) => words.pair(name, some(items, words, most))),
    ...(unexercised.noCallRows ? [words.noRowWithoutCall] : []),
  ];
}

export function judgeFacts(usage: JudgeUsage, words: Words): Fact[] {
  const failures = Object.entries(usage.failures).map(([name, count]) => `${name} ×${whole(count)}`);
  const facts: [keyof Words["judge"], string | false][] = [
    ["model", usage.model],
    ["calls", whole(usage.calls)],
    ["fallbackCalls", usage.fallbackCalls > 0 && whole(usage.fallbackCalls)],
    ["cacheHits", whole(usage.cacheHits)],
    ["inputTokens", whole(usage.inputTokens)],
    ["outputTokens", whole(usage.outputTokens)],
    ["cost", usage.cost !== null && money(usage.cost)],
    ["validFirstTry", usage.replies > 0 && outOf(usage.validFirstTry, usage.replies, words)],
    ["unanswered", usage.unanswered > 0 && whole(usage.unanswered)],
    ["failures", words.list(failures)],
    ["stepDowns", words.list(usage.stepDowns)],
  ];
  return facts.flatMap(([name, value]): Fact[] => (value ? [[words.judge[name], value]] : []));
}

export function some(items: string[], words: Words, most = 12): string {
  return words.list(
    items.length > most ? [...items.slice(0, most), words.andMore(items.length - most)] : items,
  );
}

function outOf(part: number, total: number, words: Words): string {
  return words.aside(share(part, total), `${whole(part)}/${whole(total)}`);
}

function money(amount: number): string {
  return amount >= 0.1 || amount === 0 ? amount.toFixed(2) : String(Number(amount.toPrecision(2)));
}
