import type { Cue } from "./cue.ts";
import type { Literal, Range, Term } from "./expression.ts";
import type { JsonObject } from "./json.ts";
import type { Phrase, TextTerm } from "./phrase.ts";

/** A checked condition. `source` is its text in the one layout, for people to read. */
export type Condition = { source: string } & (
  | { kind: "and" | "or"; parts: Condition[] }
  | { kind: "not" | "named"; part: Condition }
  | { kind: "test"; quantifier: Quantifier; subject: Range; test: Test | null }
);

export type TestCondition = Condition & { kind: "test" };

/** `each` is `every`, but false where there is nothing to test. Only the checker writes it. */
export type Quantifier = "any" | "every" | "no" | "each";

export interface Test {
  /** The operator, by its English spelling. */
  name: string;
  negated: boolean;
  all: boolean;
  terms: Term[];
  /** An occurrence of a term that lies inside one of these is set aside. */
  except?: TextTerm[];
  schema: JsonObject | null;
  /** The arguments that `follows … with same` compares. */
  same: string[];
  /** For `affirms`, the cues that the ruleset declares, if any. They are a part of its meaning. */
  cues?: Cue[];
}

export interface WordList {
  name: string;
  terms: (Literal | Phrase)[];
  /** An occurrence of a term that lies inside one of these is set aside. */
  except: TextTerm[];
}
