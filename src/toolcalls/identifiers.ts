import { distance } from "fastest-levenshtein";
import type { Json } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Truth } from "../model/truth.ts";
import { isGrounded } from "./grounding.ts";
import { snakeCase } from "./names.ts";
import { someOriginHolds } from "./origins.ts";
import type { Path } from "./problem.ts";
import { isErrorResult } from "./results.ts";
import { keywordOf, type Shape, shapeAt } from "./shape.ts";
import { idSearchValue } from "./source.ts";

/** Names of values that can only be copied, never worked out or put in other words. */
const COPIED =
  /(?:^|_)(?:id|uuid|sku|email|phone|mobile)s?$|_(?:no|ref|reference)$|(?:order|account|flight|phone|card|ticket|tracking|serial|invoice|policy|booking|reservation|confirmation|reference|verification|coupon|promo)_(?:number|code)s?$|编号|单号|手机号/;
/** Ids that the caller is meant to make up. */
const MINTED = /(?:^|_)(?:idempotency|request|trace|correlation|client|new)_/;
/** A stand-in for a result that the agent did not wait for: `<order_id>`, `{{step1.id}}`, `$result.id`. */
const PLACEHOLDER = /^(?:<[^<>@]+>|\$?\{[^"]+\}|\$[a-z_][\w.[\]]*)$/i;

export interface Identifier {
  path: Path;
  /** The field that holds it, in snake case. */
  name: string;
  value: string | number;
}

export function isIdentifierName(name: string): boolean {
  return COPIED.test(snakeCase(name)) && !MINTED.test(snakeCase(name));
}

/** The ids within a value. Words such as "primary", and what the schema itself offers, are no ids. */
export function identifiersIn(value: Json, shape?: Shape, path: Path = []): Identifier[] {
  if (typeof value === "object" && value !== null) {
    const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    return entries.flatMap(([step, inner]) => identifiersIn(inner, shapeAt(shape, step), [...path, step]));
  }
  const name = path.findLast((step) => typeof step === "string");
  if (value === null || typeof value === "boolean" || !name || !isIdentifierName(name)) return [];
  if (shape && (shape.choices || keywordOf(shape, "default") === value)) return [];
  const text = String(value);
  const coded = text.length >= 3 && (/[\d@]|^[A-Z]{5,}$/.test(text) || isPlaceholder(text));
  return coded ? [{ path, name: snakeCase(name), value }] : [];
}

export function isPlaceholder(value: string | number): boolean {
  return PLACEHOLDER.test(String(value));
}

/** Like `isGrounded`, but an id may be punctuated anew: `#W123` for "w123", `13800138000` for "138 0013 8000". */
export function wasGiven({ value }: Identifier, turn: SplitTurn, call: number): Truth {
  const grounded = isGrounded(value, turn, call);
  if (grounded === true) return true;
  if (isPlaceholder(value)) return false;
  return someOriginHolds([idSearchValue(value)], { turn, call, options: {} }) || grounded;
}

const returnedIds = new WeakMap<Call, Identifier[]>();

function idsReturnedBy(call: Call): Identifier[] {
  if (!returnedIds.has(call)) returnedIds.set(call, identifiersIn(call.result));
  return returnedIds.get(call) as Identifier[];
}

/** The ids in earlier results that this one may have been meant as: those nearly the same, else the only one under its name. */
export function candidatesFor(id: Identifier, earlier: Call[]): { tool: string; value: Json }[] {
  const given = String(id.value);
  const answered = earlier.filter((call) => isErrorResult(call) === false);
  const distinct = (
    calls: Call[],
    fits: (returned: Identifier, call: Call) => boolean,
  ): { tool: string; value: Json }[] => {
    const byValue = new Map<string, { tool: string; value: Json }>();
    for (const call of calls) {
      for (const returned of idsReturnedBy(call)) {
        if (fits(returned, call))
          byValue.set(String(returned.value), { tool: call.name, value: returned.value });
      }
    }
    return [...byValue.values()];
  };
  const near = distinct(
    answered,
    ({ value }) => distance(String(value), given) <= Math.min(2, given.length / 3),
  );
  if (near.length > 0) return near;
  const named = distinct(
    answered.slice(-1),
    ({ name }, call) => name === id.name || (name === "id" && isAbout(call, id)),
  );
  return named.length === 1 ? named : [];
}

/** The `id` that `create_order` returns is an `order_id`. */
function isAbout(call: Call, id: Identifier): boolean {
  return snakeCase(call.name).includes(id.name.replace(/_ids?$/, ""));
}
