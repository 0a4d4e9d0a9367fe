import type { Literal, Term } from "./expression.ts";

/** What a rule file spells out to be looked for in a text. */
export type TextTerm = Literal | Phrase | ListName;

export interface ListName {
  kind: "list";
  name: string;
}

/** A term that is made of other terms. `source` is its text in the one layout, for people to read. */
export type Phrase = { source: string } & (
  | { kind: "any number" }
  | { kind: "forms" | "amount"; terms: TextTerm[] }
  | { kind: "one of"; terms: TextTerm[]; except: TextTerm[] }
  | { kind: "then" | "near"; parts: [TextTerm, TextTerm]; within?: Within }
);

export interface Within {
  count: number;
  unit: "word" | "sentence";
}

const PHRASE_KINDS = new Set(["any number", "forms", "amount", "one of", "then", "near"]);

export function isPhrase(term: { kind: string }): term is Phrase {
  return PHRASE_KINDS.has(term.kind);
}

export function isTextTerm(term: Term): term is TextTerm {
  return "text" in term || term.kind === "list" || isPhrase(term);
}

/** The terms that a phrase is made of, with its exceptions. */
export function termsOfPhrase(phrase: Phrase): TextTerm[] {
  if ("parts" in phrase) return phrase.parts;
  return "terms" in phrase ? [...phrase.terms, ...("except" in phrase ? phrase.except : [])] : [];
}
