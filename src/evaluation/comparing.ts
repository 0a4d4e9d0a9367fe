// What `is` and the comparisons share.

import { reasons } from "../messages/findings/reasons.ts";
import type { Json } from "../model/json.ts";
import { readNumber } from "../text/number.ts";
import { excerpt } from "../text/printable.ts";
import type { Item } from "./item.ts";
import type { Scope } from "./scope.ts";
import { asText, placeOf } from "./trace.ts";

export const NOT_A_NUMBER = { cause: "not_a_number" } as const;

/** An id too long for a number is compared as text, or its neighbours would equal it. */
export function numberOf(value: Json | undefined): number | undefined {
  const number = typeof value === "string" ? readNumber(value) : value;
  return typeof number === "number" && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

/** Where one value of the row is compared with another, a finding gives both. */
export function recordSides(item: Item, others: Item[], { step, turn }: Scope): void {
  if (!step || others.length === 0) return;
  for (const side of [item, ...others.slice(0, 3)]) {
    step.notes.push(reasons.value({ place: placeOf(side, turn), value: excerpt(asText(side.value), 60) }));
  }
}
