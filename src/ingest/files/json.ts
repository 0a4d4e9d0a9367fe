import { unreadable } from "../../messages/logs/records.ts";
import type { Message } from "../../model/message.ts";
import { parseJson, parseLooseJson } from "../../text/parse-json.ts";
import { MAX_NESTING, scanJson } from "../../text/scan-json.ts";
import { quoted } from "../report.ts";
import type { Entry, LogFile } from "./entry.ts";
import { MAX_RECORD, TOO_LARGE } from "./limits.ts";
import type { Text } from "./text.ts";

const STRUCTURE = /["\\\n{}[\]]/g;

/** A comment, or the fence around text that was pasted from a chat. */
const REMARK = /^(?:\/\/|#|```)/;

/** Undefined if the text is not JSON. A JSONL file may start with a damaged line. */
export function openJson({ head, pieces }: Text): LogFile | undefined {
  const lineEnd = head.includes("\n") || !head.includes("\r") ? "\n" : "\r";
  const lines = head.split(lineEnd).map((line) => line.trim());
  const [first = "", second = ""] = lines.filter((line) => line !== "" && !REMARK.test(line));
  const isRecord = (line: string): boolean => line.startsWith("{") && parseJson(line) !== undefined;
  if (/^\[\s*(?:[{[\]]|$)/.test(first) && !(second && parseJson(first))) {
    return { kind: "JSON", entries: itemsOf(pieces, 1) };
  }
  if (first === "{" || (/^\{.*[[{,]$/.test(first) && !isRecord(second)) || /^\{"[^{]*\[$/.test(first)) {
    return { kind: "JSON", entries: itemsOf(pieces, 0) };
  }
  const isLines = /^\{\s*["'}]|^\[\s*\{/.test(first) || isRecord(second);
  return isLines ? { kind: "JSONL", entries: linesOf(pieces, lineEnd) } : undefined;
}

/** The text of one record as it comes in, dropped once it is over the limit. */
class RecordText {
  #text: string | undefined = "";

  add(piece: string): void {
    if (this.#text !== undefined)
      this.#text = this.#text.length + piece.length > MAX_RECORD ? undefined : this.#text + piece;
  }

  finish(line: number, entries: Entry[]): void {
    const text = this.#text?.trim();
    this.#text = "";
    if (text === undefined) entries.push({ line, problem: TOO_LARGE });
    else if (text !== "" && !REMARK.test(text)) entries.push(entryOf(text, line));
  }
}

function entryOf(text: string, line: number): Entry {
  let value = parseJson(text.endsWith(",") ? text.slice(0, -1) : text);
  // Python writes a missing number as NaN.
  if (value === undefined && /\b(?:NaN|Infinity)\b/.test(text)) value = parseLooseJson(text);
  return value === undefined ? { line, problem: faultOf(text) } : { line, value };
}

function faultOf(text: string): Message {
  const { state, end, open } = scanJson(text, 0);
  if (open >= MAX_NESTING) return unreadable.jsonTooDeep({ limit: MAX_NESTING });
  if (state === "cut off" && open > 0) return unreadable.jsonCutOff({ text: quoted(text) });
  if (end < text.length) return unreadable.jsonInvalidFrom({ text: quoted(text.slice(end)) });
  return unreadable.jsonInvalid({ text: quoted(text) });
}

async function* linesOf(pieces: AsyncIterable<string>, lineEnd: string): AsyncGenerator<Entry[]> {
  const pending = new RecordText();
  let line = 1;
  for await (const piece of pieces) {
    const entries: Entry[] = [];
    let start = 0;
    for (let end = piece.indexOf(lineEnd); end !== -1; end = piece.indexOf(lineEnd, start)) {
      pending.add(piece.slice(start, end));
      pending.finish(line++, entries);
      start = end + 1;
    }
    pending.add(piece.slice(start));
    yield entries;
  }
  const last: Entry[] = [];
  pending.finish(line, last);
  yield last;
}

/** The values that open at this depth of brackets, one at a time, so that a list of any length can be read. */
async function* itemsOf(pieces: AsyncIterable<string>, level: 0 | 1): AsyncGenerator<Entry[]> {
  const pending = new RecordText();
  let [line, itemLine, depth, escaped] = [1, 1, 0, -1];
  let inString = false;
  for await (const piece of pieces) {
    const entries: Entry[] = [];
    let start = 0;
    const addUpTo = (end: number): void => {
      const text = piece.slice(start, end);
      pending.add(depth > level ? text : text.replace(/[\s,]+/g, " "));
      start = end;
    };
    for (const { 0: mark, index } of piece.matchAll(STRUCTURE)) {
      if (mark === "\n") [line, inString] = [line + 1, false];
      else if (index === escaped) continue;
      else if (mark === "\\") escaped = index + 1;
      else if (mark === '"') inString = !inString;
      else if (!inString) {
        const opens = mark === "{" || mark === "[";
        const outer = opens ? depth : depth - 1;
        if (outer <= level) {
          addUpTo(opens || outer < level ? index : index + 1);
          pending.finish(itemLine, entries);
          itemLine = line;
          if (outer < level) start++;
        }
        depth = Math.max(0, depth + (opens ? 1 : -1));
      }
    }
    addUpTo(piece.length);
    escaped -= piece.length;
    yield entries;
  }
  const last: Entry[] = [];
  pending.finish(itemLine, last);
  if (depth > 0 && last.length === 0) last.push({ line, problem: unreadable.listCutOff() });
  yield last;
}
