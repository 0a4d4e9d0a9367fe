import type { TokenType } from "chevrotain";
import { keywords } from "../../messages/mistakes/keywords.ts";
import type { Problem } from "../diagnostic.ts";
import { keywordAt, meaningsOf, OPERATOR_WORDS } from "../keywords/index.ts";
import { BEATS_NAMES, QUERY_OR_QUESTION } from "../keywords/keyword.ts";
import { type DeclaredNames, leadOf } from "./declared-names.ts";
import { quote } from "./literals.ts";
import { nestingProblem } from "./nesting.ts";
import { parseStatement } from "./parser.ts";
import { type Piece, rankOf, type Split, splitsOf } from "./splits.ts";
import type { Statement } from "./syntax.ts";
import { isWord, KEYWORDS, Name, Numeral, spanOf, spelt, type Token, touches, wordOf } from "./tokens.ts";
import { toEnglishOrder } from "./word-order.ts";

// The grammar knows only English keywords. This step decides which words of a statement are keywords, and
// gives each Chinese one the tokens of its English words, so that all later steps treat the two alike.

export interface Reading {
  tokens: Token[];
  /** The statement, or the index of the token at which the parser gave up. */
  parsed: Statement | number;
  problem?: Problem;
}

/** A word as written, with the ways to read it. */
interface Word {
  token: Token;
  /** Empty for a token that has only one reading. */
  splits: Split[];
  isField: boolean;
}

/** `progress` is how much was understood before the parser gave up, at the offset `stop`. */
type Attempt = Reading & { progress: number; stop: number };

const HAN = /\p{Script=Han}/u;
/** After these keywords come only the IDs of rules and intents, which are never cut. */
const BEFORE_IDS = /^(?:for|except|adjust|disable|intent|(?:\w+ )?rule)$/;
const MOST_CORRECTIONS = 16;

export function readStatement(written: Token[], names: DeclaredNames): Reading {
  const words = wordsOf(joinDecimals(written), names);
  const attempt = (chosen: number[]): Attempt => readPieces(words, chosen);
  const choices = words.map(({ token, splits }) => ({ count: splits.length, offset: token.startOffset }));
  const { best, chosen } = improve(choices, attempt);
  if (typeof best.parsed === "number") return best;
  return { ...best, problem: ambiguityIn(words, chosen, best) ?? queryOrQuestionIn(best.tokens) };
}

function wordsOf(tokens: Token[], names: DeclaredNames): Word[] {
  const { lead, rest } = leadOf(tokens[0]);
  const idsFrom = lead === "question" || lead === "conversation" ? 2 : BEFORE_IDS.test(lead) ? 1 : Infinity;
  return tokens.map((token, index) => {
    const isField = wordOf(tokens[index - 1]) === ".";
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
    if (!HAN.test(text) && !/^[a-z]+-\d/i.test(text)) return word([]);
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
    if (isDecimal) tokens.splice(-2, 2, typed({ ...whole, image: `${whole.image}.${token.image}` }, Name));
    else tokens.push(token);
  }
  return tokens;
}

/**
 * Starts from the first choice everywhere. While the parser gives up, it takes the one change near that
 * place which gets furthest. Trying every combination would take time exponential in the statement.
 */
function improve(
  choices: { count: number; offset: number }[],
  attempt: (chosen: number[]) => Attempt,
): { best: Attempt; chosen: number[] } {
  let state = { chosen: choices.map(() => 0), best: attempt(choices.map(() => 0)) };
  for (let round = 0; round < MOST_CORRECTIONS && state.best.progress < Infinity; round++) {
    const before = state;
    const stop = choices.findLastIndex(({ offset }) => offset <= before.best.stop);
    for (const index of [0, -1, 1, -2, 2, -3, 3].map((step) => stop + step)) {
      for (
        let choice = 0;
        choice < (choices[index]?.count ?? 0) && state.best.progress < Infinity;
        choice++
      ) {
        if (choice === before.chosen[index]) continue;
        const chosen = before.chosen.with(index, choice);
        const best = attempt(chosen);
        if (best.progress > state.best.progress) state = { best, chosen };
      }
    }
    if (state === before) break;
  }
  return state;
}

/** With each word cut as chosen, finds the meaning of each keyword that has several. */
function readPieces(words: Word[], chosen: number[]): Attempt {
  const unknown = new Set<number>();
  const cutKeywords = new Set<number>();
  const meanings = words.flatMap(({ token, splits }, index): Token[][][] => {
    const split = splits[chosen[index] ?? 0];
    let offset = token.startOffset;
    return (
      split?.map((piece, place) => {
        const start = offset;
        offset += piece.text.length;
        if (piece.kind === "unknown") unknown.add(start);
        if (piece.kind === "keyword" && split.length > 1) cutKeywords.add(start);
        return tokensOf(piece, { ...token, image: piece.text, startOffset: start }, index + place === 0);
      }) ?? [[[token]]]
    );
  });
  const choices = meanings.map((each) => ({ count: each.length, offset: each[0]?.[0]?.startOffset ?? 0 }));
  return improve(choices, (picked) => {
    const tokens = toEnglishOrder(
      meanings.flatMap((each, index) => each[picked[index] ?? 0] ?? []).map((token) => ({ ...token })),
    );
    const problem = nestingProblem(tokens);
    if (problem) return { tokens, parsed: 0, problem, progress: Infinity, stop: 0 };
    const statement = parseStatement(tokens);
    // Any keyword fits where a name does, but a part of a word or of a keyword is no name.
    const misread = tokens.findIndex(
      (token, index) =>
        token.isName &&
        token.tokenType !== Name &&
        (cutKeywords.has(token.startOffset) || token.isContinuation || tokens[index + 1]?.isContinuation),
    );
    const parsed = misread === -1 ? statement : misread;
    if (typeof parsed !== "number") return { tokens, parsed, progress: Infinity, stop: 0 };
    const understood = tokens.slice(0, parsed).filter(({ startOffset }) => !unknown.has(startOffset));
    const progress = understood.reduce((sum, { image }) => sum + image.length, 0);
    return { tokens, parsed, progress, stop: tokens[parsed]?.startOffset ?? Infinity };
  }).best;
}

/** The tokens for each meaning of a piece. */
function tokensOf({ text, kind }: Piece, token: Token, isFirst: boolean): Token[][] {
  if (kind !== "keyword") return [[typed(token, kind === "number" ? Numeral : Name)]];
  const english = KEYWORDS.get(text.toLowerCase());
  if (english) return [[typed(token, english)]];
  const continuation = { image: "", isContinuation: true, endOffset: spanOf(token).end - 1 };
  return meaningsOf(text, isFirst ? "start" : "inside").map((meaning) =>
    meaning
      .split(" ")
      .map((word, index) =>
        typed({ ...token, isChinese: true, ...(index > 0 && continuation) }, spelt(word)),
      ),
  );
}

function typed(token: Token, tokenType: TokenType): Token {
  return { ...token, tokenType, tokenTypeIdx: tokenType.tokenTypeIdx as number };
}

/** A word that parses just as well when it is cut elsewhere, with another meaning. */
function ambiguityIn(words: Word[], chosen: number[], best: Attempt): Problem | undefined {
  const meaningOf = ({ tokens }: Reading): string =>
    tokens.map((token) => (token.isName ? token.image : wordOf(token))).join(" ");
  for (const [index, { token, splits, isField }] of words.entries()) {
    const split = splits[chosen[index] ?? 0];
    if (!split || splits.length === 1 || (!isField && rankOf(split) < 0)) continue;
    const isRival = (other: Split): boolean =>
      isField ? mayEndField(other, split, words, index) : rankOf(other) === rankOf(split);
    const rival = splits.find((other, choice) => {
      const reading = other !== split && isRival(other) && readPieces(words, chosen.with(index, choice));
      return reading && typeof reading.parsed !== "number" && meaningOf(reading) !== meaningOf(best);
    });
    if (!rival) continue;
    const [one = "", other = ""] = [split, rival].map((pieces) =>
      pieces.length > 1 ? pieces.map(({ text }) => text).join(" ") : quote(token.image),
    );
    return {
      code: "ambiguous-words",
      at: spanOf(token),
      message: keywords.ambiguous({ text: token.image }),
      fix: keywords.addBlank({ one, other }),
    };
  }
  return undefined;
}

/** Fields are not declared, so `价格为空` may be one. A field that a test follows is taken whole. */
function mayEndField(other: Split, split: Split, words: Word[], index: number): boolean {
  if (split.length > 1) return hasNumber(other) || !hasNumber(split);
  if (words[0]?.token.tokenType !== Name || other.length === 1) return false;
  const endsClaim = ["", ")", "and", "or"].includes(leadOf(words[index + 1]?.token).lead);
  return endsClaim || !HAN.test(other[0]?.text ?? "");
}

function hasNumber(split: Split): boolean {
  return split.some(({ kind }) => kind === "number");
}

function queryOrQuestionIn(tokens: Token[]): Problem | undefined {
  const token = tokens.find(
    ({ image, isChinese, isName }) => image === QUERY_OR_QUESTION && isChinese && !isName,
  );
  return (
    token && {
      code: "query-or-question",
      at: spanOf(token),
      message: keywords.queryOrQuestion(),
      fix: keywords.chooseQueryOrQuestion(),
    }
  );
}
