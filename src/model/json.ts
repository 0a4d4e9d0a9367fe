export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Every string, number and boolean inside a value, as text, without the keys. */
export function leavesOf(value: Json | undefined, leaves: string[] = []): string[] {
  if (value === null || value === undefined) return leaves;
  if (typeof value !== "object") leaves.push(String(value));
  else for (const inner of Object.values(value)) leavesOf(inner, leaves);
  return leaves;
}

/** JSON text with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(withSortedKeys(value));
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}
