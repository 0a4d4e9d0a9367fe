import type { Words } from "../messages/report/words.ts";
import type { Report } from "../model/report.ts";

/** A rule's quotes of the policy, or an empty text. */
export function quotesOf({ cites = [] }: { cites?: string[] }, words: Words): string {
  return words.paragraph(cites.map((quote) => `“${quote}”`));
}

/** The same with its label, as one line or none. */
export function policyLines(citing: { cites?: string[] }, words: Words): string[] {
  return citing.cites ? [words.pair(words.label.policy, quotesOf(citing, words))] : [];
}

/** How many of the policy's sentences no rule cites, and then the first of them. */
export function uncoveredNotes({ policy }: Report, words: Words, most = Infinity): string[] {
  if (!policy?.uncovered.length) return [];
  const { uncovered, obligations } = policy;
  return [
    words.uncovered(uncovered.length, obligations),
    ...uncovered.slice(0, most).map((text) => `“${text}”`),
    ...(uncovered.length > most ? [words.andMore(uncovered.length - most)] : []),
  ];
}
