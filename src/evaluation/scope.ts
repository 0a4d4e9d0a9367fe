import type { Test, WordList } from "../model/condition.ts";
import type { Expression } from "../model/expression.ts";
import type { ParsedOutput } from "../model/output.ts";
import { LONGEST_HISTORY } from "../model/ruleset.ts";
import type { SplitRow, SplitTurn } from "../model/split-turn.ts";
import type { Tool } from "../model/tool.ts";
import type { Truth } from "../model/truth.ts";
import type { Item } from "./item.ts";
import type { TermIndex } from "./term-index.ts";
import type { Step } from "./trace.ts";

/** What the closures of one ruleset share. */
export interface Program {
  lists: Map<string, WordList>;
  tools: Tool[] | null;
  /** Traditional and simplified characters are alike. */
  anyScript: boolean;
  /** The normalized terms of the whole ruleset, gathered while it is compiled. */
  terms: Set<string>;
  /** Made from `terms` once all are in. */
  index: TermIndex;
  /** A number for each distinct selection, so that equal ones in several rules are read once a row. */
  slots: Map<string, number>;
}

/** What a compiled condition is evaluated in. */
export interface Scope {
  turn: SplitTurn;
  /** The items of each slot that has been read. */
  memo: (Item[] | undefined)[];
  /** What the enclosing `where`s are looking at, the innermost first. */
  bound: Item[];
  /** The item that a rule with `each` is being tried on, and the values of its `let`s for that item. */
  each?: { item: Item; memo: Scope["memo"] };
  /** Set only while a result is being explained. */
  step: Step | undefined;
}

export type Evaluate = (scope: Scope) => Truth;

/** A test of one item. */
export type Predicate = (item: Item, scope: Scope) => Truth;

/** A compiled expression. `tested` is the item whose test has the expression as a term. */
export type Select = (scope: Scope, tested?: Item) => Item[];

/** A test, with those of its terms that are values of the row compiled, as in `answer contains reference`. */
export interface Operands extends Test {
  rowValues: Select | undefined;
}

export type TestCompiler = (operands: Operands, program: Program) => Predicate;

/** Where in a scope's `memo` the items of this expression are kept. */
export function slotOf(expression: Expression, { slots }: Program): number {
  const key = JSON.stringify(expression);
  if (!slots.has(key)) slots.set(key, slots.size);
  return slots.get(key) as number;
}

export function scopeOf(turn: SplitTurn): Scope {
  return { turn, memo: [], bound: [], step: undefined };
}

/** The conversation as it stood at the turn with this output, which is this one or an earlier one. */
export function turnAt(turn: SplitTurn, { output }: Pick<SplitTurn, "output">): SplitTurn {
  const at = indexAmong(turn.earlier, output);
  const then = turn.earlier[at];
  if (!then) return turn;
  const position = turn.position - turn.earlier.length + at;
  const { row, splitter, items } = then;
  return { row, output, splitter, items, earlier: turn.earlier.slice(0, at), position, last: false };
}

const indexes = new WeakMap<SplitRow[], Map<ParsedOutput, number>>();

/** Where the turn with this output is among these, or -1. A long conversation is indexed once. */
export function indexAmong(turns: SplitRow[], output: ParsedOutput): number {
  if (turns.length <= LONGEST_HISTORY) return turns.findLastIndex((turn) => turn.output === output);
  if (!indexes.has(turns)) indexes.set(turns, new Map(turns.map((turn, at) => [turn.output, at])));
  return indexes.get(turns)?.get(output) ?? -1;
}

/** The turn as the rules on one row see it. */
export function withinHorizon(turn: SplitTurn): SplitTurn {
  return turn.earlier.length > LONGEST_HISTORY
    ? { ...turn, earlier: turn.earlier.slice(-LONGEST_HISTORY) }
    : turn;
}
