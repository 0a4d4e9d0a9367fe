// What can be told of an expression without a row.

import type {
  Count,
  Expression,
  Occurrences,
  Pieces,
  Range,
  Read,
  Reference,
  Selection,
} from "./expression.ts";
import { isItemNoun, type Noun } from "./noun.ts";
import { typesOf } from "./value-types.ts";

/** Where a selection's items lie in the log. */
export interface Origin {
  noun: Noun;
  column?: string;
  picks: string[];
  path: string[];
}

export function withoutWhere(range: Range): Expression {
  return range.kind === "where" ? range.of : range;
}

/** Undefined for a value that is computed, such as a count. */
export function selectionOf(range: Range): Selection | undefined {
  const expression = withoutWhere(range);
  switch (expression.kind) {
    case "read":
    case "bound":
    case "tested":
    case "pick":
    case "field":
    case "pieces":
    case "first":
    case "last":
    case "let":
      return expression;
    default:
      return undefined;
  }
}

/** Stands for the head of a selection that starts from one chosen item, which has no noun of its own. */
const CHOSEN: Reference = { kind: "bound", noun: "item" };

/** The node that holds the selection's noun. */
export function headOf(selection: Selection): Read | Reference | Pieces {
  if (selection.kind === "field" || selection.kind === "pick") return headOf(selection.of);
  return "noun" in selection ? selection : CHOSEN;
}

/** It may give several values, so that a quantifier or a count makes sense of it. */
export function maySpread(selection: Selection): boolean {
  if (selection.kind !== "let") return selection.kind === "field" || isPlural(selection);
  const value = selectionOf(selection.of);
  return value !== undefined && maySpread(value);
}

/** It ranges over any number of cards, calls, earlier turns or pieces, and not over one that is bound. */
export function isPlural(selection: Selection): boolean {
  const head = headOf(selection);
  if (head.kind !== "read") return head.kind === "pieces";
  return head.turn === "earlier" || head.turn === "all" || isItemNoun(head.noun);
}

/** It is certainly a number, as a count or a turn's position is. */
export function isNumeric(range: Range): boolean {
  return typesOf(range).join() === "number";
}

const PARTNERS: Partial<Record<Noun, Noun>> = { call: "result", result: "call" };

/** The selection whose current item a bare noun stands for. A call and its result stand for each other. */
export function binderOf(noun: Noun, enclosing: Selection[]): Selection | undefined {
  if (noun === "item") return enclosing[0];
  const binders = enclosing
    .flatMap((each) => (each.kind === "pieces" ? [each, each.of] : each))
    .filter(canBind);
  const named = (wanted: Noun | undefined): Selection | undefined =>
    binders.find((each) => headOf(each).noun === wanted);
  return named(noun) ?? named(PARTNERS[noun]);
}

/** A text that a row has once means that text everywhere, also inside a `where` on one of its fields. */
function canBind(selection: Selection): boolean {
  const head = headOf(selection);
  return head.kind !== "read" || head.noun === "turn" || isPlural(selection);
}

/** `enclosing` are the selections of the `where`s around it, the innermost first. */
export function originOf(selection: Selection, enclosing: Selection[], tested?: Selection): Origin {
  switch (selection.kind) {
    case "read":
      return { noun: selection.noun, column: selection.column, picks: [], path: [] };
    case "pieces":
      return { noun: selection.noun, picks: [], path: [] };
    case "pick":
      return { ...originOf(selection.of, enclosing, tested), picks: selection.names };
    case "field": {
      const origin = originOf(selection.of, enclosing, tested);
      return { ...origin, path: [...origin.path, ...selection.path] };
    }
    case "first":
    case "last":
    case "let": {
      const inner = selectionOf(selection.of);
      const around = selection.kind === "let" ? enclosing.slice(-1) : enclosing;
      return inner ? originOf(inner, around, tested) : { noun: "item", picks: [], path: [] };
    }
    default: {
      const { kind, noun } = selection;
      const binder = binderOf(noun, kind === "bound" ? enclosing : tested ? [tested] : []);
      if (!binder) return { noun, picks: [], path: [] };
      const at = enclosing.findIndex(
        (each) => each === binder || (each.kind === "pieces" && each.of === binder),
      );
      const origin = originOf(binder, enclosing.slice(at + 1));
      return noun === "item" ? origin : { ...origin, noun, path: [] };
    }
  }
}

const HOLDER: Reference = { kind: "tested", noun: "item" };

/**
 * What is counted inside each of several cards, calls or earlier texts gives one count for each of them.
 * The texts of a whole conversation are counted together.
 */
export function countedApart(count: Count | Occurrences): Expression {
  const counted = selectionOf(count.of);
  const holder = counted?.kind === "pieces" ? counted.of : counted;
  if (!counted || (holder?.kind === "read" && holder.turn === "all" && !isItemNoun(holder.noun)))
    return count;
  const inside = (of: Selection): Expression => ({
    ...count,
    of: count.of.kind === "where" ? { ...count.of, of } : of,
  });
  if (count.kind === "occurrences" && counted.kind !== "pieces") {
    return isPlural(counted) ? { kind: "for each", of: counted, value: inside(HOLDER) } : count;
  }
  if ((counted.kind !== "field" && counted.kind !== "pieces") || !isPlural(counted.of)) return count;
  return { kind: "for each", of: counted.of, value: inside({ ...counted, of: HOLDER }) };
}
