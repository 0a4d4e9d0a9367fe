import { listMistakes } from "../../messages/mistakes/lists.ts";
import { phraseMistakes as said } from "../../messages/mistakes/phrases.ts";
import type { WordList } from "../../model/condition.ts";
import { isLiteral, type Literal } from "../../model/expression.ts";
import type { Message } from "../../model/message.ts";
import { isPhrase, type Phrase, type TextTerm, termsOfPhrase, type Within } from "../../model/phrase.ts";
import { fold } from "../../text/fold.ts";
import { normalize } from "../../text/normalized-text.ts";
import { toSimplified } from "../../text/scripts.ts";
import { quotedKeyword } from "../keywords/index.ts";
import { layOut } from "../parse/layout.ts";
import { quote } from "../parse/literals.ts";
import { type LinkNode, type TermNode, tokensOf } from "../parse/syntax.ts";
import { isWord, type Token, wordOf } from "../parse/tokens.ts";
import type { SourceFile } from "../source-file.ts";
import { complain } from "./context.ts";
import { checkLiteral, numberOf } from "./literals.ts";

/** Lists that name each other in phrases could otherwise multiply without bound. */
const MOST_PARTS = 500;
const MISTAKEN: Phrase = { kind: "one of", terms: [], except: [], source: "" };

/** Where a phrase stands: in a list, or on a check's line. */
export interface PhraseContext {
  source: SourceFile;
  /** The term that a bare word stands for, with any mistake in it reported. */
  named(token: Token): TextTerm;
  lists: Map<string, WordList>;
}

export function checkTextTerm(node: TermNode, context: PhraseContext): TextTerm {
  const term = termOf(node, context);
  if (!isPhrase(term) || roomAfter([term], MOST_PARTS, context) >= 0) return term;
  return mistake(tokensOf(node), "too-large", said.tooLarge({ limit: MOST_PARTS }), said.simplify(), context);
}

/** `idle` is what to say of an exception that can hold none of the terms. */
export function checkExceptions(
  nodes: TermNode[],
  terms: TextTerm[] | undefined,
  context: PhraseContext,
  idle: Message = said.idleException(),
): TextTerm[] {
  const plain = (text: string): string => toSimplified(normalize(text));
  const mayHold = (exception: Literal | Phrase, term: Literal | Phrase): boolean =>
    !isWords(exception) ||
    !isWords(term) ||
    fold(exception.text).includes(fold(term.text)) ||
    plain(exception.text).includes(plain(term.text));
  const parts = nodes.length > 0 ? terms && partsOf(terms, context) : undefined;
  return nodes.map((node) => {
    const exception = checkTextTerm(node, context);
    const own = speltOut([exception], context);
    if (
      parts &&
      parts.length > 0 &&
      own.length > 0 &&
      !own.some((each) => parts.some((part) => mayHold(each, part)))
    ) {
      const fix = listMistakes.writeWholePhrase();
      complain(context, tokensOf(node), { code: "idle-exception", message: idle, fix, warning: true });
    }
    return exception;
  });
}

/** The units of `amount of`, or the words of `forms of`. */
export function checkWordsOf(kind: "amount" | "forms", node: TermNode, context: PhraseContext): TextTerm[] {
  const terms = [termOf(node, context)];
  const found = partsOf(terms, context, false);
  const words = found.filter(isWords).map(({ text }) => text);
  const at = tokensOf(node);
  const fix = kind === "amount" ? said.writeUnits() : said.writeWord();
  const numbered = kind === "amount" ? words.find((word) => /^\d/.test(word)) : undefined;
  if (words.length < found.length)
    mistake(at, "wrong-term", said.onlyWords({ word: quotedKeyword(`${kind} of`) }), fix, context);
  else if (numbered) mistake(at, "wrong-term", said.numberInUnit({ word: quote(numbered) }), fix, context);
  else if (kind === "forms" && words.length > 0 && !words.some((word) => /[a-z]{2}/i.test(word)))
    complain(context, at, {
      code: "no-forms",
      message: said.noForms(),
      fix: said.removeForms(),
      warning: true,
    });
  return terms;
}

/** The fix for an undeclared name that looks like one of `std/units`. */
export function missingUnits({ image }: Token, lists: PhraseContext["lists"]): { fix: Message } | undefined {
  return /._units$|.单位$/.test(image) && !lists.has("dose_units") ? { fix: said.takeInUnits() } : undefined;
}

export function refuseValue(at: Token[], context: Pick<PhraseContext, "source">): Phrase {
  const fix = at.length === 1 && wordOf(at[0]).startsWith("number") ? said.writeANumber() : said.testApart();
  return mistake(at, "wrong-term", said.valueInPhrase(), fix, context);
}

function termOf(node: TermNode, context: PhraseContext): TextTerm {
  if (node.kind === "token")
    return isWord(node.token) ? context.named(node.token) : checkLiteral(node.token, context);
  const source = layOut(node.tokens);
  switch (node.kind) {
    case "any number":
      return { kind: node.kind, source };
    case "forms":
    case "amount":
      return { kind: node.kind, terms: checkWordsOf(node.kind, node.of, context), source };
    case "group": {
      const terms = node.terms.map((each) => termOf(each, context));
      const except = checkExceptions(node.except ?? [], terms, context);
      return terms.length === 1 && except.length === 0
        ? (terms[0] as TextTerm)
        : { kind: "one of", terms, except, source };
    }
    case "selection":
      // A list may be named like a noun, as in `(link, "url")`.
      return node.tokens.length === 1 ? context.named(node.word) : refuseValue(node.tokens, context);
    case "linked":
      return checkLinks(node, context);
    default:
      return refuseValue(node.tokens, context);
  }
}

/** Links bind from left to right, and a `within` belongs to the `then` or `near` just before it. */
function checkLinks(
  { head, links, tokens }: TermNode & { kind: "linked" },
  context: PhraseContext,
): TextTerm {
  if (links.length > MOST_PARTS)
    return mistake(tokens, "too-large", said.tooLarge({ limit: MOST_PARTS }), said.simplify(), context);
  let term = termOf(head, context);
  let last: (Phrase & { kind: "then" | "near" }) | undefined;
  const source = layOut(tokens);
  for (const link of links) {
    if ("joiner" in link) {
      const kind = wordOf(link.joiner) as "then" | "near";
      if (last && last.kind !== kind) {
        const at = tokens.indexOf(link.joiner);
        const bracketed = `(${layOut(tokens.slice(0, at))}) ${layOut(tokens.slice(at))}`;
        mistake([link.joiner], "mixed-then-near", said.mixed(), said.addBrackets({ bracketed }), context);
      }
      term = last = { kind, parts: [term, termOf(link.term, context)], source };
    } else if (!last) mistake(link.tokens, "misfit", said.strayWithin(), said.joinTwo(), context);
    else if (last.within) mistake(link.tokens, "misfit", said.twoWithins(), said.keepOneWithin(), context);
    else last.within = checkWithin(link, context);
  }
  return term;
}

function checkWithin(link: Extract<LinkNode, { count: Token }>, context: PhraseContext): Within {
  const [count, unit] = [numberOf(link.count), wordOf(link.unit).replace(/s$/, "") as Within["unit"]];
  const least = unit === "word" ? 0 : 1;
  if (!Number.isInteger(count) || count < least)
    mistake([link.count], "bad-number", said.badDistance({ least }), said.writeDistance(), context);
  return { count, unit };
}

function isWords(term: Literal | Phrase): term is Literal {
  return term.kind === "string" || term.kind === "number";
}

function speltOut(terms: TextTerm[], { lists }: PhraseContext): (Literal | Phrase)[] {
  return terms.flatMap((term) => (term.kind === "list" ? (lists.get(term.name)?.terms ?? []) : term));
}

/** What these terms match, without their exceptions. With `inPairs`, also what `then` and `near` join. */
function partsOf(terms: TextTerm[], context: PhraseContext, inPairs = true): (Literal | Phrase)[] {
  if (roomAfter(terms.filter(isPhrase), MOST_PARTS * terms.length, context) < 0) return [];
  return speltOut(terms, context).flatMap((term) => {
    if (term.kind === "one of") return partsOf(term.terms, context, inPairs);
    return inPairs && "parts" in term ? partsOf(term.parts, context) : term;
  });
}

/** What is left of `room` once each phrase and list in these terms has taken one. Counting stops below zero. */
function roomAfter(terms: TextTerm[], room: number, context: PhraseContext): number {
  return terms.reduce((left, term) => {
    if (left < 0 || isLiteral(term)) return left;
    if (isPhrase(term)) return roomAfter(termsOfPhrase(term), left - 1, context);
    const list = context.lists.get(term.name);
    return roomAfter(list ? [...list.terms, ...list.except] : [], left - 1, context);
  }, room);
}

function mistake(
  at: Token[],
  code: string,
  message: Message,
  fix: Message,
  context: Pick<PhraseContext, "source">,
): Phrase {
  return complain(context, at, { code, message, fix }) ?? MISTAKEN;
}
