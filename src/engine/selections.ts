import { compileAmountCutter } from "../evaluation/amounts.ts";
import { faultItems } from "../evaluation/fault-items.ts";
import { fieldsOf, Item } from "../evaluation/item.ts";
import { itemsOf, unknownItem } from "../evaluation/row-items.ts";
import { type Program, type Scope, type Select, slotOf } from "../evaluation/scope.ts";
import type { SearchableText } from "../evaluation/searchable-text.ts";
import type { Pick, Read, Selection } from "../model/expression.ts";
import { isItemNoun, type Noun } from "../model/noun.ts";
import { hasLostTurns } from "../model/split-turn.ts";
import { TOO_FAR_BACK, UNCLEAR_COMMAND } from "../model/truth.ts";
import { fold } from "../text/fold.ts";
import { CUTTERS, type Piece } from "../text/pieces.ts";
import { compileNamed, compileSingle } from "./chosen-items.ts";
import { fromItem, overAllTurns } from "./conversation-reads.ts";

const WITHIN_TURN: Noun[] = ["call", "result", "step"];

export function compileSelection(selection: Selection, program: Program): Select {
  const select = compileKind(selection, program);
  return dependsOnBinding(selection) ? select : memoized(select, selection, program);
}

function compileKind(selection: Selection, program: Program): Select {
  switch (selection.kind) {
    case "read":
      return compileRead(selection, [], program);
    case "bound":
      return ({ bound }) => boundItem(selection.noun, bound);
    case "tested":
      return (_, tested) => boundItem(selection.noun, tested ? [tested] : []);
    case "first":
    case "last":
      return compileSingle(selection, program);
    case "let":
      return compileNamed(selection, program);
    case "pick":
      return compilePick(selection, program);
    case "field":
      return derived(compileSelection(selection.of, program), (item) => fieldsOf(item, selection.path));
    case "pieces": {
      const { of, noun, units } = selection;
      const cut = units ? compileAmountCutter(units, program) : cutterOf(noun);
      return derived(compileSelection(of, program), (item) => piecesOf(item, noun, cut));
    }
  }
}

/** `picks` narrows the classes of fault that the log must be able to show. */
function compileRead(read: Read, picks: string[], program: Program): Select {
  const { noun, turn: when, column = "" } = read;
  if (when === "all" || read.fromItem) {
    const inOneTurn = compileRead(
      { ...read, turn: when === "all" ? "this" : when, fromItem: undefined },
      picks,
      program,
    );
    return when === "all" ? overAllTurns(read, inOneTurn) : fromItem(read, inOneTurn);
  }
  if (when === "earlier") return (scope) => earlierItems(noun, column, scope);
  if (when === "previous") return (scope) => previousItems(noun, column, scope);
  if (noun === "turn") return ({ turn }) => [new Item("turn", turn.position, turn, ["turn"])];
  if (noun === "fault") return ({ turn }) => faultItems(turn, picks, program);
  return ({ turn }) => itemsOf(turn, noun, column);
}

function compilePick({ of, names }: Pick, program: Program): Select {
  const select = of.kind === "read" ? compileRead(of, names, program) : compileKind(of, program);
  // Tools are told apart by their exact names, as the program that runs them does.
  const spell = of.noun === "card" ? fold : String;
  const wanted = new Set(names.map(spell));
  return (scope, tested) =>
    select(scope, tested).filter(
      ({ type }) => type === undefined || wanted.has(type) || wanted.has(spell(type)),
    );
}

function derived(select: Select, derive: (parent: Item) => Item[]): Select {
  return (scope, tested) => {
    const children = select(scope, tested).flatMap(derive);
    for (const child of children) child.derive = derive;
    return children;
  };
}

function cutterOf(noun: Noun): (text: SearchableText) => Piece[] {
  return ({ text, isRaw, decimalSign }) => CUTTERS[noun]?.cut(text, { asWritten: isRaw, decimalSign }) ?? [];
}

function piecesOf(item: Item, noun: Noun, cut: (text: SearchableText) => Piece[]): Item[] {
  if (item.unknown) return [item.child(noun, null, [])];
  const pieces = item.texts.flatMap(cut);
  return pieces.map(({ text, start, end, alias, number, unreadable }, index) => {
    const piece = item.child(noun, text, [], index);
    piece.stretch = { start, end };
    piece.alias = alias;
    piece.number = number;
    if (unreadable) piece.unknown = UNCLEAR_COMMAND;
    return piece;
  });
}

function boundItem(noun: Noun, bound: Item[]): Item[] {
  if (noun === "item") return bound.slice(0, 1);
  const own = ancestor(noun, bound);
  if (own) return [own];
  const partner = ancestor(noun === "call" ? "result" : "call", bound);
  return partner ? itemsOf(partner.row, noun).slice(partner.index, partner.index + 1) : [];
}

function ancestor(noun: Noun, bound: Item[]): Item | undefined {
  for (const start of bound) {
    for (let item: Item | undefined = start; item && !item.name; item = item.parent)
      if (item.noun === noun) return item;
  }
  return undefined;
}

/** Inside a `where` or an `each` on calls or steps, earlier means before that one, so the same turn's count too. */
function earlierItems(noun: Noun, column: string, { turn, bound }: Scope): Item[] {
  const limit = WITHIN_TURN.includes(noun)
    ? (ancestor("call", bound) ?? ancestor("result", bound) ?? ancestor("step", bound))
    : undefined;
  const items = hasLostTurns(turn) ? [unknownItem(noun, turn, TOO_FAR_BACK)] : [];
  for (const split of limit ? [...turn.earlier, turn] : turn.earlier) {
    const all = itemsOf(split, noun, column);
    if (split.output === limit?.row.output) return items.concat(all.slice(0, countBefore(limit, noun)));
    for (const item of all) items.push(item);
  }
  return items;
}

/** How many of its turn's calls or steps come before this call, result or step. */
function countBefore({ noun: own, index, row }: Item, noun: Noun): number {
  const steps = row.row.steps ?? [];
  if ((own === "step") === (noun === "step")) return index;
  if (own === "step") return steps.slice(0, index).flatMap(({ calls }) => calls).length;
  // With no steps in the log there is one unknown item, which is kept.
  return steps.length === 0
    ? 1
    : Math.max(
        0,
        steps.findIndex(({ calls }) => calls.includes(index)),
      );
}

/** Before the first turn nothing was said, so its previous texts are empty. */
function previousItems(noun: Noun, column: string, { turn }: Scope): Item[] {
  const previous = turn.earlier.at(-1);
  if (previous) return itemsOf(previous, noun, column);
  return isItemNoun(noun) ? [] : [new Item(noun, "", turn, [`previous ${noun}`])];
}

function dependsOnBinding(selection: Selection): boolean {
  if (selection.kind === "read")
    return selection.fromItem ?? (selection.turn === "earlier" && WITHIN_TURN.includes(selection.noun));
  const isDerived = selection.kind === "pick" || selection.kind === "field" || selection.kind === "pieces";
  return !isDerived || dependsOnBinding(selection.of);
}

function memoized(select: Select, selection: Selection, program: Program): Select {
  const slot = slotOf(selection, program);
  return (scope) => {
    scope.memo[slot] ??= select(scope);
    return scope.memo[slot];
  };
}
