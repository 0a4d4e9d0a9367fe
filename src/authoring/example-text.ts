import { ruleAlone } from "../engine/examples.ts";
import { needsOf } from "../engine/needs.ts";
import { cellAsText } from "../ingest/cells.ts";
import { quote } from "../language/parse/literals.ts";
import type { Json } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import type { Example, Rule, Ruleset } from "../model/ruleset.ts";
import type { SplitRow, SplitTurn } from "../model/split-turn.ts";
import { conditionsOf, nounsIn, testsIn } from "../model/walk.ts";
import { writtenTime } from "../text/time-zone.ts";

interface Wanted {
  rule: Rule;
  ruleset: Ruleset;
  expects: Example["expects"];
  /** How many earlier turns the judge sees. */
  history: number;
}

/** A row as an example's lines: its query and answer, and whatever else this rule reads. */
export function exampleText(turn: SplitTurn, { rule, ruleset, expects, history }: Wanted): string {
  const { row } = turn;
  const needs = needsOf(ruleAlone(rule, ruleset));
  const read = wordsReadBy(rule);
  const reads = (...words: string[]): boolean => words.some((word) => read.has(word));
  const withCalls = reads("call", "calls", "earlier calls", "result", "fault", "is grounded", "is missing");
  // A rule on the turn's number needs every turn before it, as an example has no other way to say it.
  const depth = reads("turn") || needs.whole ? Infinity : Math.max(needs.history, needs.judge ? history : 0);
  const earlier = depth > 0 ? turn.earlier.slice(-depth) : [];
  const withExpected = reads("match expected", "fault") && row.expectedCalls;

  const lines = [
    ...earlier.flatMap((each) => turnLines(each, "earlier ", withCalls)),
    ...turnLines(turn, "", withCalls),
    withCalls && row.calls?.length === 0 && "no calls",
    ...(withExpected || []).map((call) => `expected call ${quote(call.name)} ${literal(call.arguments)}`),
    withExpected && withExpected.length === 0 && "expected no calls",
    ...needs.columns
      .filter((name) => Object.hasOwn(row.columns, name))
      .map((name) => `column ${quote(name)} ${literal(cellAsText(row.columns[name]))}`),
    reads("reference") && row.referenceOutput && `reference ${literal(row.referenceOutput)}`,
    reads("system", "is grounded", "fault") && row.system && `system ${literal(row.system)}`,
    reads("time") && row.time !== undefined && `time "${writtenTime(row.time, row.timezone)}"`,
    reads("is valid", "fault", "match expected") && row.tools && `tools ${literal(row.tools)}`,
    reads("is last") && !turn.last && "turn is not last",
  ];
  return [`  example ${expects}`, ...lines.flatMap((line) => (line ? `    ${line}` : []))].join("\n");
}

/** The nouns, tests, parts and sources that a rule names. */
function wordsReadBy(rule: Rule): Set<string> {
  const conditions = conditionsOf(rule);
  return new Set([
    ...conditions.flatMap(nounsIn),
    ...conditions.flatMap(testsIn).flatMap(({ test }) => test?.name ?? []),
    ...rule.clauses.flatMap(({ part, sources }) => [part, ...sources.map(({ kind }) => kind)]),
  ]);
}

function turnLines({ row }: SplitRow, lead: string, withCalls: boolean): string[] {
  // An example has no line for questions that the log holds apart, but the questions card means the same.
  const card = row.questions?.length
    ? `\n${JSON.stringify({ card: "questions", items: row.questions })}`
    : "";
  return [
    `${lead}query ${literal(row.query)}`,
    ...(withCalls ? (row.calls ?? []) : []).map((call) => lead + callLine(call)),
    `${lead}answer ${literal(row.answer + card)}`,
  ];
}

function callLine({ name, arguments: given, result }: Call): string {
  return `call ${quote(name)} ${literal(given)}${result === null ? "" : ` returns ${literal(result)}`}`;
}

/** A block where that reads better and keeps the text exactly; else a string with escapes. */
function literal(value: Json): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const isSafe = text === text.trim() && !/"""|\r|[^\S\n]\n/.test(text);
  if (!isSafe || !/["\n]/.test(text)) return quote(text);
  if (!text.includes("\n") && !/^"|"$/.test(text)) return `"""${text}"""`;
  const indent = " ".repeat(6);
  const lines = text.split("\n").map((line) => line && indent + line);
  return `"""\n${lines.join("\n")}\n${indent}"""`;
}
