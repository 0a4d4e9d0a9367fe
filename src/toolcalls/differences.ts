import { callFaults } from "../messages/findings/calls.ts";
import { isObject, type Json, type JsonObject } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import { fold } from "../text/fold.ts";
import { type Path, shown, shownPath } from "./problem.ts";
import { type Shape, shapeAt } from "./shape.ts";

const TOLERANCE = 1e-6;

/** A place where a call's arguments are not the expected ones. */
export interface Difference {
  path: Path;
  /** Undefined where it was left out. */
  value: Json | undefined;
  /** Empty where nothing should be there. */
  allowed: Json[];
}

interface Place {
  path: Path;
  shape: Shape | undefined;
  /** The call wrote its values as text, and no schema says of which types they are. */
  untyped: boolean;
}

function isChoice(expected: Json | undefined): expected is JsonObject {
  return isObject(expected) && (Array.isArray(expected.$any) || typeof expected.$optional === "boolean");
}

/** The values that an expected value allows. */
export function allowedBy(expected: Json | undefined): Json[] {
  if (expected === undefined) return [];
  if (!isChoice(expected)) return [expected];
  return Array.isArray(expected.$any) ? expected.$any.flatMap(allowedBy) : [];
}

export function differences(value: Json | undefined, expected: Json | undefined, place: Place): Difference[] {
  const { path, shape } = place;
  const here = (): Difference[] => [{ path, value, allowed: allowedBy(expected) }];
  const inside = (step: Path[number]): Place => ({
    ...place,
    path: [...path, step],
    shape: shapeAt(shape, step),
  });

  if (isChoice(expected)) {
    if (value === undefined) return expected.$optional === true ? [] : here();
    if (!Array.isArray(expected.$any)) return [];
    const tried = expected.$any.map((option) => differences(value, option, place));
    if (tried.some((found) => found.length === 0)) return [];
    return tried.length === 1 ? tried.flat() : here();
  }
  if (isObject(value) && isObject(expected)) {
    const names = new Set([...Object.keys(expected), ...Object.keys(value)]);
    return [...names].flatMap((name) => differences(own(value, name), own(expected, name), inside(name)));
  }
  if (Array.isArray(value) && Array.isArray(expected) && value.length === expected.length) {
    return value.flatMap((item, index) => differences(item, expected[index], inside(index)));
  }
  return sameValue(value, expected, place) ? [] : here();
}

function own(object: JsonObject, name: string): Json | undefined {
  return Object.hasOwn(object, name) ? object[name] : undefined;
}

function sameValue(value: Json | undefined, expected: Json | undefined, { shape, untyped }: Place): boolean {
  if (value === expected) return true;
  if (shape?.choices) return false;
  if (typeof value === "number" && typeof expected === "number") {
    // What a schema calls an integer is a count or an id: order 20260001 is not order 20260002.
    if (shape?.types.includes("integer") && !shape.types.includes("number")) return false;
    return Math.abs(value - expected) <= TOLERANCE * Math.max(Math.abs(value), Math.abs(expected));
  }
  if (typeof value === "string" && typeof expected === "string")
    return squeezed(value) === squeezed(expected);
  return untyped && value !== undefined && expected !== undefined && squeezed(value) === squeezed(expected);
}

function squeezed(value: Json): string {
  return fold(typeof value === "string" ? value : JSON.stringify(value)).replace(/\s+/g, "");
}

export function describeDifference({ path, value, allowed }: Difference): Message {
  const [name, expected] = [shownPath(path), allowed.slice(0, 6).map(shown)];
  if (expected.length === 0) return callFaults.extraValue({ name, value: shown(value) });
  if (value === undefined) return callFaults.missingValue({ name, expected });
  return callFaults.otherValue({ name, value: shown(value), expected });
}
