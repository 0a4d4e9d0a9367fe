import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { runFolders } from "../../messages/store/runs.ts";
import type { Row } from "../../model/row.ts";
import { damaged, FILES, unreadable } from "./manifest.ts";

/** Where a line is in its file, in bytes. */
export interface Span {
  start: number;
  length: number;
}

/** What places a row in its conversation. */
export type RowPlace = Pick<Row, "sessionId" | "time">;

const NEWLINE = 0x0a;
const AFTER_PLACE = Buffer.from(',"rowId":');

/** A line of `rows.jsonl`. The row's place comes first, so that it can be read without the rest. */
export function rowLine({ sessionId, time, rowId, ...rest }: Row): string {
  return `${JSON.stringify({ sessionId, time, rowId, ...rest })}\n`;
}

export function placeIn(line: Buffer, path: string): RowPlace {
  const end = line.indexOf(AFTER_PLACE);
  return parseLine(end > 0 ? `${line.toString("utf8", 0, end)}}` : line, path);
}

export function parseLine<Content>(line: Buffer | string, place: string): Content {
  try {
    return JSON.parse(line.toString());
  } catch (error) {
    throw unreadable(place, error);
  }
}

/** A file's lines, undecoded, a chunk's worth at a time. A last line that was cut off is not among them. */
export async function* lineBatches(path: string): AsyncGenerator<Buffer[]> {
  let unfinished: Buffer[] = [];
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 18 }) as AsyncIterable<Buffer>) {
      const lines: Buffer[] = [];
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
        const piece = chunk.subarray(start, end);
        lines.push(start === 0 ? Buffer.concat([...unfinished, piece]) : piece);
        start = end + 1;
      }
      if (lines.length > 0) unfinished = [];
      unfinished.push(chunk.subarray(start));
      yield lines;
    }
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** The lines of `rows.jsonl` and `verdicts.jsonl` side by side. `expected` is the run's number of rows. */
export async function* linePairs(
  dir: string,
  expected: number,
): AsyncGenerator<[row: Buffer, verdict: Buffer][]> {
  const [rowsPath, verdictsPath] = [join(dir, FILES.rows), join(dir, FILES.verdicts)];
  const verdicts = lineBatches(verdictsPath);
  let waiting: Buffer[] = [];
  let count = 0;
  try {
    for await (const rows of lineBatches(rowsPath)) {
      while (waiting.length < rows.length) {
        const { value: more } = await verdicts.next();
        if (!more) throw damaged(`${verdictsPath}:${count + waiting.length + 1}`, runFolders.outOfStep());
        waiting = waiting.concat(more);
      }
      count += rows.length;
      yield waiting.splice(0, rows.length).map((verdict, at) => [rows[at] as Buffer, verdict]);
    }
  } finally {
    await verdicts.return(undefined);
  }
  if (count !== expected) throw damaged(rowsPath, runFolders.rowCount({ count, expected }));
}

export async function eachLine(
  path: string,
  visit: (line: Buffer, index: number, span: Span) => void,
): Promise<void> {
  let [index, start] = [0, 0];
  for await (const lines of lineBatches(path)) {
    for (const line of lines) {
      visit(line, index++, { start, length: line.length });
      start += line.length + 1;
    }
  }
}

export function readSpan<Content>(path: string, { start, length }: Span): Content {
  const line = Buffer.allocUnsafe(length);
  const file = openSync(path, "r");
  try {
    readSync(file, line, 0, length, start);
  } finally {
    closeSync(file);
  }
  return parseLine(line, path);
}
