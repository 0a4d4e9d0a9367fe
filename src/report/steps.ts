import type { LineTrace } from "../engine/checks.ts";
import type { Step } from "../evaluation/trace.ts";
import { showCondition, showStatement } from "../language/format/show-statement.ts";
import { nameOfResult, resultOfStep } from "../messages/report/explain.ts";
import { showPlace } from "../messages/report/paths.ts";
import { say } from "../messages/say.ts";
import type { Language } from "../model/language.ts";
import { excerpt } from "../text/printable.ts";

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** A line of a rule, with the values that decided each part of it. */
export function showLine({ kind, source, status, step, messages }: LineTrace, language: Language): string[] {
  if (step) return showStep(step, language, kind);
  return [
    `${excerpt(showStatement("judge", source, language), 300)}  → ${nameOfResult(status ?? "–", language)}`,
    ...indented(messages.map((each) => excerpt(say(each, language), 300))),
  ];
}

export function showStep(step: Step, language: Language, keyword?: string): string[] {
  const source = keyword
    ? showStatement(keyword, step.source, language)
    : showCondition(step.source, language);
  const heading = `${excerpt(source, 300)}  → ${resultOfStep(step.truth, keyword, language)}`;
  const ofParts = new Set(step.steps.flatMap(({ notes }) => notes.map((note) => say(note, language))));
  const quoted = new Set(step.steps.flatMap(({ evidence }) => evidence));
  return [
    heading,
    ...indented([
      ...step.notes
        .map((note) => say(note, language))
        .filter((note) => !ofParts.has(note))
        .map((note) => excerpt(note, 300)),
      ...step.evidence
        .filter((each) => each.quote !== "" && !quoted.has(each))
        .map((each) => `${excerpt(showPlace(each, language), 80)}: ${excerpt(each.quote, 90)}`),
      ...step.steps.flatMap((part) => showStep(part, language)),
    ]),
  ];
}
