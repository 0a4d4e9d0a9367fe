import type { Json } from "../model/json.ts";
import { isNull } from "./cells.ts";
import { Numbering } from "./numbering.ts";

const ROUNDED = /^\d(?:[.,]\d+)?e\+\d\d$/i;

export function idOf(value: Json | undefined): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === "number")
    return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : `${value}`;
  const id = typeof value === "string" ? value.trim() : JSON.stringify(value);
  // Taken as an id, a spelling of "no value" would join strangers' rows.
  return isNull(id) || id === "-" ? undefined : id;
}

export function isRounded(id: string): boolean {
  return ROUNDED.test(id);
}

/** Returns each id as it is the first time, then as `ID~2`, `ID~3` and so on. */
export function createDistinctIds(): (id: string) => string {
  const seen = new Numbering();
  const copies = new Map<number, number>();
  return (id) => {
    let count = seen.size;
    const number = seen.numberOf(id);
    if (number === count) return id;
    for (let copy = (copies.get(number) ?? 1) + 1; ; copy++) {
      count = seen.size;
      if (seen.numberOf(`${id}~${copy}`) < count) continue;
      copies.set(number, copy);
      return `${id}~${copy}`;
    }
  };
}
