// Also runs in the report page and the studio.

import { whole } from "../../messages/phrasing.ts";
import type { Words } from "../../messages/report/words.ts";
import type { RuleFigures } from "../../model/figures/compliance.ts";
import type { Estimate } from "../../model/figures/misses.ts";

const NAMES_SHOWN = 6;

/** What is known of a rule's misses. Empty for a rule that is not measured in this way. */
export function missSentence(measured: RuleFigures["measured"], words: Words): string {
  const { misses } = words;
  if (!measured) return measured === null ? misses.notMeasured : "";
  const { precision, recall, missed, rows, labels, modelLabels, ruleChanged } = measured;
  const sentences = [
    recall && misses.recall(...percents(recall)),
    missed
      ? misses.missed(whole(missed.value), whole(missed.low), whole(missed.high), whole(rows))
      : misses.tooFew,
    precision && misses.precision(...percents(precision)),
    misses.source(labels, modelLabels),
    ruleChanged && misses.changed,
  ];
  return words.paragraph(sentences.flatMap((sentence) => sentence || []));
}

/** A note for each measured rule, and one for all those that are not. */
export function missNotes(rules: RuleFigures[], words: Words): string[] {
  const unmeasured = rules.filter(({ measured }) => measured === null).map(({ id }) => id);
  const more = Math.max(0, unmeasured.length - NAMES_SHOWN);
  return [
    ...rules.flatMap(({ id, measured }) => (measured ? words.pair(id, missSentence(measured, words)) : [])),
    ...(unmeasured.length > 0 ? [words.misses.unmeasured(unmeasured.slice(0, NAMES_SHOWN), more)] : []),
  ];
}

/** Whole percents, since a sample supports no more. The interval is rounded outwards. */
export function percents({ value, low, high }: Estimate): [value: string, interval: string] {
  const rounded = value < 1 ? Math.min(99, Math.round(100 * value)) : 100;
  return [`${rounded}%`, `${Math.floor(100 * low + 1e-9)}–${Math.ceil(100 * high - 1e-9)}%`];
}
