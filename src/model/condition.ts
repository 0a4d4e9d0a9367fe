import type { JsonObject } from "./json.ts";
import type { Noun, TestName } from "./vocabulary.ts";

/** A checked condition. `source` is its text in the one layout, for people to read. */
export type Condition = { source: string } & (
  | { kind: "and" | "or"; parts: Condition[] }
  | { kind: "not" | "named"; part: Condition }
  | { kind: "test"; quantifier: Quantifier; subject: Operand; test: Test | null }
);

/** `each` is `every`, but false where there is nothing to test. Only the checker writes it. */
export type Quantifier = "any" | "every" | "no" | "each";

export type Operand = Selection | Count;

/** The values that a condition looks at, such as `earlier "product" card.items where (…)`. */
export interface Selection {
  kind: "selection";
  noun: Noun;
  /** `bound` is the item that an enclosing `where` is looking at; `tested` the one that a term's test is. */
  from: "this" | "previous" | "earlier" | "bound" | "tested";
  column: string | null;
  picks: string[];
  path: string[];
  /** The text that a piece is cut from. */
  within: Selection | null;
  where: Condition | null;
}

export interface Count {
  kind: "count";
  of: Selection;
  /** With terms, it counts their occurrences in the selection. */
  terms: Term[];
  /** One count for each card or call that the path starts from. */
  apart: boolean;
}

export interface Test {
  name: TestName;
  negated: boolean;
  all: boolean;
  terms: Term[];
  schema: JsonObject | null;
  /** The arguments that `follows … with same` compares. */
  same: string[];
}

export type Literal =
  | { kind: "string"; text: string }
  | { kind: "number"; text: string }
  | { kind: "pattern"; text: string; flags: string };

export type Term = Literal | { kind: "list"; name: string } | Operand;

export interface WordList {
  name: string;
  terms: Literal[];
  /** An occurrence of a term that lies inside one of these is set aside. */
  except: Literal[];
}
