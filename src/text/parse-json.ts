import type { Json } from "../model/json.ts";
import { exactNumber, MAX_NESTING, scanJson } from "./scan-json.ts";

const JSON_START = /^[ \t\r\n]*(?:[{["]|-?\d[\d.eE+-]*\s*$|(?:true|false|null)\s*$)/;
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.eE+-]*/g;

/** Undefined unless the text is JSON of bounded depth. An integer too long for a double becomes a string. */
export function parseJson(text: string): Json | undefined {
  if (!JSON_START.test(text)) return undefined;
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  const fault = faultIn(value, 0);
  if (fault === "too deep") return undefined;
  return fault === "rounded" ? JSON.parse(quoteLongNumbers(text)) : value;
}

/** Also reads JSON with the slips that `scanJson` repairs. Text that is cut off is never completed. */
export function parseLooseJson(text: string): Json | undefined {
  const strict = parseJson(text);
  if (strict !== undefined) return strict;
  const trimmed = text.trim();
  if (!/^[{[｛［]/.test(trimmed)) return undefined;
  const scan = scanJson(trimmed, 0);
  return scan.state === "whole" && scan.end === trimmed.length ? scan.value : undefined;
}

/** Walking the value costs far less than searching its text for long numbers and deep brackets. */
function faultIn(value: Json, depth: number): "too deep" | "rounded" | undefined {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER ? "rounded" : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  if (depth >= MAX_NESTING) return "too deep";
  let fault: "rounded" | undefined;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    const found = faultIn(inner, depth + 1);
    if (found === "too deep") return found;
    fault ??= found;
  }
  return fault;
}

function quoteLongNumbers(text: string): string {
  let inString = false;
  return text.replace(ESCAPE_QUOTE_OR_NUMBER, (token) => {
    if (token === '"') inString = !inString;
    else if (!inString && typeof exactNumber(token) === "string") return `"${token}"`;
    return token;
  });
}
