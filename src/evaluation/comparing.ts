// What `is` and the comparisons share.

import type { Json } from "../model/json.ts";
import { readNumber } from "../text/number.ts";

export const NOT_A_NUMBER = { cause: "not_a_number" } as const;

/** An id too long for a number is compared as text, or its neighbours would equal it. */
export function numberOf(value: Json | undefined): number | undefined {
  const number = typeof value === "string" ? readNumber(value) : value;
  return typeof number === "number" && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}
