import { keywordAt, OPERATOR_WORDS } from "../keywords/index.ts";
import { BEATS_NAMES } from "../keywords/keyword.ts";
import { type DeclaredNames, leadOf } from "./declared-names.ts";
import { hasNumber, type Piece, type Split, splitsOf } from "./splits.ts";
import { isWord, Name, retyped, type Token, touches, wordOf } from "./tokens.ts";

/** A word as written, with the ways to read it. */
export interface Word {
  token: Token;
  /** Empty for a token that has only one reading. */
  splits: Split[];
  /** It names a field or a parameter, which no file declares. */
  isField: boolean;
}

const HAN = /\p{Script=Han}/u;
/** After these keywords come only the IDs of rules and intents, which are never cut. */
const BEFORE_IDS = /^(?:for|except|adjust|disable|intent|(?:\w+ )?rule)$/;

export function wordsOf(written: Token[], names: DeclaredNames): Word[] {
  const tokens = joinDecimals(written);
  const { lead, rest } = leadOf(tokens[0]);
  const idsFrom = lead === "question" || lead === "conversation" ? 2 : BEFORE_IDS.test(lead) ? 1 : Infinity;
  let inParameters = false;
  return tokens.map((token, index) => {
    const before = wordOf(tokens[index - 1]);
    inParameters = before === "same" || (inParameters && before !== "and" && before !== "or");
    const isField = before === "." || (inParameters && (before === "same" || before === ","));
    const word = (splits: Split[]): Word => ({ token, splits, isField });
    const text = token.image;
    if (!isWord(token)) return word([]);
    if (token.tokenType !== Name) {
      const mayBeName = !BEATS_NAMES.has(wordOf(token)) && (isField || names.has(text));
      return word(
        mayBeName && !isInOperator(tokens, index)
          ? [[{ text, kind: "declared" }], [{ text, kind: "keyword" }]]
          : [],
      );
    }
    if (!HAN.test(text) && !/^[a-z]+-\d/i.test(text)) {
      return word(names.has(text.normalize("NFC")) ? [[{ text, kind: "declared" }]] : []);
    }
    if (index === 0 && idsFrom === 1 && rest) {
      const keyword: Piece = { text: text.slice(0, -rest.length), kind: "keyword" };
      return word(splitsOf(rest, names, "field").map((split) => [keyword, ...split]));
    }
    const splits = splitsOf(text, names, index === 0 ? "start" : isField ? "field" : "inside");
    // No field is called 价格大于5. A line that starts in English may be older than such keywords.
    if (isField && tokens[0]?.tokenType === Name)
      splits.sort((a, b) => Number(hasNumber(b)) - Number(hasNumber(a)));
    return word(index >= idsFrom ? [[{ text, kind: "declared" }], ...splits] : splits);
  });
}

/** Such as the `first` of `is first`, which stays a keyword where a list has that name. */
function isInOperator(tokens: Token[], index: number): boolean {
  return [1, 2].some((back) => {
    const words = tokens.slice(Math.max(0, index - back), index + 2).map(wordOf);
    const keyword = keywordAt(words, 0, "inside");
    return keyword !== undefined && OPERATOR_WORDS.includes(keyword) && keyword.en.split(" ").length > back;
  });
}

/** The lexer cuts `大于0.5` at its point. */
function joinDecimals(written: Token[]): Token[] {
  const isChinese = written[0]?.tokenType === Name;
  const tokens: Token[] = [];
  for (const token of written) {
    const [whole, point] = tokens.slice(-2);
    const isDecimal =
      whole &&
      wordOf(point) === "." &&
      touches(whole, point) &&
      touches(point, token) &&
      /(?:^|[-\p{Script=Han}])\d+\.\d/u.test(`${whole.image}.${token.image[0]}`) &&
      (isChinese || wordOf(tokens.at(-3)) !== ".");
    if (isDecimal) tokens.splice(-2, 2, retyped({ ...whole, image: `${whole.image}.${token.image}` }, Name));
    else tokens.push(token);
  }
  return tokens;
}
