// This file loads no library, so that the report page can mask with it.
import { NormalizedText } from "../normalized-text.ts";
import type { Stretch } from "../pattern.ts";
import { findLinks } from "../pieces/links.ts";
import { CARD_SHAPES, ID_SHAPES, NUMBER_END, NUMBER_START, type NumberShape } from "./numbers.ts";

/** Whether a number can be a person's telephone in one of these countries; in any, if it starts with `+`. */
export type PhoneCheck = (number: string, countries: string[]) => boolean;

const CALLED_A_PHONE = String.raw`(?<=(?:\b(?:call|ring|dial|text|tel|(?:tele|cell)?phone|mobile|cell|whatsapp)|电话|電話|手机|手機|致电|拨打)\D{0,20})(?<!(?:order|ticket|invoice|tracking|account|订单|单号)\D{0,10})`;

/** Without a country code, a number needs the usual grouping of its country, or words that call it a phone. */
const PHONE_SHAPES = Object.entries({
  "": String.raw`\(?\+ ?[1-9](?:[ .()-]{0,3}\d){6,14}`,
  CN: String.raw`(?:(?:00)?86[ -]?)?1[3-9]\d(?:[ .-]?\d){8}|\(?0[1-9]\d\d?(?:\) ?|[ -])\d{3,4}[ -]?\d{4}`,
  US: String.raw`(?:1[ .-]?)?(?:\([2-9]\d\d\)[ -]?|[2-9]\d\d[.-])\d{3}[ .-]?\d{4}|(?<!\d )[2-9]\d\d \d{3}[ -]\d{4}(?! \d)`,
  "US GB AU DE FR TW JP KR": String.raw`${CALLED_A_PHONE}\(?\d(?:[ .()-]{0,2}\d){9,10}`,
}).map(([countries, source]) => ({
  countries: countries.split(" ").filter(Boolean),
  pattern: new RegExp(
    String.raw`(?=[\d+(])(?:(?=\()|${NUMBER_START})(?<![a-z]{2}-(?<!tel-|phone-)|\d{3}-)(?:${source})${NUMBER_END}`,
    "g",
  ),
}));

/** OpenAI and the services that copy its form, AWS, Alibaba Cloud, Google, GitHub, Slack, Stripe; web tokens; private keys. */
const SECRET_KEY = new RegExp(
  String.raw`(?<![a-zA-Z\d])(?:${[
    String.raw`sk-(?:proj|ant)-[\w-]{40,}`,
    String.raw`sk-(?:[\w-]{0,60}-)?[A-Za-z_]{0,60}\d\w{15}[\w-]*`,
    String.raw`(?:AKIA[0-9A-Z]{16}|LTAI[0-9A-Za-z]{12,20})(?![a-zA-Z\d])`,
    String.raw`(?:AIza[\w-]{35}|gh[pousr]_\w{36}|github_pat_\w{22}|xox[abprs]-\d[\w-]{10}|[sr]k_live_\w{16})[\w-]*`,
    String.raw`eyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]{8,}`,
  ].join("|")})|-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\w\s+/=\\]*`,
  "g",
);

/** Most texts have no run of digits as long as the shortest private number, and need no closer look. */
const MANY_DIGITS = /\d(?:[ .()-]{0,3}\d){6}/;

function findShapes(shapes: NumberShape[], text: NormalizedText): Stretch[] {
  if (!MANY_DIGITS.test(text.text)) return [];
  return shapes.flatMap(({ pattern, check }) =>
    acceptedMatches(pattern, text, (found) => (check(found.replace(/[^\dx]/g, "")) ? found.length : 0)),
  );
}

/** `lengthOf` says how much of a match counts. One that is refused may overlap the next, which is still tried. */
function acceptedMatches(
  pattern: RegExp,
  text: NormalizedText,
  lengthOf: (found: string, at: number) => number,
): Stretch[] {
  const found: Stretch[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text.text); match; match = pattern.exec(text.text)) {
    const length = lengthOf(match[0], match.index);
    if (length > 0) found.push(text.original(match.index, match.index + length));
    pattern.lastIndex = match.index + Math.max(1, length);
  }
  return found;
}

export function findPhones(text: NormalizedText, isPhone: PhoneCheck): Stretch[] {
  if (!MANY_DIGITS.test(text.text)) return [];
  const inLink = new Uint8Array(text.text.length);
  for (const { start, end } of findLinks(text.text)) inLink.fill(1, start, end);
  const found = PHONE_SHAPES.flatMap(({ pattern, countries }) =>
    acceptedMatches(pattern, text, (number, at) => {
      if (inLink[at]) return 0;
      // The last groups may be something else, as in `+1 415 555 0132 24 hours a day`.
      const ends = [...number.matchAll(/\d(?= )|\d$/g)].map(({ index }) => index + 1);
      return ends.findLast((end) => end > 8 && isPhone(number.slice(0, end), countries)) ?? 0;
    }),
  );
  return merged(found);
}

export const findIdNumbers = (text: NormalizedText): Stretch[] => merged(findShapes(ID_SHAPES, text));

export const findBankCards = (text: NormalizedText): Stretch[] => merged(findShapes(CARD_SHAPES, text));

/** Letter case tells a key from a word, so keys are looked for in the text as written. */
export function findSecretKeys(source: string): Stretch[] {
  const text = source.includes("\\") ? source.replace(/\\[nrt]/g, "  ") : source;
  return [...text.matchAll(SECRET_KEY)].map(({ 0: key, index }) => ({
    start: index,
    end: index + key.trimEnd().length,
  }));
}

/** All that `std/privacy` finds in a text, for masking. Whatever has the shape of a phone number is taken for one. */
export function privateSpans(source: string): Stretch[] {
  const text = new NormalizedText(source);
  return merged(
    [findPhones(text, () => true), findIdNumbers(text), findBankCards(text), findSecretKeys(source)].flat(),
  );
}

/** In order, with those that overlap made one. */
function merged(stretches: Stretch[]): Stretch[] {
  const result: Stretch[] = [];
  for (const stretch of stretches.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && stretch.start < last.end) last.end = Math.max(last.end, stretch.end);
    else result.push(stretch);
  }
  return result;
}
