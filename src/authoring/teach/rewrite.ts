// Edits are made on the rule file's text, so that all else in it stays as its owner wrote it.

import type { Span } from "../../language/diagnostic.ts";
import type { Located } from "../../language/files.ts";
import { formatRules } from "../../language/format/format.ts";
import { spellIn } from "../../language/keywords/index.ts";
import { quote } from "../../language/parse/literals.ts";
import { spanOfAll, type Token } from "../../language/parse/tokens.ts";
import type { Language } from "../../model/language.ts";
import { columnsOf } from "../../text/width.ts";
import type { Phrase } from "./phrases.ts";
import type { Change } from "./search.ts";
import type { TermList } from "./term-lists.ts";

const LINE_WIDTH = 100;
const CONTINUED = "    ";

/** The file with these changes made to one list. */
export function rewrite(list: TermList, changes: Change[]): string {
  const { source, language, terms, exceptions, claim } = list;
  const phrases = (kind: Change["kind"]): string[] =>
    changes.flatMap((change) =>
      change.kind === kind && "phrase" in change ? spell(change.phrase, language) : [],
    );
  const isDropped = (at: number): boolean =>
    changes.some((change) => change.kind === "drop" && change.term === at);
  const kept = terms.filter((_, at) => !isDropped(at));
  const [added, excepted] = [phrases("add"), phrases("except")];
  const choice = list.needsChoice && kept.length + added.length > 1 ? `${spellIn(language, "any of")} ` : "";

  const newline = source.text.includes("\r\n") ? "\r\n" : "\n";
  let text =
    terms.length === 0
      ? source.text.slice(0, claim.start) + newline + opening(list)
      : source.text.slice(0, spanOfAll(terms.flat()).start);
  const append = (items: string[], isFirst: boolean): void => {
    for (const [at, item] of items.entries()) {
      if (at > 0 || !isFirst) {
        const width = columnsOf(text.slice(text.lastIndexOf("\n") + 1) + item) + 2;
        text +=
          (language === "zh" ? "、" : ",") +
          (width > LINE_WIDTH ? newline + CONTINUED : language === "zh" ? "" : " ");
      }
      text += item;
    }
  };
  text += choice;
  append(
    kept.length === terms.length && kept.length > 0
      ? [written(list, terms.flat())]
      : kept.map((term) => written(list, term)),
    true,
  );
  append(added, kept.length === 0);
  if (terms.length > 0) text += source.text.slice(spanOfAll(terms.flat()).end, claim.end);
  if (excepted.length > 0 && exceptions.length === 0) text += ` ${spellIn(language, "except")} `;
  append(excepted, exceptions.length === 0);
  return text + source.text.slice(claim.end);
}

/** The file in which the list's terms are found in every row, or in none. */
export function forced(list: TermList, isFound: boolean): string {
  const always = isFound !== list.negated ? "turn >= 1" : "turn < 1";
  return splice(list.source.text, list.claim, list.terms.length === 0 ? `\n${list.line} ${always}` : always);
}

/** The file with a rule's judge clauses turned into comments. */
export function withoutClauses({ lines }: Located, text: string): string {
  const clauses = lines.filter(({ kind }) => kind === "judge").map(({ tokens }) => spanOfAll(tokens));
  return clauses.reduceRight(
    (edited, span) => splice(edited, span, text.slice(span.start, span.end).replace(/^(?=.)/gm, "# ")),
    text,
  );
}

export function written({ source }: TermList, tokens: Token[]): string {
  const { start, end } = spanOfAll(tokens);
  return source.text.slice(start, end);
}

export function spell(phrase: Phrase, language: Language): string {
  const english = inEnglish(phrase);
  if (language === "en" || phrase.kind === "words") return english;
  // The formatter knows the Chinese words and their order.
  const translated = formatRules(`words x: ${english}`, { keywords: language });
  return typeof translated === "string" ? translated.replace(/^.*?[:：]/, "").trim() : english;
}

function inEnglish(phrase: Phrase): string {
  if (phrase.kind === "near") return phrase.parts.map(inEnglish).join(" near ");
  return { words: "", forms: "forms of ", amount: "amount of " }[phrase.kind] + quote(phrase.text);
}

function opening({ line, searched, language }: TermList): string {
  return `  ${spellIn(language, `${line} ${searched.noun} mentions`, "start")} `;
}

function splice(text: string, { start, end }: Span, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}
