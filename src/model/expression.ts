import type { Condition } from "./condition.ts";
import type { Noun } from "./noun.ts";
import { isTextTerm, type TextTerm } from "./phrase.ts";
import type { TimeUnit, ValueType } from "./value-types.ts";

/** What a condition looks at. Each gives a list of items, which may be empty. */
export type Expression = Selection | Count | Occurrences | ForEach | Computed;

/** Items of the log. `earlier "product" card.items` is a `field` of a `pick` of a `read`. */
export type Selection = Read | Reference | Pick | Field | Pieces | Single | Named;

/** All that a noun names in this turn, in the one before it, in all earlier ones, or in the whole conversation. */
export interface Read {
  kind: "read";
  noun: Noun;
  turn: "this" | "previous" | "earlier" | "all";
  /** In a conversation rule: `turn` counts from the item that is being looked at, and not from the last row. */
  fromItem?: true;
  /** The header, where the noun is `column`. */
  column?: string;
}

/** `bound` is the item that an enclosing `where` is looking at. `tested` is the one whose test has this as a term. */
export interface Reference {
  kind: "bound" | "tested";
  noun: Noun;
}

/** The cards of these types, the calls of these tools, or the faults of these classes. */
export interface Pick {
  kind: "pick";
  of: Read | Reference;
  names: string[];
}

export interface Field {
  kind: "field";
  of: Selection;
  path: string[];
}

/** The words, sentences or other pieces that a text is cut into. */
export interface Pieces {
  kind: "pieces";
  noun: Noun;
  of: Selection;
  /** For `amount of`: the pieces are the numbers that have one of these units. */
  units?: TextTerm[];
}

/** The items for which a condition holds. It may be unknown of an item, so only a quantifier or a count reads it. */
export interface Where {
  kind: "where";
  of: Expression;
  condition: Condition;
}

export type Range = Expression | Where;

export interface Count {
  kind: "count";
  of: Range;
}

/** How often these terms occur in some texts. */
export interface Occurrences {
  kind: "occurrences";
  terms: Term[];
  of: Range;
}

/** A value for each of several items, which is the `tested` item inside it: `count of card.items` is one count a card. */
export interface ForEach {
  kind: "for each";
  of: Selection;
  value: Expression;
}

/** One of some items. Where there is none, it is unknown. */
export interface Single {
  kind: "first" | "last";
  of: Range;
}

/** A use of a `let`, with its value taken in. The value is evaluated once, outside any `where` around the use. */
export interface Named {
  kind: "let";
  name: string;
  of: Expression;
}

export type Sign = "+" | "-" | "*" | "/";

/** Each of these gives exactly one value, which is unknown where an operand is. */
export type Computed =
  | { kind: "constant"; value: string; type: ValueType }
  | { kind: "duration"; amount: string; unit: TimeUnit }
  | { kind: "arithmetic"; sign: Sign; operands: [Expression, Expression] }
  | { kind: "sum" | "smallest" | "largest"; operands: Range[] }
  | { kind: "date"; operands: [Expression] }
  /** The last cell of the row whose other cells are the operands. */
  /** `eitherSign`: the file has `;` between its cells, so `1.200` could be either number. */
  | { kind: "lookup"; name: string; rows: string[][]; eitherSign?: true; operands: Expression[] };

export type Literal =
  | { kind: "string"; text: string }
  | { kind: "number"; text: string }
  | { kind: "pattern"; text: string; flags: string };

export type Term = TextTerm | Expression;

export function isLiteral(term: Term): term is Literal {
  return "text" in term;
}

export function isExpression(term: Term): term is Expression {
  return !isTextTerm(term);
}
