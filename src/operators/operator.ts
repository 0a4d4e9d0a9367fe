import type { TestCompiler } from "../evaluation/scope.ts";
import type { Literal } from "../model/expression.ts";
import type { Language } from "../model/language.ts";
import type { Message, Wording } from "../model/message.ts";
import type { Noun } from "../model/noun.ts";

/** A test that a condition can make of a value: how it is spelt, what it fits, and how it is evaluated. */
export interface Operator {
  /** Its English spelling, by which a checked ruleset names it. */
  name: string;
  negative: string | null;
  /** Its Chinese spellings, the preferred one first. */
  zh: { positive: string[]; negative: string[] };
  help: Record<Language, string>;

  /** What follows it. `choice` is terms that may be led by `any of` or `all of`. */
  takes: "nothing" | "terms" | "choice" | "quantity" | "patterns" | "file" | "tools";
  /** It looks for its terms in a text, so they may be phrases and have exceptions. */
  findsPhrases?: true;
  /** The nouns that it can be said of, where that is not all of them. */
  of?: Noun[];
  /** What to write instead, where it is said of another noun. */
  otherwise?: Message;
  /** It can be said of a count or of `turn`. */
  fitsNumbers?: true;
  /** Its subject is all of a row's items as one list, and takes no quantifier. */
  takesWholeList?: true;
  /** It compares whole values, so its terms can be checked against a parameter's enum. */
  comparesWhole?: true;
  /** What is wrong with one of its terms. `literals` is empty for a value of the row. */
  checkTerm?(literals: Literal[]): Objection | undefined;
  /** A warning about a term written in quotes. */
  warnOfText?(text: string): (Objection & { code: string }) | undefined;
  /** Its result against `limit`, where that is the same for every number from `least` up. */
  resultFrom?(least: number, limit: number): boolean | undefined;
  /** Its result for two quantities, by the sign of their difference. Times are compared with this. */
  holdsFor?(sign: number): boolean;

  /** It is given the cues that the ruleset declares. */
  readsCues?: true;
  /** It reads the conversation's earlier turns. */
  looksBack?: true;
  /** It is also given items that the log does not show in full. Other operators are unknown of those. */
  seesUnknown?: true;
  /** Its result for a field that is missing. Other operators pass over such a field. */
  ofMissing?: boolean;
  /** The sentence for its result, where its evaluation recorded none. */
  says(fact: Fact): Message;
  compile: TestCompiler;
}

export interface Objection {
  message: Message;
  fix: Message;
}

/** The result of the test without its negation, and the words for its parts. */
export interface Fact {
  holds: boolean;
  place: Message;
  value: Wording;
  isTime: boolean;
  terms: Wording[];
  same: string[];
}
