import type { Noun } from "../language/nouns.ts";
import type { Selection } from "../model/condition.ts";
import { fold } from "../text/fold.ts";
import { CUTTERS } from "../text/pieces.ts";
import { faultItems } from "./faults.ts";
import { fieldsOf, Item } from "./item.ts";
import { itemsOf } from "./row-items.ts";
import type { Program, Scope } from "./scope.ts";

/** `tested` is the item whose test has this selection as a term. */
export type Select = (scope: Scope, tested?: Item) => Item[];

/** The items that a selection ranges over, before its `where`. */
export function compileSelection(selection: Selection, program: Program): Select {
  const { noun, path, within } = selection;
  let select = within
    ? derived(compileSelection(within, program), (text) => piecesOf(text, noun))
    : picked(compileStart(selection, program), selection);
  if (path.length > 0) select = derived(select, (item) => fieldsOf(item, path));
  return dependsOnBinding(selection) ? select : memoized(select, { ...selection, where: null }, program);
}

function compileStart({ noun, from, column, picks }: Selection, program: Program): Select {
  const name = column ?? "";
  if (from === "bound") return ({ bound }) => boundItem(noun, bound);
  if (from === "tested") return (_, tested) => boundItem(noun, tested ? [tested] : []);
  if (from === "earlier") return (scope) => earlierItems(noun, name, scope);
  if (from === "previous") return (scope) => previousItems(noun, name, scope);
  if (noun === "turn") return ({ turn }) => [new Item("turn", turn.position, turn, ["turn"])];
  if (noun === "fault") return ({ turn }) => faultItems(turn, picks, program);
  return ({ turn }) => itemsOf(turn, noun, name);
}

function picked(select: Select, { noun, picks }: Selection): Select {
  if (picks.length === 0) return select;
  // Tools are told apart by their exact names, as the program that runs them does.
  const spell = noun === "card" ? fold : String;
  const wanted = new Set(picks.map(spell));
  return (scope) =>
    select(scope).filter(({ type }) => type === undefined || wanted.has(type) || wanted.has(spell(type)));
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
  const pieces = item.passages.flatMap(({ text }) => CUTTERS[noun]?.cut(text) ?? []);
  return pieces.map((piece, index) => item.child(noun, piece, [], index));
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
  const items: Item[] = [];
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
  const isText = !["card", "card types", "question", "call", "result"].includes(noun);
  return isText ? [new Item(noun, "", turn, [`previous ${noun}`])] : [];
}

function dependsOnBinding({ noun, from, within }: Selection): boolean {
  if (within) return dependsOnBinding(within);
  return (
    from === "bound" || from === "tested" || (from === "earlier" && (noun === "call" || noun === "result"))
  );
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
