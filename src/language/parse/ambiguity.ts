import { keywords } from "../../messages/mistakes/keywords.ts";
import type { Problem } from "../diagnostic.ts";
import { QUERY_OR_QUESTION } from "../keywords/keyword.ts";
import { leadOf } from "./declared-names.ts";
import { quote } from "./literals.ts";
import { hasNumber, rankOf, type Split } from "./splits.ts";
import { Name, spanOf, type Token, wordOf } from "./tokens.ts";
import type { Word } from "./written-words.ts";

/** The first word that parses just as well when it is cut elsewhere, with another meaning. */
export function ambiguityIn(
  words: Word[],
  chosen: number[],
  tokens: Token[],
  parsedWith: (chosen: number[]) => Token[] | undefined,
): Problem | undefined {
  const meaningOf = (read: Token[]): string =>
    read.map((token) => (token.isName ? token.image : wordOf(token))).join(" ");
  for (const [index, { token, splits, isField }] of words.entries()) {
    const split = splits[chosen[index] ?? 0];
    if (!split || (!isField && rankOf(split) < 0)) continue;
    const isRival = (other: Split): boolean =>
      isField ? mayEndField(other, split, words, index) : rankOf(other) === rankOf(split);
    const rival = splits.find((other, choice) => {
      const read = other !== split && isRival(other) && parsedWith(chosen.with(index, choice));
      return read && meaningOf(read) !== meaningOf(tokens);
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
  return endsClaim || !/\p{Script=Han}/u.test(other[0]?.text ?? "");
}

export function queryOrQuestionIn(tokens: Token[]): Problem | undefined {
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
