import { reasons } from "../../messages/findings/reasons.ts";
import { canonicalJson } from "../../model/json.ts";
import type { SplitRow } from "../../model/split-turn.ts";
import { missing, type Unknown } from "../../model/truth.ts";
import { isGrounded } from "../../toolcalls/grounding.ts";
import { shown } from "../../toolcalls/problem.ts";
import type { Item } from "../item.ts";
import { itemsOf } from "../row-items.ts";
import { type Predicate, turnAt } from "../scope.ts";
import { placeOf } from "../trace.ts";

/** The first item with each identity among an item's like in one row. */
interface Peers {
  first: Map<string, Item>;
  unknown: Unknown | undefined;
}

export function isRepeated(): Predicate {
  // Without this, each of a row's items would be compared with every other, in every later turn.
  const known = new WeakMap<object, Peers>();
  return (item, scope) => {
    const identity = identityOf(item);
    if (identity === "") return false;
    const turn = turnAt(scope.turn, item.row);
    let unknown: Unknown | undefined;
    for (const split of [...turn.earlier, turn]) {
      const peers = known.get(split.output) ?? indexPeers(peersOf(item, split));
      known.set(split.output, peers);
      unknown ??= peers.unknown;
      const first = peers.first.get(identity);
      if (!first || (split === turn && isSamePlace(first, item))) continue;
      scope.step?.notes.push(reasons.cameBefore({ place: placeOf(first, scope.turn) }));
      return true;
    }
    return unknown ?? false;
  };
}

function peersOf(item: Item, split: SplitRow): Item[] {
  if (item.parent && item.derive) return peersOf(item.parent, split).flatMap(item.derive);
  return itemsOf(split, item.noun, item.column);
}

function indexPeers(items: Item[]): Peers {
  const shownItems = items.filter(({ unknown }) => !unknown).reverse();
  const first = new Map(shownItems.map((peer) => [identityOf(peer), peer]));
  return { first, unknown: items.find(({ unknown }) => unknown)?.unknown };
}

function identityOf(item: Item): string {
  if (typeof item.value === "string" && item.type === undefined) return item.passages[0]?.folded.trim() ?? "";
  return item.value === undefined ? "" : canonicalJson([item.type, item.value]);
}

function isSamePlace(a: Item | undefined, b: Item | undefined): boolean {
  return a === b || (a?.index === b?.index && isSamePlace(a?.parent, b?.parent));
}

export function isGroundedTest(): Predicate {
  return (item, scope) => {
    const { noun, index } = item.root;
    const beforeCall = noun === "call" || noun === "result" ? index : undefined;
    const grounding = isGrounded(item.content ?? null, turnAt(scope.turn, item.row), beforeCall);
    if (grounding === false) scope.step?.notes.push(reasons.ungrounded({ value: shown(item.content) }));
    return typeof grounding === "object" && "missing" in grounding ? missing(grounding.missing) : grounding;
  };
}
