import type { Item } from "../evaluation/item.ts";
import { placeOf } from "../evaluation/places.ts";
import { itemsOf } from "../evaluation/row-items.ts";
import { type Operands, type Predicate, type Program, turnAt } from "../evaluation/scope.ts";
import { facts } from "../messages/findings/facts.ts";
import { reasons } from "../messages/findings/reasons.ts";
import { canonicalJson } from "../model/json.ts";
import type { SplitRow } from "../model/split-turn.ts";
import { hasLostTurns } from "../model/split-turn.ts";
import type { Unknown } from "../model/truth.ts";
import { TOO_FAR_BACK } from "../model/truth.ts";
import type { Operator } from "./operator.ts";

export const isRepeated: Operator = {
  name: "is repeated",
  negative: "is not repeated",
  zh: { positive: ["重复"], negative: ["不重复"] },
  help: {
    en: "The same came before, in this row or an earlier turn.",
    zh: "同样的内容在本行或此前各轮出现过。",
  },
  takes: "nothing",
  looksBack: true,
  says: ({ place, holds }) => facts.repeated({ place, holds }),
  compile: compileRepetition,
};

/** The first item with each identity among an item's like in one row. */
interface Peers {
  first: Map<string, Item>;
  unknown: Unknown | undefined;
}

function compileRepetition(_: Operands, { anyScript }: Program): Predicate {
  // Without this, each of a row's items would be compared with every other, in every later turn.
  const known = new WeakMap<object, Peers>();
  return (item, scope) => {
    const identity = identityOf(item, anyScript);
    if (identity === "") return false;
    const turn = turnAt(scope.turn, item.row);
    let unknown: Unknown | undefined;
    for (const split of [...turn.earlier, turn]) {
      const peers = known.get(split.output) ?? indexPeers(peersOf(item, split), anyScript);
      known.set(split.output, peers);
      unknown ??= peers.unknown;
      const first = peers.first.get(identity);
      if (!first || (split === turn && isSamePlace(first, item))) continue;
      scope.step?.notes.push(reasons.cameBefore({ place: placeOf(first, scope.turn) }));
      return true;
    }
    return unknown ?? (hasLostTurns(turn) && TOO_FAR_BACK);
  };
}

function peersOf(item: Item, split: SplitRow): Item[] {
  if (item.parent && item.derive) return peersOf(item.parent, split).flatMap(item.derive);
  return itemsOf(split, item.noun, item.column);
}

function indexPeers(items: Item[], anyScript: boolean): Peers {
  const shownItems = items.filter(({ unknown }) => !unknown).reverse();
  const first = new Map(shownItems.map((peer) => [identityOf(peer, anyScript), peer]));
  return { first, unknown: items.find(({ unknown }) => unknown)?.unknown };
}

function identityOf(item: Item, anyScript: boolean): string {
  if (typeof item.value === "string" && item.type === undefined)
    return item.texts[0]?.seen(anyScript).text.trim() ?? "";
  return item.value === undefined ? "" : canonicalJson([item.type, item.value]);
}

function isSamePlace(a: Item | undefined, b: Item | undefined): boolean {
  return a === b || (a?.index === b?.index && isSamePlace(a?.parent, b?.parent));
}
