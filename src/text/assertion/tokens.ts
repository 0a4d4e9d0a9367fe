import { fold } from "../fold.ts";
import type { Stretch } from "../pattern.ts";
import { HAN, toSimplified } from "../scripts.ts";

/** A word, a number, a Chinese character or a sign. */
export interface Token extends Stretch {
  /** Folded, simplified and without apostrophes, so that `Can’t` and `cant` are alike. */
  word: string;
}

const LETTER = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{M}])`;
const TOKEN = new RegExp(
  String.raw`[Nn]o\.(?= ?\d)|\d+(?:[.:]\d+|,\d{3}(?!\d))*|${LETTER}+(?:['’]${LETTER}+)?|\p{sc=Han}|[—–]+|(?<= )-+(?= )|[,，、;；:：?？()（）/-]|(?<=\p{sc=Han})[ \u3000]+(?=\p{sc=Han})`,
  "gu",
);

/** The tokens of a text. A blank between Chinese characters is read as a comma, and a dash as a semicolon. */
export function tokensOf(text: string, offset = 0): Token[] {
  return [...toSimplified(text).matchAll(TOKEN)].map(({ 0: written, index }) => {
    const isDash = /^[—–-]/.test(written) && text[index - 1] === " ";
    const word = isDash || written.startsWith("—") ? ";" : fold(written).replace(/['’]/, "").trim() || ",";
    return { word, start: offset + index, end: offset + index + written.length };
  });
}

export function isChinese(token: Token | undefined): boolean {
  return token !== undefined && HAN.test(token.word);
}

/** Whether a clause ends at this token. Past either end of a sentence there is none. */
export function isBorder(token: Token | undefined): boolean {
  return token === undefined || ",;:?()".includes(token.word);
}
