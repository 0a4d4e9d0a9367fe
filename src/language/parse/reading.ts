import type { Problem } from "../diagnostic.ts";
import { meaningsOf } from "../keywords/index.ts";
import { NOUN_OF_WORD, NOUNS } from "../nouns.ts";
import { ambiguityIn, queryOrQuestionIn } from "./ambiguity.ts";
import type { DeclaredNames } from "./declared-names.ts";
import { nestingProblem } from "./nesting.ts";
import { parseStatement } from "./parser.ts";
import type { Piece } from "./splits.ts";
import type { Statement } from "./syntax.ts";
import { KEYWORDS, Name, Numeral, retyped, spanOf, spelt, type Token, touches, wordOf } from "./tokens.ts";
import { toEnglishOrder } from "./word-order.ts";
import { type Word, wordsOf } from "./written-words.ts";

// The grammar knows only English keywords. This step decides which words of a statement are keywords, and
// gives each Chinese one the tokens of its English words, so that all later steps treat the two alike.

export interface Reading {
  tokens: Token[];
  /** The statement, or the index of the token at which the parser gave up. */
  parsed: Statement | number;
  problem?: Problem;
}

/** `progress` is how much was understood before the parser gave up, at the offset `stop`. */
type Attempt = Reading & { progress: number; stop: number };

/** A slip leaves the parser a few steps from a reading. A line of prose would otherwise be tried in thousands. */
const MOST_FAILURES = 80;

/** How many more readings may fail before the search ends. */
interface Patience {
  left: number;
}

export function readStatement(
  written: Token[],
  names: DeclaredNames,
  failures = MOST_FAILURES + written.length,
): Reading {
  const words = wordsOf(written, names);
  const patience = { left: failures };
  const choices = words.map(({ token, splits }) => ({ count: splits.length, offset: token.startOffset }));
  const { best, chosen } = improve(choices, (cuts) => readPieces(words, cuts, patience), patience);
  if (typeof best.parsed === "number") return best;
  const parsedWith = (cuts: number[]): Token[] | undefined => {
    const { parsed, tokens } = readPieces(words, cuts, { left: failures });
    return typeof parsed === "number" ? undefined : tokens;
  };
  return {
    ...best,
    problem: ambiguityIn(words, chosen, best.tokens, parsedWith) ?? queryOrQuestionIn(best.tokens),
  };
}

/**
 * Starts from the first choice everywhere. While the parser gives up, it takes the one change near that
 * place which gets furthest. Trying every combination would take time exponential in the statement.
 */
function improve(
  choices: { count: number; offset: number }[],
  attempt: (chosen: number[]) => Attempt,
  patience: Patience,
): { best: Attempt; chosen: number[] } {
  let state = { chosen: choices.map(() => 0), best: attempt(choices.map(() => 0)) };
  const goesOn = (): boolean => state.best.progress < Infinity && patience.left > 0;
  while (goesOn()) {
    const before = state;
    const stop = choices.findLastIndex(({ offset }) => offset <= before.best.stop);
    for (const index of [0, -1, 1, -2, 2, -3, 3].map((step) => stop + step)) {
      for (let choice = 0; choice < (choices[index]?.count ?? 0) && goesOn(); choice++) {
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
function readPieces(words: Word[], chosen: number[], patience: Patience): Attempt {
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
  const attempt = (picked: number[]): Attempt => {
    const tokens = toEnglishOrder(
      meanings.flatMap((each, index) => each[picked[index] ?? 0] ?? []).map((token) => ({ ...token })),
    );
    const problem = nestingProblem(tokens);
    if (problem) return { tokens, parsed: 0, problem, progress: Infinity, stop: 0 };
    const statement = parseStatement(tokens);
    const misread = tokens.findIndex((_, index) => isMisread(tokens, index, cutKeywords));
    const parsed = misread === -1 ? statement : misread;
    if (typeof parsed !== "number") return { tokens, parsed, progress: Infinity, stop: 0 };
    patience.left--;
    const understood = tokens.slice(0, parsed).filter(({ startOffset }) => !unknown.has(startOffset));
    const progress = understood.reduce((sum, { image }) => sum + image.length, 0);
    return { tokens, parsed, progress, stop: tokens[parsed]?.startOffset ?? Infinity };
  };
  return improve(choices, attempt, patience).best;
}

/** The grammar admits these so that the checker can explain them, but they show that a word was cut wrong. */
function isMisread(tokens: Token[], index: number, cutKeywords: Set<number>): boolean {
  const token = tokens[index] as Token;
  const isCut = cutKeywords.has(token.startOffset);
  // Any keyword fits where a name does, but a part of a word or of a keyword is no name.
  if (token.isName)
    return (
      token.tokenType !== Name &&
      (isCut || token.isContinuation === true || tokens[index + 1]?.isContinuation === true)
    );
  // 承诺词 is one name, as no list can choose among words.
  const noun =
    isCut &&
    tokens[index - 1]?.isName &&
    touches(tokens[index - 1], token) &&
    NOUN_OF_WORD.get(wordOf(token));
  return Boolean(noun && !NOUNS[noun].picks);
}

/** The tokens for each meaning of a piece. */
function tokensOf({ text, kind }: Piece, token: Token, isFirst: boolean): Token[][] {
  if (kind === "declared") return [[{ ...retyped(token, Name), isDeclared: true }]];
  if (kind !== "keyword") return [[retyped(token, kind === "number" ? Numeral : Name)]];
  const english = KEYWORDS.get(text.toLowerCase());
  if (english) return [[retyped(token, english)]];
  const continuation = { image: "", isContinuation: true, endOffset: spanOf(token).end - 1 };
  return meaningsOf(text, isFirst ? "start" : "inside").map((meaning) =>
    meaning
      .split(" ")
      .map((word, index) =>
        retyped({ ...token, isChinese: true, ...(index > 0 && continuation) }, spelt(word)),
      ),
  );
}
