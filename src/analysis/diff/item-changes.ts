import type { MemberKind, Phrases } from "../../messages/analysis/changes.ts";
import { excerpt } from "../../text/printable.ts";

/** What came into a set and what left it. Order and repeats mean nothing. */
export function itemChanges(
  kind: MemberKind,
  before: string[],
  after: string[],
  say: Phrases,
  list?: string,
): string[] {
  const short = (items: string[]): string[] => items.map((item) => excerpt(item, 60));
  const [added, removed] = [short(without(after, before)), short(without(before, after))];
  return [
    ...(added.length > 0 ? [say.itemsAdded(kind, added, list)] : []),
    ...(removed.length > 0 ? [say.itemsRemoved(kind, removed, list)] : []),
  ];
}

export function without(items: string[], others: string[]): string[] {
  const known = new Set(others);
  return [...new Set(items)].filter((item) => !known.has(item));
}

type Value = string | number | null;

/** Such as `cap 2 → 1`; nothing where the two are equal. */
export function valueChange(label: string, before: Value, after: Value, say: Phrases): string[] {
  const shown = (value: Value): string => (value === null || value === "" ? say.none : String(value));
  return before === after ? [] : [`${label} ${shown(before)} → ${shown(after)}`.trimStart()];
}
