// What `is` and the comparisons share.

import type { Json } from "../model/json.ts";
import { dependsOnDecimalSign, readNumber } from "../text/number.ts";
import type { Item } from "./item.ts";

/** An item's value, as a number where the default decimal sign would misread it. Null where either sign may be meant. */
export function comparableValue({ value, number, row: { row } }: Item): Json | undefined {
  if (number !== undefined || typeof value !== "string") return number ?? value;
  if (row.decimalSign === "either" && dependsOnDecimalSign(value)) return null;
  return (row.decimalSign === "," ? readNumber(value, ",") : undefined) ?? value;
}

/** An id too long for a number is compared as text, or its neighbours would equal it. */
export function numberOf(value: Json | undefined): number | undefined {
  const number = typeof value === "string" ? readNumber(value) : value;
  return typeof number === "number" && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}
