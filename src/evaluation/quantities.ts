import type Big from "big.js";
import { lazy } from "../lazy.ts";
import type { Json } from "../model/json.ts";
import type { Row } from "../model/row.ts";
import { NOT_A_NUMBER, or, type Truth } from "../model/truth.ts";
import type { QuantityType } from "../model/value-types.ts";
import { readTime } from "../text/time.ts";
import { comparableValue, numberOf } from "./comparing.ts";
import type { Item } from "./item.ts";
import type { TestCompiler } from "./scope.ts";
import { literalsOf } from "./search.ts";

/** An exact decimal. A time and a length of time are in milliseconds. */
export interface Quantity {
  type: QuantityType;
  amount: Big;
}

const loadBig = lazy<typeof Big>("big.js");

export function quantity(type: QuantityType, amount: number | string): Quantity {
  return { type, amount: new (loadBig())(amount) };
}

/** Undefined for a value that is neither a number nor a time. */
export function readQuantity(value: Json | undefined, { timezone }: Row): Quantity | undefined {
  const number = numberOf(value);
  if (number !== undefined) return quantity("number", number);
  const time = typeof value === "string" ? readTime(value, undefined, timezone) : undefined;
  return time === undefined ? undefined : quantity("time", time);
}

export function quantityOf(item: Item): Quantity | undefined {
  return item.quantity ?? readQuantity(comparableValue(item), item.row.row);
}

/** A comparison in which a side is a time or a length of time. `holds` is given the sign of the difference. */
export function byOrder(holds: (sign: number) => boolean): TestCompiler {
  return ({ terms, rowValues }, program) => {
    const literals = literalsOf(terms, program).map(({ literal }) => literal.text);
    return (item, scope) => {
      if (item.unknown) return item.unknown;
      const own = quantityOf(item);
      const against = (other: Quantity | undefined): Truth =>
        own && other?.type === own.type ? holds(own.amount.cmp(other.amount)) : NOT_A_NUMBER;
      const truths = [
        ...literals.map((text) => against(readQuantity(text, scope.turn.row))),
        ...(rowValues?.(scope, item) ?? []).map((other) => other.unknown ?? against(quantityOf(other))),
      ];
      return truths.length > 0 ? truths.reduce(or) : NOT_A_NUMBER;
    };
  };
}
