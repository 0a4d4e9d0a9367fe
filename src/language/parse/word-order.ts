import { NOUN_OF_WORD, NOUNS } from "../nouns.ts";
import { Name, spelt, type Token, wordOf } from "./tokens.ts";

// Chinese says `回答 中的 链接` for `link in answer`, and `卡片 数量` for `count of cards`. The grammar
// knows only the English order, so the tokens are moved.

/** The Chinese spellings that keep the English order, for the few conditions that the other cannot say. */
export const IN_ENGLISH_ORDER: Record<string, string> = { "count of": "计数", in: "位于" };

const IN_VALUES = new Set(["NAME", "STRING", "NUMBER", "PATTERN", ",", ".", "earlier", "previous", "types"]);
const IN_PHRASES = new Set(["then", "near", "within", "a", "forms", "amount", "except"]);

export function toEnglishOrder(written: Token[]): Token[] {
  const tokens = [...written];
  for (let at = 1; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (!token.isChinese || token.isContinuation || Object.values(IN_ENGLISH_ORDER).includes(token.image))
      continue;
    if (wordOf(token) === "in") at = swapAround(tokens, at) - 1;
    else if (wordOf(token) === "count") {
      const start = startOfSelection(tokens, at);
      tokens.splice(start, 0, ...tokens.splice(at, 2));
      at++;
    } else if (isPieceAfterText(tokens, at)) {
      // `回答字数` leaves out the 的 of `回答的字数`.
      tokens.splice(at, 0, { ...token, ...impliedIn(token) });
      at = swapAround(tokens, at) - 1;
    }
  }
  return tokens;
}

/** The tokens of a parsed statement, in the order in which Chinese says them. */
export function toChineseOrder(parsed: Token[]): Token[] {
  const tokens = [...parsed];
  const isKeyword = (at: number, word: string): boolean => wordOf(tokens[at]) === word && !tokens[at]?.isName;
  for (let at = tokens.length - 1; at > 0; at--) {
    if (!isKeyword(at, "count") || !isKeyword(at + 1, "of")) continue;
    const end = endOfSelection(tokens, at + 2);
    tokens.splice(end - 2, 0, ...tokens.splice(at, 2));
  }
  for (let at = 1; at < tokens.length; at++) if (isKeyword(at, "in")) at = swapAround(tokens, at) - 1;
  return tokens;
}

function impliedIn({ startOffset }: Token): Partial<Token> {
  const tokenType = spelt("in");
  return {
    tokenType,
    tokenTypeIdx: tokenType.tokenTypeIdx,
    image: "",
    isContinuation: true,
    endOffset: startOffset,
  };
}

function isPieceAfterText(tokens: Token[], at: number): boolean {
  const kindAt = (index: number): string | undefined => {
    const noun = tokens[index]?.isChinese && NOUN_OF_WORD.get(wordOf(tokens[index]));
    return noun ? NOUNS[noun].kind : undefined;
  };
  return kindAt(at) === "piece" && kindAt(at - 1) === "text";
}

/** Exchanges the values on the two sides of a token, and gives the index after them. */
function swapAround(tokens: Token[], at: number): number {
  const [start, end] = [startOfValues(tokens, at), endOfValues(tokens, at + 1)];
  tokens.splice(
    start,
    end - start,
    ...tokens.slice(at + 1, end),
    tokens[at] as Token,
    ...tokens.slice(start, at),
  );
  return end;
}

function isInValues(tokens: Token[], at: number): boolean {
  const token = tokens[at];
  if (!token || at === 0) return false;
  const isName = token.isName || token.tokenType === Name || wordOf(tokens[at - 1]) === ".";
  return isName || IN_VALUES.has(wordOf(token)) || NOUN_OF_WORD.has(wordOf(token)) || isInPhrase(tokens, at);
}

function isInPhrase(tokens: Token[], at: number): boolean {
  const word = wordOf(tokens[at]);
  if (word === "of") return IN_PHRASES.has(wordOf(tokens[at - 1]));
  if (word !== "(" && word !== ")") return IN_PHRASES.has(word);
  // Brackets hold terms, and no condition or sum, where nothing else is in them.
  const partner = partnerOf(tokens, at, word === "(" ? 1 : -1);
  const [open, close] = [Math.min(at, partner), Math.max(at, partner)];
  const isOfTerm = (token: Token): boolean =>
    token.isName ||
    IN_PHRASES.has(wordOf(token)) ||
    /^(?:NAME|STRING|NUMBER|PATTERN|[,()]|of|(?:word|sentence|number)s?)$/.test(wordOf(token));
  return (
    open < close && wordOf(tokens[open - 1]) !== "where" && tokens.slice(open + 1, close).every(isOfTerm)
  );
}

function startOfValues(tokens: Token[], end: number): number {
  let start = end;
  while (isInValues(tokens, start - 1)) start--;
  return wordOf(tokens[start]) === "," ? start + 1 : start;
}

function endOfValues(tokens: Token[], start: number): number {
  let end = start;
  while (isInValues(tokens, end)) end++;
  return end;
}

function startOfSelection(tokens: Token[], end: number): number {
  const opener = wordOf(tokens[end - 1]) === ")" ? partnerOf(tokens, end - 1, -1) : end;
  const start = startOfValues(tokens, wordOf(tokens[opener - 1]) === "where" ? opener - 1 : end);
  return wordOf(tokens[start - 1]) === "in" ? startOfValues(tokens, start - 1) : start;
}

function endOfSelection(tokens: Token[], start: number): number {
  let end = endOfValues(tokens, start);
  if (wordOf(tokens[end]) === "in") end = endOfValues(tokens, end + 1);
  return wordOf(tokens[end]) === "where" ? partnerOf(tokens, end + 1, 1) + 1 : end;
}

/** The index of the bracket that pairs with this one. */
function partnerOf(tokens: Token[], bracket: number, step: 1 | -1): number {
  let depth = 0;
  for (let at = bracket; tokens[at]; at += step) {
    depth += wordOf(tokens[at]) === "(" ? 1 : wordOf(tokens[at]) === ")" ? -1 : 0;
    if (depth === 0) return at;
  }
  return bracket;
}
