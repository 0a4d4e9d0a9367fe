import type { DecimalSign } from "../model/decimal-sign.ts";
import { matchesAt } from "./matches-at.ts";

/** Scripts that put no blanks between words. */
const UNSPACED =
  /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;
const HANGUL = /[가-힣]/;
/** The source of a pattern for one character that may stand next to a word without joining it. */
export const APART = String.raw`(?:[^\p{L}\p{N}_]|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Hangul}])`;

/** What Korean writes onto a noun: particles up to the word's end, or the start of "to be". */
const KOREAN_PARTICLES =
  /(?:에서|에게|께서|한테|으로|부터|까지|보다|처럼|마다|조차|마저|밖에|대로|만큼|이나|이랑|이란|이든|든지|라도|라고|라는|라면|[이가을를은는의에께와과로도만나랑란요서써야뿐들님]){1,4}(?![가-힣])|입니|이[다에었며고라니므지죠]|예요|였|인(?:데|가요|지|(?![가-힣]))/y;
/** The verbs that turn a noun into an action, as in 환불해 드립니다. After one syllable they mostly make another word. */
const KOREAN_VERBS = /[하해했합한할함되돼됐됩된될됨받]|드[리려립릴렸]|시[키켜킵]/y;

/** Korean joins nouns, as in 전액환불. One syllable before a word is more often a prefix, such as 불 for "not". */
const KOREAN_COMPOUND = /(?<=[가-힣]{2})(?<![불무비미])/y;

function characterBefore(text: string, at: number): string {
  return [...text.slice(Math.max(0, at - 2), at)].at(-1) ?? "";
}

function characterAt(text: string, at: number): string {
  return [...text.slice(at, at + 2)][0] ?? "";
}

function joins(neighbour: string, edge: string): boolean {
  if (!WORD_CHARACTER.test(neighbour) || UNSPACED.test(neighbour) || UNSPACED.test(edge)) return false;
  return HANGUL.test(neighbour) === HANGUL.test(edge);
}

/** Whether no letter, digit or `_` is joined to this stretch. Chinese, Thai and Korean's particles never join. */
export function standsAlone(text: string, start: number, end: number): boolean {
  const isJoined = joins(characterBefore(text, start), characterAt(text, start));
  if (isJoined && !(end - start > 1 && matchesAt(KOREAN_COMPOUND, text, start))) return false;
  return (
    !joins(characterAt(text, end), characterBefore(text, end)) ||
    matchesAt(KOREAN_PARTICLES, text, end) ||
    (end - start > 1 && matchesAt(KOREAN_VERBS, text, end))
  );
}

/** Each is tried at the first digit of a term, or just after its last. */
const NUMBER_EDGES = {
  ".": {
    goesOnBefore: /(?<=\d\.|\u202f|(?:^|[ $¥€£])\.)|(?<=\d,)(?=\d{3}(?!\d))/y,
    goesOnAfter: /\.0*[1-9]|\.0+\.\d|(?<!\d{4}),\d{3}(?!\d)|\u202f/y,
  },
  ",": { goesOnBefore: /(?<=\d[.,\u202f])/y, goesOnAfter: /[.\u202f]\d|,0*[1-9]/y },
};
/** A hyphen after a word, a figure or a unit joins two things, as in `3-5` and `3天-5天`. */
const AFTER_MINUS = /(?<=(?:^|[\s(:：=,，$¥€£是为到至于得约温]|(?<!\d)度)-\p{Sc}?)/uy;
const ONLY_A_NUMBER = /^\d[\d.,]*$/;
const ZEROS_OF_A_FRACTION = /(?<=\d[.,]\d{1,2})0+(?!\d)/y;

/** Whether the number that starts here is negative. */
export function followsMinus(text: string, at: number): boolean {
  return matchesAt(AFTER_MINUS, text, at);
}

/** As `standsAlone`, in normalized text, where a part of a number is not mentioned: 5 is not in 3.5, -5 or 5,000. */
export function isMentionedAt(
  text: string,
  start: number,
  end: number,
  decimalSign: DecimalSign = ".",
): boolean {
  const { goesOnBefore, goesOnAfter } = NUMBER_EDGES[decimalSign];
  const found = text.slice(start, end);
  if (/^\d/.test(found)) {
    if (matchesAt(goesOnBefore, text, start)) return false;
    if (ONLY_A_NUMBER.test(found) && followsMinus(text, start)) return false;
  }
  if (!/\d$/.test(found)) return standsAlone(text, start, end);
  const hasZeros = found.includes(decimalSign) && matchesAt(ZEROS_OF_A_FRACTION, text, end);
  const last = hasZeros ? ZEROS_OF_A_FRACTION.lastIndex : end;
  return !matchesAt(goesOnAfter, text, last) && standsAlone(text, start, last);
}

/** A normalized term, and the same with its numbers written in the other usual ways: 1200 and 1,200, 5.50 and 5.5. */
export function numberSpellings(term: string): string[] {
  if (!/\d/.test(term)) return [term];
  const bare = term
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replace(/^(\p{Sc}?\d+)(?:\.0+|(\.\d*[1-9])0+)$/u, "$1$2");
  const grouped = bare.replace(/(?<![\w.,])[1-9]\d{3,14}(?!\d)/g, (digits) =>
    digits.replace(/\B(?=(?:\d{3})+$)/g, ","),
  );
  return [...new Set([term, bare, grouped])];
}

/** Both must be normalized already. */
export function mentions(text: string, term: string): boolean {
  if (term === "") return false;
  for (let at = text.indexOf(term); at !== -1; at = text.indexOf(term, at + 1)) {
    if (isMentionedAt(text, at, at + term.length)) return true;
  }
  return false;
}
