// A finding says all that the engine knows. These pick out what a reader needs first.

import { reasons } from "../messages/findings/reasons.ts";
import { reasoned, sentencesOf } from "../messages/reason.ts";
import { isMessage } from "../messages/say.ts";
import type { Gist } from "../model/figures/clusters.ts";
import type { Language } from "../model/language.ts";
import type { Wording } from "../model/message.ts";
import type { Evidence, Finding, Verdict } from "../model/verdict.ts";

const STRUCTURED = /(?:^|\.)(?:cards|calls|results)\[/;
/** A key, or a string that is a value, in JSON that may be cut off. */
const KEY_OR_VALUE = /"(?:[^"\\]|\\.)*"\s*:|"((?:[^"\\]|\\.)*)"?/g;

export function findingOf(verdict: Verdict, rule: string): Finding | undefined {
  return verdict.findings.find((finding) => finding.rule === rule);
}

/** Evidence of the `trigger` is preferred. */
export function gistOf(finding: Finding, language: Language, trigger?: string): Gist {
  const quoted = specific(finding.evidence);
  const showsTrigger = (each: Evidence): boolean =>
    each.trigger === trigger && each.quote.includes(each.match ?? trigger ?? "");
  const evidence =
    (trigger && quoted.find(showsTrigger)) || quoted.find((each) => each.trigger && each.match) || quoted[0];
  const detail = sentencesOf(finding).filter((sentence) => restatedCheck(sentence) === undefined);
  // The value of a field, such as 25, does not tell what is wrong with it.
  const mute =
    !evidence ||
    (detail.length > 0 && STRUCTURED.test(evidence.in) && !evidence.match && !isResultInWords(evidence));
  return {
    ...reasoned(detail.length > 0 ? detail : sentencesOf(finding), language),
    evidence: mute
      ? null
      : {
          in: evidence.in,
          quote: evidence.quote,
          match: evidence.match,
          startInQuote: evidence.startInQuote,
        },
  };
}

/** A tool's result in words, such as an error. */
function isResultInWords(evidence: Evidence): boolean {
  return /results\[\d+\]$/.test(evidence.in) && !isWhole(evidence);
}

/** Without empty quotes, and without a whole sentence, card or call where a part of it is quoted too. */
export function specific(evidence: Evidence[]): Evidence[] {
  const quoted = evidence.filter((each) => each.quote !== "");
  const narrows = (part: Evidence, whole: Evidence): boolean =>
    part.in === whole.in
      ? Boolean(part.match && !whole.match && whole.quote.includes(part.match))
      : within(part.in, whole.in);
  return quoted.filter((each) => !quoted.some((other) => narrows(other, each)));
}

/** The check that a sentence of run folder 1 only repeats. Undefined for a sentence that says something of the row. */
export function restatedCheck(sentence: Wording): string | undefined {
  const restates = isMessage(sentence, reasons.required) || isMessage(sentence, reasons.forbidden);
  return restates ? String(sentence.data?.condition) : undefined;
}

/** The quoted words, without the ellipses that stand where they were cut. */
export function withoutCuts(quote: string): string {
  return quote.replace(/^…|…$/g, "");
}

/** Where the match starts in its quote; -1 if there is none. */
export function matchStart({
  quote,
  match,
  startInQuote,
}: Pick<Evidence, "quote" | "match" | "startInQuote">): number {
  return match ? quote.indexOf(match, quote.startsWith(match, startInQuote) ? startInQuote : 0) : -1;
}

export function within(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

/** Whether the quote is a whole card, call or result, as JSON. */
export function isWhole({ in: place, quote, match }: Omit<Evidence, "trigger">): boolean {
  return !match && STRUCTURED.test(place) && /^\[?\{"/.test(quote);
}

/** A quote for people who do not read JSON: a field's value after its name, or a whole card's texts. */
export function readable(evidence: Omit<Evidence, "trigger">): { field: string | null; text: string } {
  const field = (STRUCTURED.test(evidence.in) && /\.([^.[\]]+)$/.exec(evidence.in)?.[1]) || null;
  if (!isWhole(evidence)) return { field, text: evidence.quote };
  const values = [...evidence.quote.matchAll(KEY_OR_VALUE)].map(([, text]) => text);
  return { field, text: values.filter(Boolean).join(" · ") || evidence.quote };
}
