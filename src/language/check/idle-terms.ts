// Terms and paths that are well formed, but will not find what their owner means.

import { idleRules as said } from "../../messages/mistakes/idle-rules.ts";
import { literalMistakes } from "../../messages/mistakes/literals.ts";
import { phraseMistakes } from "../../messages/mistakes/phrases.ts";
import { isExpression, type Range, type Term } from "../../model/expression.ts";
import { headOf, isPlural, originOf, selectionOf } from "../../model/expression-shape.ts";
import { canonicalJson } from "../../model/json.ts";
import type { Problem } from "../diagnostic.ts";
import { quote } from "../parse/literals.ts";
import type { Scope } from "./scope.ts";

type Warning = Omit<Problem, "at"> | undefined;

/** Quote marks of two kinds that do not pair off, or three terms with Chinese list commas. */
const UNPAIRED = /^[^"“”]*["”] ?[,，、] ?["“]|、[^、]*、/;
const SEPARATOR = /\s*[,，、;；/／|｜]\s*/;
const LISTS = [
  /^\p{sc=Han}{2,6}(?:\s*[,，、;；/／|｜]\s*\p{sc=Han}{2,6})+$/u,
  // A comma with a blank after it is ordinary English, unless it parts three single words.
  /^[a-z]{3,}(?:(?:[,，、;]|\s*\|\s*)[a-z]{3,})+$/i,
  /^[a-z]{3,}(?:, [a-z]{3,}){2,}$/i,
  /^(?!(?:application|text|image|audio|video)\/)[a-z]{5,}(?: ?\/ ?[a-z]{5,})+$/i,
];
/** A comma after one of these belongs to the phrase, as in `您好，医生`. */
const COURTESY =
  /^(?:[你您]好|很?抱歉|对不起|不好意思|好的|是的|当然|谢谢|感谢|放心|没问题|亲爱的|首先|总之)[,，]/;
/** One star by a letter. Two in a row are Markdown, and one between digits is a sum. */
const WILDCARD = /\p{L}\.?\*(?!\*)|(?<!\*)\*\p{L}/u;
const DOTS = /^([^.…]*\p{L}) ?(?:…{1,2}|\.{3,6}) ?(\p{L}[^.…]*)$/u;

export function warningOfText(text: string): Warning {
  const isList = !COURTESY.test(text) && LISTS.some((list) => list.test(text));
  if (isList || UNPAIRED.test(text)) {
    const replacement = isList ? { replacement: text.split(SEPARATOR).map(quote).join(", ") } : {};
    const [message, fix] = [literalMistakes.readAsOne(), literalMistakes.quoteEach()];
    return { code: "several-terms", message, fix, ...replacement, warning: true };
  }
  const [, before, after] = DOTS.exec(text) ?? [];
  if (before && after) {
    const fix = said.writeThen({ first: quote(before), second: quote(after) });
    return { code: "wildcard", message: phraseMistakes.dotsAreNoGap(), fix, warning: true };
  }
  if (!WILDCARD.test(text) || text.includes("**")) return undefined;
  const word = text.replace(/^\.?\*|\.?\*$/g, "");
  const [first = "", ...rest] = word.split(/\s*\.?\*\s*/).map(quote);
  const fix =
    rest.length > 0 ? said.writeThen({ first, second: rest[0] ?? "" }) : said.dropStar({ word: first });
  return { code: "wildcard", message: said.starIsNoWildcard(), fix, warning: true };
}

/** A path goes through a list by itself, so a number in it is read as the name of a field. */
export function warningOfKey(key: string): Warning {
  if (!/^\d{1,2}$/.test(key)) return undefined;
  return {
    code: "index-in-path",
    message: said.numberInPath({ key }),
    fix: said.dropNumber(),
    warning: true,
  };
}

export function warningOfComparison(subject: Range, term: Term, scope: Scope): Warning {
  const [tested, other] = [selectionOf(subject), isExpression(term) ? selectionOf(term) : undefined];
  if (!tested || !other) return undefined;
  const isSame =
    headOf(other).kind === "tested"
      ? canonicalJson(originOf(other, scope.bound, tested)) === canonicalJson(originOf(tested, scope.bound))
      : !isPlural(tested) && canonicalJson(other) === canonicalJson(tested);
  if (!isSame) return undefined;
  return {
    code: "self-comparison",
    message: said.comparedWithItself(),
    fix: said.compareWithOther(),
    warning: true,
  };
}
