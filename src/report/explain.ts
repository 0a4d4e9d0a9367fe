import type { RuleTrace, Trace } from "../engine/grader.ts";
import { penaltyOf } from "../engine/score.ts";
import { EXPLAIN_WORDS, nameOfResult } from "../messages/report/explain.ts";
import { showPath } from "../messages/report/paths.ts";
import { WORDS } from "../messages/report/words.ts";
import type { Language } from "../model/language.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Verdict } from "../model/verdict.ts";
import { excerpt } from "../text/printable.ts";
import { policyLines } from "./policy-notes.ts";
import { showLine, showStep } from "./steps.ts";
import { oneLine, pad, painter, type Style, widest, wrap } from "./terminal/layout.ts";
import type { TerminalOptions } from "./terminal.ts";

const STYLES: Record<string, Style> = { FAIL: "red", PASS: "green", NOT_APPLICABLE: "dim" };
const LONGEST_PART = 1500;

/** One row in full: its parts, its intent, each rule line by line, and the sum of its score. */
export function renderExplanation(
  turn: SplitTurn,
  { verdict, intents, rules }: Trace & { verdict: Verdict },
  { scoring }: Ruleset,
  { language, width, color }: TerminalOptions,
): string {
  const words = EXPLAIN_WORDS[language];
  const { status, section, showRule } = explainer({ language, width, color });
  const penalties = rules
    .filter(({ rule }) => verdict.rules[rule.id] === "FAIL")
    .map(({ rule }) => {
      const { cost, cap } = penaltyOf(rule, scoring);
      return `- ${cost}  ${rule.id} (${nameOfResult(rule.severity, language)}${cap === null ? "" : `, ${words.cap(cap)}`})`;
    });
  const intent = [verdict.intent, words.sources[verdict.intentSource]].filter(Boolean).join(", ");
  const sections = [
    section(words.row(oneLine(verdict.rowId), turn.position), showParts(turn, width - 2, language)),
    section(words.intent, [intent, ...intents.flatMap((step) => showStep(step, language))]),
    section(
      words.rules,
      rules.flatMap((trace) => showRule(trace, verdict)),
    ),
    section(words.score, [
      `  ${scoring.top}  ${words.top}`,
      ...penalties,
      `${words.result(verdict, scoring.passAt)}: ${status(verdict.outcome)}`,
    ]),
  ];
  return `${sections.join("\n\n")}\n`;
}

interface Explainer {
  status(name: string): string;
  section(title: string, lines: string[]): string;
  showRule(trace: RuleTrace, verdict: Verdict): string[];
}

/** The pieces that an explanation is made of. */
export function explainer({ language, color }: TerminalOptions): Explainer {
  const words = EXPLAIN_WORDS[language];
  const paint = painter(color);
  const status = (name: string): string => paint(STYLES[name] ?? "yellow", nameOfResult(name, language));
  const section = (title: string, lines: string[]): string =>
    [paint("bold", title), ...lines.map((line) => `  ${line}`)].join("\n");

  const showRule = ({ rule, leftOut, lines }: RuleTrace, verdict: Verdict): string[] => [
    `${rule.id}${rule.title ? ` ${oneLine(`"${rule.title}"`)}` : ""}: ${leftOut ? paint("dim", words.leftOut[leftOut]) : status(verdict.rules[rule.id] ?? "")}`,
    ...(leftOut === "stopped" ? [] : lines)
      .flatMap((line) => showLine(line, language))
      .map((line) => `  ${line}`),
    ...(verdict.rules[rule.id] === "FAIL" ? policyLines(rule, WORDS[language]) : []).map(
      (line) => `  ${oneLine(line)}`,
    ),
  ];
  return { status, section, showRule };
}

/** Each part under the name that rules and evidence give it. */
export function showParts(
  { row, output, earlier, last }: SplitTurn,
  width: number,
  language: Language,
): string[] {
  const marks = Object.entries({
    leaked: output.thinkingLeaked,
    truncated: output.truncated,
    error: output.error,
  });
  const parts: [string, string][] = [
    ...earlier.slice(-2).flatMap((before, index, shown): [string, string][] => [
      [`earlier[${index - shown.length}].query`, excerpt(before.row.query, 200)],
      [`earlier[${index - shown.length}].answer`, excerpt(before.output.formalAnswer, 200)],
    ]),
    ["query", row.query],
    ["thinking", output.thinking],
    ["answer", output.formalAnswer],
    ...output.cards.map(({ data, broken }, index): [string, string] => [
      `cards[${index}]`,
      `${broken ? "(broken) " : ""}${JSON.stringify(data)}`,
    ]),
    ...output.questions.map((question, index): [string, string] => [`questions[${index}]`, question]),
    ...(output.calls ?? []).flatMap((call, index): [string, string][] => [
      [`calls[${index}]`, `${call.name} ${JSON.stringify(call.arguments)}`],
      [`results[${index}]`, call.result === null ? "" : excerpt(JSON.stringify(call.result), 300)],
    ]),
    ["closingQuery", (last !== false && row.closingQuery) || ""],
    ["reference", row.referenceOutput ?? ""],
    ["marks", marks.flatMap(([name, isSet]) => (isSet ? name : [])).join(", ")],
  ];
  const shown = parts
    .filter(([name, text]) => text !== "" || name === "answer")
    .map(([name, text]) => [showPath(name, language), text] as const);
  const margin = widest(shown.map(([name]) => name)) + 2;
  return shown.flatMap(([name, text]) =>
    wrap(excerpt(text, LONGEST_PART), Math.max(20, width - margin)).map(
      (line, index) => pad(index === 0 ? name : "", margin) + line,
    ),
  );
}
