import type { Json, JsonObject } from "../model/json.ts";
import { scanString } from "./scan-string.ts";

export const MAX_NESTING = 200;

export interface JsonScan {
  /** As much as could be read. */
  value: Json | undefined;
  /** Where reading stopped. */
  end: number;
  state: "whole" | "cut off" | "broken";
  /** How many brackets were still open there. */
  open: number;
}

interface Cursor extends Omit<JsonScan, "value"> {
  text: string;
}

const NARROW: Record<string, string> = { "｛": "{", "｝": "}", "［": "[", "］": "]", "：": ":", "，": "," };
const QUOTES = "\"“”'‘＂";
const BLANKS = /\s*(?:(?<=\s)\/\/[^\n]{0,200}\n\s*)?/y;
const WORD = /[\w.+-]+/y;
const PROSE = /[\s，。：]/;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const LITERALS = new Map<string, Json>([
  ...Object.entries({ true: true, false: false, null: null, True: true, False: false }),
  ...["None", "NaN", "Infinity", "-Infinity"].map((word) => [word, null] as const),
]);

/**
 * Reads the JSON that a model wrote at a place in a longer text, and says where and why it stopped.
 * It passes over slips with one possible meaning: curly or single quotes, wide punctuation, bare keys,
 * trailing commas, line comments and Python's literals.
 */
export function scanJson(text: string, start: number): JsonScan {
  const cursor: Cursor = { text, end: start, state: "whole", open: 0 };
  const value = readValue(cursor);
  return { value, end: cursor.end, state: cursor.state, open: cursor.open };
}

/** The number that a JSON token stands for, or the token itself where a double would lose digits. */
export function exactNumber(token: string): number | string {
  const number = Number(token);
  return Number.isFinite(number) && (Number.isSafeInteger(number) || /[.eE]/.test(token)) ? number : token;
}

/** Moves to the next character that counts, and returns it. Empty at the end of the text. */
function peek(cursor: Cursor): string {
  for (;;) {
    const character = cursor.text.charAt(cursor.end);
    if (character > " " && character < "~" && character !== "/") return character;
    BLANKS.lastIndex = cursor.end;
    BLANKS.test(cursor.text);
    if (BLANKS.lastIndex === cursor.end) return NARROW[character] ?? character;
    cursor.end = BLANKS.lastIndex;
  }
}

function take(cursor: Cursor, mark: string): boolean {
  if (peek(cursor) !== mark) return false;
  cursor.end++;
  return true;
}

function stop(cursor: Cursor): undefined {
  if (cursor.state === "whole") cursor.state = cursor.end >= cursor.text.length ? "cut off" : "broken";
  return undefined;
}

function readValue(cursor: Cursor): Json | undefined {
  const first = peek(cursor);
  if (first === "" || ((first === "{" || first === "[") && cursor.open >= MAX_NESTING)) return stop(cursor);
  if (first === "{") return readObject(cursor);
  if (first === "[") return readList(cursor);
  if (QUOTES.includes(first)) return readString(cursor, "value");
  const word = wordAt(cursor);
  const value = NUMBER.test(word) ? exactNumber(word) : LITERALS.get(word);
  if (value !== undefined || cursor.end + word.length === cursor.text.length) cursor.end += word.length;
  return value === undefined ? stop(cursor) : value;
}

function wordAt(cursor: Cursor): string {
  WORD.lastIndex = cursor.end;
  return WORD.exec(cursor.text)?.[0] ?? "";
}

function readString(cursor: Cursor, role: "key" | "value"): string {
  const { value, end, closed } = scanString(cursor.text, cursor.end, role);
  cursor.end = end;
  if (!closed) stop(cursor);
  return value;
}

function readMembers(cursor: Cursor, closer: string, readMember: () => void): void {
  cursor.end++;
  cursor.open++;
  while (!take(cursor, closer)) {
    readMember();
    if (cursor.state === "whole" && !take(cursor, ",") && peek(cursor) !== closer) stop(cursor);
    if (cursor.state !== "whole") return;
  }
  cursor.open--;
}

function readList(cursor: Cursor): Json[] {
  const list: Json[] = [];
  readMembers(cursor, "]", () => {
    const value = readValue(cursor);
    if (value !== undefined) list.push(value);
  });
  return list;
}

function readObject(cursor: Cursor): JsonObject {
  const object: JsonObject = {};
  readMembers(cursor, "}", () => {
    const key = readKey(cursor);
    const value = key === undefined ? undefined : readValue(cursor);
    if (key === undefined || value === undefined) return;
    if (key !== "__proto__") object[key] = value;
    else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  });
  return object;
}

/** What turns out to be no key is left unread, since it may be prose or the start of other JSON. */
function readKey(cursor: Cursor): string | undefined {
  const first = peek(cursor);
  const start = cursor.end;
  const quoted = first !== "" && QUOTES.includes(first);
  const key = quoted ? readString(cursor, "key") : wordAt(cursor);
  if (!quoted) cursor.end += key.length;
  if (cursor.state === "whole" && (quoted || key !== "") && take(cursor, ":")) return key;
  stop(cursor);
  if (cursor.state === "broken" || PROSE.test(key)) cursor.end = start;
  return undefined;
}
