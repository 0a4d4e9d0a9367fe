import { operandMistakes as said } from "../../messages/mistakes/operands.ts";
import type { Expression, Term } from "../../model/expression.ts";
import { binderOf, countedApart, maySpread, selectionOf } from "../../model/expression-shape.ts";
import type { ListName } from "../../model/phrase.ts";
import { typesOf } from "../../model/value-types.ts";
import { nearest } from "../../text/nearest.ts";
import { didYouMean } from "../diagnostic.ts";
import { quotedKeyword } from "../keywords/index.ts";
import { NOUN_OF_WORD, NOUNS } from "../nouns.ts";
import { quote } from "../parse/literals.ts";
import type { CountNode, SelectionNode, TermNode } from "../parse/syntax.ts";
import { isWord, Numeral, type Token, wordOf } from "../parse/tokens.ts";
import { complain } from "./context.ts";
import { checkLet, isLet } from "./lets.ts";
import { checkLiteral } from "./literals.ts";
import { nameOf } from "./names.ts";
import { checkTextTerm, missingUnits, type PhraseContext, refuseValue } from "./phrases.ts";
import type { Scope } from "./scope.ts";
import { checkRange, checkSelection } from "./selections.ts";
import { checkValue } from "./values.ts";

/** `keywords` are those that could have stood in the term's place, in case it is one of them misspelt. */
export function checkTerm(node: TermNode, scope: Scope, keywords: string[] = []): Term {
  if (node.kind === "token") {
    if (isLet(node.token, scope) || (scope.isUnused && node.token.isDeclared && !scope.lists.has(node.token)))
      return checkValue(node, scope);
    return isWord(node.token) ? checkListName(node.token, scope, keywords) : checkLiteral(node.token, scope);
  }
  if (isPhraseNode(node, scope)) return checkTextTerm(node, phraseContextOf(scope));
  if (node.kind !== "selection" || node.tokens.length > 1) return checkValue(node, scope);
  if (NOUNS[node.noun].kind !== "text" && !binderOf(node.noun, scope.bound)) {
    node.word.isName = true;
    return checkListName(node.word, scope, keywords);
  }
  warnIfList(node.word, scope);
  return checkSelection(node, scope);
}

/** Brackets hold a value, as in `(price + 5) * 2`, unless they hold several terms or a phrase. */
function isPhraseNode(node: TermNode, scope: Scope): boolean {
  if (node.kind !== "group") return ["linked", "forms", "amount", "any number"].includes(node.kind);
  const [only] = node.terms as [TermNode];
  if (node.terms.length > 1 || node.except?.length) return true;
  if (only.kind !== "token") return isPhraseNode(only, scope);
  return isWord(only.token) ? !isLet(only.token, scope) : only.token.tokenType !== Numeral;
}

export function phraseContextOf(scope: Scope): PhraseContext {
  return {
    source: scope.source,
    lists: scope.wordLists,
    named(token) {
      if (isLet(token, scope)) checkLet(token, scope);
      else if (scope.lists.has(token) || !NOUN_OF_WORD.has(wordOf(token)))
        return checkListName(token, scope, []);
      return refuseValue([token], scope);
    },
  };
}

function checkListName(token: Token, scope: Scope, keywords: string[]): ListName {
  const keyword = nearest(token.image, [
    ...keywords,
    ...(scope.values?.lets.keys() ?? []),
    "reference",
    "query",
    "answer",
  ]);
  const text = quote(token.image);
  const otherwise = keyword ? didYouMean(keyword) : { fix: said.quoteWord({ text }), replacement: text };
  scope.lists.find(token, scope.source, missingUnits(token, scope.wordLists) ?? otherwise);
  return { kind: "list", name: nameOf(token) };
}

/** Where a keyword and a list's name both fit, the keyword wins. */
export function warnIfList(token: Token, scope: Scope): void {
  if (token.isChinese || !scope.lists.use(token)) return;
  complain(scope, token, {
    code: "keyword-wins",
    message: said.keywordWins({ word: token.image }),
    fix: said.renameList(),
    warning: true,
  });
}

export function checkCount(node: CountNode, scope: Scope): Expression {
  const { terms, of: written } = withTermsApart(node, scope);
  const of = checkRange(written, scope, terms.length === 0);
  if (terms.length > 0)
    return countedApart({ kind: "occurrences", of, terms: terms.map((term) => checkTerm(term, scope)) });
  if (written.within) warnIfList(written.word, scope);
  const counted = selectionOf(of);
  if (counted && !maySpread(counted) && typesOf(counted).length > 0) {
    const [message, fix] = [
      said.onlyOneToCount({ noun: written.isNamed ? written.word.image : quotedKeyword(written.noun) }),
      said.sayWhatToCount({ noun: written.word.image }),
    ];
    complain(scope, written.tokens, { code: "misfit", message, fix });
  }
  return countedApart({ kind: "count", of });
}

/** `count of query in answer` parses like `count of words in answer`, but counts a term. */
function withTermsApart(node: CountNode, scope: Scope): { terms: TermNode[]; of: SelectionNode } {
  const { of } = node;
  if (node.terms.length > 0 || !of.within || NOUNS[of.noun].kind === "piece") return node;
  const tokens = of.tokens.slice(0, of.tokens.indexOf(of.within.tokens[0] as Token) - 1);
  const isList = tokens.length === 1 && NOUNS[of.noun].kind !== "text" && scope.lists.has(of.word);
  const term: TermNode = isList
    ? { kind: "token", token: of.word }
    : { ...of, within: undefined, where: undefined, tokens };
  return { terms: [term], of: { ...of.within, where: of.where } };
}
