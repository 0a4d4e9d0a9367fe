import { fold } from "../fold.ts";
import { matchesIn } from "../matches-at.ts";
import type { Stretch } from "../pattern.ts";
import { HAN, toSimplified } from "../scripts.ts";

/** A word, a number, a Chinese character or a sign. */
export interface Token extends Stretch {
  /** Folded, simplified and without apostrophes, so that `Can’t` and `cant` are alike. */
  word: string;
}

const LETTER = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{M}])`;
/** Most Chinese characters. They need no folding, and are found sooner by their range than by their script. */
const COMMON_HAN = /[\u4e00-\u9fa5]/;
const TOKEN = new RegExp(
  String.raw`${COMMON_HAN.source}|[Nn]o\.(?= ?\d)|\d+(?:[.:]\d+|,\d{3}(?!\d))*|${LETTER}+(?:['’]${LETTER}+)?|\p{sc=Han}|[—–]+|(?<= )-+(?= )|[,，、;；:：?？()（）/-]|(?<=\p{sc=Han})[ \u3000]+(?=\p{sc=Han})`,
  "gu",
);

/** The tokens of a text. A blank between Chinese characters is read as a comma, and a dash as a semicolon. */
export function tokensOf(text: string, offset = 0): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, index } of matchesIn(TOKEN, toSimplified(text))) {
    const word = COMMON_HAN.test(written) ? written : wordOf(written, text[index - 1]);
    tokens.push({ word, start: offset + index, end: offset + index + written.length });
  }
  return tokens;
}

function wordOf(written: string, before: string | undefined): string {
  const isDash = written.startsWith("—") || (/^[–-]/.test(written) && before === " ");
  return isDash ? ";" : fold(written).replace(/['’]/, "").trim() || ",";
}

export function isChinese(token: Token | undefined): boolean {
  return token !== undefined && HAN.test(token.word);
}

/** Whether a clause ends at this token. Past either end of a sentence there is none. */
export function isBorder(token: Token | undefined): boolean {
  return token === undefined || ",;:?()".includes(token.word);
}
