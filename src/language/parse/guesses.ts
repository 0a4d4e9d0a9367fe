import { syntaxMistakes } from "../../messages/mistakes/syntax.ts";
import { nearest } from "../../text/nearest.ts";
import { didYouMean, type Problem } from "../diagnostic.ts";
import { CHINESE_SPELLINGS, meaningsOf, spellIn } from "../keywords/index.ts";
import { quote } from "./literals.ts";
import { isWord, KEYWORDS, languageOf, Name, Numeral, Stray, type Token, touches, wordOf } from "./tokens.ts";

/** What people type from other languages, or from plain English. */
const INSTEAD = new Map(
  Object.entries({
    "=": "is",
    "＝": "is",
    "==": "is",
    "!=": "is not",
    "！=": "is not",
    "≠": "is not",
    "=<": "<=",
    "≤": "<=",
    "=>": ">=",
    "≥": ">=",
    "&&": "and",
    "||": "or",
    "!": "not",
    "。": ".",
    ";": ",",
    "；": ",",
    equals: "is",
    are: "is",
    includes: "contains",
    has: "contains",
    begins: "starts",
    if: "when",
    must: "require",
    all: "every",
    each: "every",
    "not contains": "does not contain",
    "not mentions": "does not mention",
    "not matches": "does not match",
    "doesn ' t": "does not",
    "doesn ’ t": "does not",
    "isn ' t": "is not",
    "isn ’ t": "is not",
    "is at most": "<=",
    "is at least": ">=",
    "is less than": "<",
    "is more than": ">",
    "is greater than": ">",
    "length of": "count of characters in",
    "number of": "count of",
    和: "and",
    与: "and",
    以及: "and",
    但: "and",
    但是: "and",
    有: "contains",
    说: "mentions",
    没有: "does not contain",
  }),
);

const LONGEST_SLIP = 20;
const NEEDLESS_SIGN = /^[.。,，;；:：=＝*•-]$/;

export interface Guess {
  /** The tokens from `from` up to `to` were meant to be `text`. */
  from: number;
  to: number;
  text: string;
  said: Omit<Problem, "at">;
}

/** What may have been meant around the place where parsing stopped, the likeliest first. */
export function* guesses(tokens: Token[], stoppedAt: number): Generator<Guess> {
  // A gate looks ahead and a name may be any word, so the slip can lie on either side.
  const places = [0, -1, 1, 2, 3, -2, -3].map((step) => stoppedAt + step).filter((at) => tokens[at]);
  for (const from of places) {
    for (let to = from + 1; to <= Math.min(from + 3, tokens.length); to++) {
      const instead = INSTEAD.get(tokensText(tokens.slice(from, to), " ").toLowerCase());
      if (instead) yield replacing(tokens, from, to, instead);
    }
  }
  for (const from of places) {
    const token = tokens[from] as Token;
    if (/^[=＝]$/.test(token.image)) yield replacing(tokens, from, from + 1, ":");
    if (token.isChinese) continue;
    if (/\p{Script=Han}/u.test(token.image) && isWord(token)) yield* nearChineseKeywords(tokens, from);
    else if (isWord(token)) yield* nearKeywords(token).map((word) => replacing(tokens, from, from + 1, word));
    else if (from === stoppedAt && NEEDLESS_SIGN.test(token.image) && isLoose(tokens, from)) {
      const message = syntaxMistakes.needlessSign({ sign: token.image });
      const said = { code: "unknown-sign", message, fix: syntaxMistakes.remove(), replacement: "" };
      yield { from, to: from + 1, text: "", said };
    }
  }
  yield* unquoted(tokens, stoppedAt);
}

function replacing(tokens: Token[], from: number, to: number, text: string, spelling?: string): Guess {
  const code = isWord(tokens[from]) ? "unknown-word" : "unknown-sign";
  const message = syntaxMistakes.notUnderstood({ text: tokensText(tokens.slice(from, to)) });
  const meant = spellIn(languageOf(tokens), text, from === 0 ? "start" : "inside");
  return { from, to, text, said: { code, message, ...didYouMean(spelling ?? meant) } };
}

/** Taking it out joins no two tokens into one. */
function isLoose(tokens: Token[], at: number): boolean {
  return (
    tokens[at - 1]?.isChinese || !touches(tokens[at - 1], tokens[at]) || !touches(tokens[at], tokens[at + 1])
  );
}

function tokensText(tokens: Token[], tight = ""): string {
  const gap = (index: number): string => (touches(tokens[index - 1], tokens[index]) ? tight : " ");
  return tokens.map(({ image }, index) => (index > 0 ? gap(index) : "") + image).join("");
}

function nearKeywords({ image }: Token): string[] {
  if (image.length > LONGEST_SLIP) return [];
  const candidates = new Set(KEYWORDS.keys());
  candidates.delete(image.toLowerCase());
  const near: string[] = [];
  for (let word = nearest(image, candidates); word && near.length < 4; word = nearest(image, candidates)) {
    near.push(word);
    candidates.delete(word);
  }
  return near;
}

/** An input method's slip is a character of the same sound, so one character may differ, or be missing or spare. */
function* nearChineseKeywords(tokens: Token[], at: number): Generator<Guess> {
  const { image } = tokens[at] as Token;
  const shared = (spelling: string): number =>
    [...spelling].filter((character) => image.includes(character)).length;
  const near = CHINESE_SPELLINGS.filter(
    (spelling) => shared(spelling) >= Math.max(2, spelling.length, image.length) - 1,
  );
  for (const spelling of near.sort((a, b) => shared(b) - shared(a))) {
    for (const meaning of meaningsOf(spelling, at === 0 ? "start" : "inside"))
      yield replacing(tokens, at, at + 1, meaning, spelling);
  }
}

/** Text in the wrong quotes, or words or a date with none. */
function* unquoted(tokens: Token[], stoppedAt: number): Generator<Guess> {
  const guess = (from: number, to: number, value = tokensText(tokens.slice(from, to))): Guess => {
    const text = quote(value);
    const said = { code: "unquoted-text", message: syntaxMistakes.unquoted(), ...didYouMean(text) };
    return { from, to, text, said };
  };
  const [before, token] = [tokens[stoppedAt - 1], tokens[stoppedAt]];
  if (token?.tokenType === Stray && /^['‘’『《【＂”]./.test(token.image)) {
    yield guess(stoppedAt, stoppedAt + 1, token.image.slice(1, -1));
  }
  const isPlain = (next: Token | undefined): boolean =>
    (isWord(next) || next?.tokenType === Numeral) && !["and", "or"].includes(wordOf(next));
  if (!isPlain(token)) return;
  let to = stoppedAt + 1;
  while (isPlain(tokens[to])) to++;
  yield guess(stoppedAt, to);
  if (before?.tokenType === Name || (isPlain(before) && touches(before, token)))
    yield guess(stoppedAt - 1, to);
}
