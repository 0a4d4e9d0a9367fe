import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, isEmpty, listOf, unpacked } from "../cells.ts";

/** No convention has an attribute name of more parts, apart from its numbered lists. */
const MAX_DEPTH = 4;

/** A span's attributes by dotted name, whether the log has them flat, nested or as OTLP's list of pairs. */
export class Attributes {
  readonly #values = new Map<string, Json>();

  constructor(written: Cell) {
    this.#add(objectOf(written), "", 1);
  }

  /** The first of these attributes that has a value. */
  first(...names: string[]): Cell {
    for (const name of names) {
      const value = this.#values.get(name);
      if (!isEmpty(value) && value !== "{}") return value;
    }
    return undefined;
  }

  /** A list that is written whole, or spread over names such as `NAME.0.role`. */
  list(name: string): Attributes[] {
    const items = new Map<number, [string, Json][]>();
    for (const [key, value] of this.#values) {
      const [, index, rest] = (key.startsWith(name) && /^\.(\d+)\.(.+)/.exec(key.slice(name.length))) || [];
      if (rest && !items.get(Number(index))?.push([rest, value])) items.set(Number(index), [[rest, value]]);
    }
    if (items.size === 0)
      return listOf(this.first(name))
        .filter(isObject)
        .map((item) => new Attributes(item));
    return [...items].sort(([a], [b]) => a - b).map(([, pairs]) => new Attributes(Object.fromEntries(pairs)));
  }

  #add(object: JsonObject, prefix: string, depth: number): void {
    for (const [key, value] of Object.entries(object)) {
      this.#values.set(prefix + key, value);
      if (isObject(value) && depth < MAX_DEPTH) this.#add(value, `${prefix}${key}.`, depth + 1);
    }
  }
}

export function objectOf(written: Cell): JsonObject {
  const value = unpacked(written);
  if (!Array.isArray(value)) return isObject(value) ? value : {};
  return Object.fromEntries(
    value.filter(isObject).map(({ key, value }) => [cellAsText(key), plainValue(value)]),
  );
}

/** OTLP wraps each value in an object that names its type. */
export function plainValue(value: Cell): Json {
  if (!isObject(value)) return value ?? null;
  const { arrayValue, kvlistValue } = value;
  if (isObject(arrayValue)) return listOf(arrayValue.values).map(plainValue);
  if (isObject(kvlistValue)) return objectOf(kvlistValue.values);
  const [key = "", ...others] = Object.keys(value);
  return others.length === 0 && /^(?:string|int|double|bool)_?value$/i.test(key)
    ? (value[key] ?? null)
    : value;
}
