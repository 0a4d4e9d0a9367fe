import { faultItems } from "../evaluation/fault-items.ts";
import { fieldsOf, Item } from "../evaluation/item.ts";
import { itemsOf, unknownItem } from "../evaluation/row-items.ts";
import type { Program, Scope, Select } from "../evaluation/scope.ts";
import type { Pick, Read, Selection } from "../model/expression.ts";
import { isItemNoun, type Noun } from "../model/noun.ts";
import { hasLostTurns } from "../model/split-turn.ts";
import { TOO_FAR_BACK, UNCLEAR_COMMAND } from "../model/truth.ts";
import { fold } from "../text/fold.ts";
import { CUTTERS } from "../text/pieces.ts";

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
    case "pick":
      return compilePick(selection, program);
    case "field":
      return derived(compileSelection(selection.of, program), (item) => fieldsOf(item, selection.path));
    case "pieces":
      return derived(compileSelection(selection.of, program), (item) => piecesOf(item, selection.noun));
  }
}

/** `picks` narrows the classes of fault that the log must be able to show. */
function compileRead({ noun, turn: when, column = "" }: Read, picks: string[], program: Program): Select {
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

function piecesOf(item: Item, noun: Noun): Item[] {
  if (item.unknown) return [item.child(noun, null, [])];
  const pieces = item.texts.flatMap(
    ({ text, isRaw, decimalSign }) => CUTTERS[noun]?.cut(text, { asWritten: isRaw, decimalSign }) ?? [],
  );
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
    for (let item: Item | undefined = start; item; item = item.parent) if (item.noun === noun) return item;
  }
  return undefined;
}

/** Inside a `where` on calls, earlier means before that call, so the same turn's calls count too. */
function earlierItems(noun: Noun, column: string, { turn, bound }: Scope): Item[] {
  const isOfCalls = noun === "call" || noun === "result";
  const call = isOfCalls ? (ancestor("call", bound) ?? ancestor("result", bound)) : undefined;
  const items = hasLostTurns(turn) ? [unknownItem(noun, turn, TOO_FAR_BACK)] : [];
  for (const split of call ? [...turn.earlier, turn] : turn.earlier) {
    const all = itemsOf(split, noun, column);
    if (split.output === call?.row.output) return items.concat(all.slice(0, call.index));
    for (const item of all) items.push(item);
  }
  return items;
}

/** Before the first turn nothing was said, so its previous texts are empty. */
function previousItems(noun: Noun, column: string, { turn }: Scope): Item[] {
  const previous = turn.earlier.at(-1);
  if (previous) return itemsOf(previous, noun, column);
  return isItemNoun(noun) ? [] : [new Item(noun, "", turn, [`previous ${noun}`])];
}

function dependsOnBinding(selection: Selection): boolean {
  if ("of" in selection) return dependsOnBinding(selection.of);
  if (selection.kind !== "read") return true;
  return selection.turn === "earlier" && (selection.noun === "call" || selection.noun === "result");
}

function memoized(select: Select, selection: Selection, { slots }: Program): Select {
  const key = JSON.stringify(selection);
  const slot = slots.get(key) ?? slots.size;
  slots.set(key, slot);
  return (scope) => {
    scope.memo[slot] ??= select(scope);
    return scope.memo[slot];
  };
}
