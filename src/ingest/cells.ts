import { unreadable } from "../messages/logs/records.ts";
import { isObject, type Json } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import type { ExpectedCall } from "../model/row.ts";
import { isBlank } from "../text/fold.ts";
import { parseJson, parseLooseJson } from "../text/parse-json.ts";
import { quoted, UnreadableRecord } from "./report.ts";
import { callFromJson } from "./split/call.ts";
import { questionsIn } from "./split/cards.ts";

export type Cell = Json | undefined;

/** Each is compared with every call that was made. */
const MAX_EXPECTED_CALLS = 100;

export function isEmpty(cell: Cell): boolean {
  return cell === undefined || cell === null || (typeof cell === "string" && isBlank(cell));
}

/** How databases and data frames write a missing value. Nobody says these, so in a table they are blank. */
const NULL_MARK = /^(?:\\N|<NA>|NaT|NULL|NaN|nan|\(null\)|\[NULL\])$/;
/** These could also be something said, so they are blank only where an id, a time, a list or a flag is due. */
const NULL_WORD = /^(?:null|None|NA|N\/A|#N\/A|undefined)$/;

export function isNullMark(cell: string): boolean {
  return cell.length <= 6 && NULL_MARK.test(cell);
}

/** Whether a cell that should hold data, and not words, holds none. */
export function isNull(cell: Cell): boolean {
  if (typeof cell !== "string" || cell.length > 12) return isEmpty(cell);
  const text = cell.trim();
  return text === "" || isNullMark(text) || NULL_WORD.test(text);
}

export function cellAsText(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return cell === undefined || cell === null ? "" : JSON.stringify(cell);
}

export function filledTextOf(cell: Cell): string | undefined {
  return isEmpty(cell) ? undefined : cellAsText(cell);
}

/** A table holds lists and objects as text: JSON, or Python's way of printing it. */
export function unpacked(cell: Cell): Cell {
  return typeof cell === "string" && /^\s*[{[]/.test(cell) ? (parseLooseJson(cell) ?? cell) : cell;
}

/** Like `unpacked`, for exports that write even plain text as JSON, sometimes twice over. */
export function decoded(cell: Cell): Cell {
  const inner = typeof cell === "string" && cell.startsWith('"') ? (parseJson(cell) ?? cell) : cell;
  const value = typeof inner === "string" ? parseJson(inner) : inner;
  return typeof value === "object" ? value : inner;
}

export function listOf(cell: Cell): Json[] {
  const value = unpacked(cell);
  return Array.isArray(value) ? value : [];
}

export function callsOf(cell: Cell): Call[] {
  const value = unpacked(cell);
  if (isNull(value)) return [];
  if (Array.isArray(value) || isObject(value)) return [value].flat().map(callFromJson);
  throw new UnreadableRecord(unreadable.notCalls({ text: quoted(cellAsText(cell)) }));
}

export function expectedCallsOf(cell: Cell): ExpectedCall[] {
  const calls = [unpacked(cell) ?? []].flat();
  if (calls.length > MAX_EXPECTED_CALLS)
    throw new UnreadableRecord(unreadable.tooManyExpectedCalls({ limit: MAX_EXPECTED_CALLS }));
  return calls.map((written) => {
    const call = callFromJson(written);
    if (isObject(call.arguments)) return { name: call.name, arguments: call.arguments };
    throw new UnreadableRecord(unreadable.notAnExpectedCall({ text: quoted(cellAsText(written)) }));
  });
}

/** A list, or one question a line. */
export function questionsOf(cell: Cell): string[] {
  const value = unpacked(cell);
  return questionsIn(typeof value === "string" ? value.split("\n") : value);
}
