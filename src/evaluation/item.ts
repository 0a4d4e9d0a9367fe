import { decimalSignOf } from "../model/decimal-sign.ts";
import type { Computed } from "../model/expression.ts";
import { isObject, type Json, leavesOf } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import type { Noun } from "../model/noun.ts";
import type { SplitRow } from "../model/split-turn.ts";
import { NOT_JSON, type Unknown } from "../model/truth.ts";
import { parseJson } from "../text/parse-json.ts";
import type { Stretch } from "../text/pattern.ts";
import type { Path } from "../toolcalls/problem.ts";
import type { Quantity } from "./quantities.ts";
import { SearchableText } from "./searchable-text.ts";

/** One value that a condition looks at: a text, a card, a field of one, a sentence, a count. */
export class Item {
  /** The log does not show it. A count's value is then the least that it can be. */
  unknown: Unknown | undefined;
  /** What it was taken from, and how; `is repeated` takes its like from other turns in the same way. */
  parent: Item | undefined;
  derive: ((parent: Item) => Item[]) | undefined;
  /** A card's type, a call's tool or a fault's class. */
  type: string | undefined;
  /** It is a field with no value because its path ends at, or goes through, an empty list. */
  ofEmptyList: true | undefined;
  /** Its name, where it is a column. */
  column: string | undefined;
  /** What is wrong with it, where it is a fault. */
  message: Message | undefined;
  /** What a sentence calls it, where it is computed and so has no place in the row. */
  title: Message | undefined;
  /** What a count shows as its evidence. */
  counted: Item[] | undefined;
  /** Where a piece lies in the text that it was cut from. */
  stretch: Stretch | undefined;
  /** Another spelling of a piece: `/bin/rm` for the verb `rm`. */
  alias: string | undefined;
  /** The value of a piece that its text alone does not give, as with the `2M` of `$2M`. */
  number: number | undefined;
  /** Its exact value, where it is computed. */
  quantity: Quantity | undefined;
  /** What it was computed from, so that a finding can show the sum. */
  working: { node: Computed; operands: Item[] } | undefined;
  /** The `let` that gave it. A bare noun never stands for it, or for what it was taken from. */
  name: string | undefined;
  /** What was looked for, where it stands for an item that is not there. */
  sought: Message | undefined;
  #texts: SearchableText[] | undefined;

  constructor(
    readonly noun: Noun | "field" | "count" | "computed",
    /** Undefined for a field that is missing. */
    readonly value: Json | undefined,
    readonly row: SplitRow,
    /** Its place in the row, such as `cards, 0`, or in its parent. */
    readonly path: Path,
    /** Its position among its like. */
    readonly index = 0,
  ) {}

  /** Its value without what the user never saw: the key that gives a card its type. */
  get content(): Json | undefined {
    if (this.noun !== "card" || !isObject(this.value)) return this.value;
    const entries = Object.entries(this.value);
    const typeAt = entries.findIndex(([key, value]) =>
      Object.hasOwn(this.value as object, "card") ? key === "card" : value === this.type,
    );
    return Object.fromEntries(entries.filter((_, index) => index !== typeAt));
  }

  /** One for a text, and one for each value inside a card, call or object. */
  get texts(): SearchableText[] {
    this.#texts ??= leavesOf(this.alias ? [this.content ?? null, this.alias] : this.content).map(
      (text) => new SearchableText(text, this.root.noun === "raw", decimalSignOf(this.row.row)),
    );
    return this.#texts;
  }

  get broken(): boolean {
    const { cards, calls } = this.row.output;
    return (
      (this.noun === "card" ? cards : this.noun === "call" ? calls : null)?.[this.index]?.broken === true
    );
  }

  get root(): Item {
    return this.parent?.root ?? this;
  }

  /** It stands for any number of items that the log does not show, so there is nothing for a `where` to look at. */
  get standsForMany(): boolean {
    return this.root.unknown !== undefined && this.root.type === undefined;
  }

  withName(name: string): Item {
    return Object.assign(new Item(this.noun, this.value, this.row, this.path, this.index), this, { name });
  }

  /** A field or a piece of it. */
  child(noun: Item["noun"], value: Json | undefined, path: Path, index = 0): Item {
    const child = new Item(noun, value, this.row, path, index);
    child.parent = this;
    child.unknown = this.unknown;
    return child;
  }
}

const FENCED = /^```\w*\s([\s\S]*)```$/;

/** A text that is JSON, bare or in a fence, counts as that JSON. */
export function asJson(value: Json | undefined): Json | undefined {
  return typeof value === "string" ? parseJson(FENCED.exec(value)?.[1] ?? value) : value;
}

const OPENS_AS_JSON = /^\s*(?:```\w*\s+)?[[［]?\s*[{｛]/;

/** Whether a text that does not parse may still hold this field: JSON that is cut off, malformed or set in prose. */
function holdsUnreadJson(text: Json | undefined, key: string): boolean {
  if (typeof text !== "string") return false;
  return OPENS_AS_JSON.test(text) || (/[{｛]\s*["'“]|```json/i.test(text) && text.includes(key));
}

/** The values at a path, through any lists. Where it leads nowhere, there is one missing field. */
export function fieldsOf(item: Item, keys: string[]): Item[] {
  const fields: Item[] = [];
  const visit = (found: Json | undefined, depth: number, path: Path, ofEmptyList?: true): void => {
    const key = keys[depth];
    const value = key === undefined ? found : asJson(found);
    const isEmptied = Array.isArray(value) && value.length === 0 ? true : ofEmptyList;
    if (key !== undefined && value === undefined && holdsUnreadJson(found, key)) {
      const field = item.child("field", undefined, [...path, ...keys.slice(depth)], fields.length);
      field.unknown ??= item.root.broken ? { cause: "broken" } : NOT_JSON;
      fields.push(field);
    } else if (Array.isArray(value) && value.length > 0) {
      for (const [index, inner] of value.entries()) visit(inner, depth, [...path, index]);
    } else if (key === undefined) {
      const present = Array.isArray(value) ? undefined : (value ?? undefined);
      const field = item.child("field", present, path, fields.length);
      field.ofEmptyList = isEmptied;
      // It may have been in the part that was lost.
      if (present === undefined && item.root.broken) field.unknown = { cause: "broken" };
      fields.push(field);
    } else
      visit(
        isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined,
        depth + 1,
        [...path, key],
        isEmptied,
      );
  };
  visit(item.value, 0, []);
  return fields;
}
