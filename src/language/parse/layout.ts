import type { Language } from "../../model/language.ts";
import {
  inWrittenOrder,
  isWord,
  languageOf,
  Numeral,
  Pattern,
  Quoted,
  type Token,
  touches,
  wordOf,
} from "./tokens.ts";

const WIDE_SIGNS: Record<string, string> = { ",": "、", ":": "：" };
const TIGHT_BEFORE = new Set([",", ":", ")", "."]);
const TIGHT_AFTER = new Set(["(", "."]);

/** A parsed token in the one layout: keywords in lower case, signs, digits and quote marks in ASCII. */
export function spelling(token: Token): string {
  const { tokenType, image } = token;
  if (tokenType === Numeral) return image.normalize("NFKC");
  if (tokenType === Quoted) return image.replace(/^[“「]([^"]*)[”」]$/, '"$1"');
  // Text copied from a web page or a chat has no-break spaces that look like plain ones.
  if (tokenType === Pattern) return image.replaceAll("\u00a0", " ");
  return token.isName || token.isChinese ? image : wordOf(token);
}

/** A token's spelling with the blank, if any, that parts it from the one before. */
export function spellingAfter(
  before: Token | undefined,
  token: Token,
  language: Language,
  spelt = spelling(token),
): string {
  const isWide = (each: Token): boolean => language === "zh" && Object.hasOwn(WIDE_SIGNS, wordOf(each));
  if (isWide(token)) return WIDE_SIGNS[wordOf(token)] as string;
  const isLookup = wordOf(token) === "(" && before?.isName;
  if (
    !before ||
    isLookup ||
    isWide(before) ||
    TIGHT_BEFORE.has(wordOf(token)) ||
    TIGHT_AFTER.has(wordOf(before))
  )
    return spelt;
  // Words written with no blank stay so: a blank could cut a name that another file declares.
  const isInWord = (each: Token): boolean => isWord(each) || each.tokenType === Numeral;
  const isOneWord = language === "zh" && touches(before, token) && isInWord(before) && isInWord(token);
  return isOneWord ? spelt : ` ${spelt}`;
}

/** Parsed tokens on one line. */
export function layOut(tokens: Token[]): string {
  const language = languageOf(tokens);
  return inWrittenOrder(tokens)
    .map((token, index, all) => spellingAfter(all[index - 1], token, language))
    .join("");
}
