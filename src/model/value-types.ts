import type { Range, Sign } from "./expression.ts";
import type { Noun } from "./noun.ts";

/** What can be added up and put in order. A `duration` is a length of time. */
export type QuantityType = "number" | "time" | "duration";

/** `items` is a whole card, call or step. */
export type ValueType = QuantityType | "text" | "items";

/** In milliseconds. */
export const TIME_UNITS = {
  second: 1000,
  minute: 60_000,
  hour: 3_600_000,
  day: 86_400_000,
  week: 604_800_000,
};

export type TimeUnit = keyof typeof TIME_UNITS;

const RESULTS: Record<string, QuantityType> = {
  "number + number": "number",
  "number - number": "number",
  "number * number": "number",
  "number / number": "number",
  "time + duration": "time",
  "duration + time": "time",
  "time - duration": "time",
  "time - time": "duration",
  "duration + duration": "duration",
  "duration - duration": "duration",
  "duration * number": "duration",
  "number * duration": "duration",
  "duration / number": "duration",
  "duration / duration": "number",
};

/** Undefined where the sum makes no sense. */
export function resultType(left: ValueType, sign: Sign, right: ValueType): QuantityType | undefined {
  return RESULTS[`${left} ${sign} ${right}`];
}

/** A value in a log is whatever it turns out to be, except a length of time. */
const LOGGED: ValueType[] = ["number", "time", "text"];

const TYPES_OF_NOUN: Partial<Record<Noun, ValueType[]>> = {
  turn: ["number"],
  time: ["time"],
  card: ["items"],
  call: ["items"],
  step: ["items"],
  fault: ["items"],
  column: LOGGED,
  reference: LOGGED,
  result: LOGGED,
  number: LOGGED,
  item: LOGGED,
};

/** The types that a value may have. Empty for one that makes no sense. */
export function typesOf(range: Range): ValueType[] {
  switch (range.kind) {
    case "read":
    case "bound":
    case "tested":
    case "pieces":
      return TYPES_OF_NOUN[range.noun] ?? ["text"];
    case "pick":
    case "where":
    case "first":
    case "last":
    case "let":
      return typesOf(range.of);
    case "field":
    case "lookup":
      return LOGGED;
    case "count":
    case "occurrences":
    case "for each":
      return ["number"];
    case "constant":
      return [range.type];
    case "duration":
      return ["duration"];
    case "date":
      return range.operands.flatMap(typesOf).includes("time") ? ["time"] : [];
    case "arithmetic": {
      const [lefts = [], rights = []] = range.operands.map(typesOf);
      return [
        ...new Set(
          lefts.flatMap((left) => rights.flatMap((right) => resultType(left, range.sign, right) ?? [])),
        ),
      ];
    }
    case "sum":
    case "smallest":
    case "largest": {
      const operands = range.operands.map(typesOf);
      const allowed: ValueType[] =
        range.kind === "sum" ? ["number", "duration"] : ["number", "duration", "time"];
      return allowed.filter((type) => operands.every((types) => types.includes(type)));
    }
  }
}

/** It is certainly a number, a time or a length of time. */
export function isQuantity(range: Range): boolean {
  return typesOf(range).every((type) => type !== "text" && type !== "items");
}

/** It is a quantity that may be a time or a length of time, and so is never compared as text. */
export function isTimed(range: Range): boolean {
  return isQuantity(range) && typesOf(range).some((type) => type !== "number");
}
