// What `draft` and `coverage` print.

import type { Preview } from "../authoring/draft/preview.ts";
import { ruleText } from "../authoring/draft/rule-text.ts";
import { DRAFT_WORDS } from "../messages/authoring/draft-words.ts";
import { WORDS } from "../messages/report/words.ts";
import type { Language } from "../model/language.ts";
import type { Obligation } from "../model/ruleset.ts";
import { printable } from "../text/printable.ts";
import { exampleLine } from "./sentences.ts";
import { fit, painter, wrap } from "./terminal/layout.ts";
import type { TerminalOptions } from "./terminal.ts";

const FINDINGS_SHOWN = 3;

/** A drafted rule with its count and first findings. A clause only repeats its sentence, so it is not shown. */
export function renderPreview(
  { rule, decided, failed, tried, findings }: Preview,
  keywords: Language,
  { language, width, color }: TerminalOptions,
): string {
  const [words, paint] = [DRAFT_WORDS[language], painter(color)];
  const lines = rule.origin === "clause" ? [] : ruleText(rule, keywords).trimEnd().split("\n").slice(2);
  const result = decided > 0 ? words.count(failed, decided, tried) : words.undecided(tried);
  const facts = [words.origin[rule.origin], tried > 0 ? result : words.untried];
  const body = [
    ...wrap(rule.obligation.text, width - 2),
    ...lines.map((line) => paint("green", printable(line))),
    ...wrap(WORDS[language].paragraph(facts), width - 2).map((line) => paint("dim", line)),
    ...findings
      .slice(0, FINDINGS_SHOWN)
      .map((finding) => `  ${fit(exampleLine(finding, WORDS[language]), width - 4)}`),
  ];
  return `${[paint("bold", rule.id), ...body.map((line) => `  ${line}`)].join("\n")}\n`;
}

/** The policy's sentences in order, each with the rules that cite it. */
export function renderCoverage(
  obligations: Obligation[],
  uncited: string[],
  { language, width, color }: TerminalOptions,
): string {
  const [words, shared, paint] = [DRAFT_WORDS[language], WORDS[language], painter(color)];
  const lines = obligations.flatMap(({ text, rules, place }, index) => [
    ...(place.file === obligations[index - 1]?.place.file ? [] : [paint("bold", fit(place.file, width))]),
    ...wrap(text, width - 2).map((line, at) => {
      const mark = rules.length > 0 ? paint("green", "✓") : paint("red", "✗");
      return `${at === 0 ? mark : " "} ${line}`;
    }),
    ...(rules.length > 0
      ? wrap(shared.list(rules), width - 4).map((line) => `    ${paint("dim", line)}`)
      : []),
  ]);
  const cited = obligations.filter(({ rules }) => rules.length > 0).length;
  const notes = [
    shared.paragraph([words.covered(cited, obligations.length), words.citingIsNoProof]),
    ...(uncited.length > 0 ? [shared.pair(words.uncited, shared.list(uncited))] : []),
  ];
  return `${[...lines, "", ...notes.flatMap((note) => wrap(note, width))].join("\n")}\n`;
}
