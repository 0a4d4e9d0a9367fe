import { unreadable } from "../../messages/logs/records.ts";
import { logWarnings } from "../../messages/logs/warnings.ts";
import type { JsonObject } from "../../model/json.ts";
import type { Wording } from "../../model/message.ts";
import { isNullMark } from "../cells.ts";
import { plainName } from "../fields.ts";
import { type Notes, quoted } from "../report.ts";
import type { Entry } from "./entry.ts";

export type TableRow = { line: number; cells: string[] } | { line: number; problem: Wording };

/** Whether these headers are enough to read a log by. */
export type HeaderTest = (headers: string[]) => boolean;

/** How far down a header is looked for. */
export const TITLE_ROWS = 50;

const filled = (cells: string[]): number => cells.filter((cell) => cell.trim() !== "").length;

/** The first row that names the columns of a log; failing that, the first of the widest. */
export function findHeader(
  rows: string[][],
  isHeader: HeaderTest,
): { at: number; known: boolean; width: number } {
  const widths = rows.map(filled);
  const widest = Math.max(0, ...widths);
  const named = rows.findIndex((cells) => isHeader(cells));
  const at =
    named === -1 ? widths.findIndex((width) => width >= Math.min(widest, Math.max(2, widest / 2))) : named;
  return { at, known: named !== -1, width: widths[at] ?? 0 };
}

/** The rows below the header, as records. */
export async function* entriesOfTable(
  batches: AsyncIterable<TableRow[]> | Iterable<TableRow[]>,
  isHeader: HeaderTest,
  notes: Notes,
): AsyncGenerator<Entry[]> {
  let top: TableRow[] = [];
  let read: ((rows: TableRow[]) => Entry[]) | undefined;
  const begin = (): Entry[] => {
    const cells = top.slice(0, TITLE_ROWS).map((row) => ("cells" in row ? row.cells : []));
    const { at } = findHeader(cells, isHeader);
    read = readerUnder(cells[at] ?? [], top[at]?.line ?? 1, notes);
    const entries = read(top.slice(at + 1));
    if (entries.length === 0 && top.length < TITLE_ROWS && at !== -1 && !isHeader(cells[at] ?? [])) {
      return [{ line: 1, value: Object.fromEntries((cells[at] ?? []).map((header) => [header, ""])) }];
    }
    return entries;
  };
  for await (const batch of batches) {
    const rows = batch.filter((row) => "problem" in row || row.cells.some((cell) => cell.trim() !== ""));
    if (read) yield read(rows);
    else {
      top = top.concat(rows);
      if (top.length >= TITLE_ROWS) yield begin();
    }
  }
  if (!read) yield begin();
}

function readerUnder(written: string[], headerLine: number, notes: Notes): (rows: TableRow[]) => Entry[] {
  const headers = distinctHeaders(written, headerLine, notes);
  const blank: JsonObject = Object.fromEntries(headers.filter(Boolean).map((header) => [header, ""]));
  // Files that were joined end to end repeat their header.
  const repeatsHeader = (cells: string[]): boolean =>
    written.every((header, at) => header.trim() === cells[at]?.trim());

  function entryOf(cells: string[], line: number): Entry {
    if (cells.length > headers.length && filled(cells.slice(headers.length)) > 0) {
      return { line, problem: unreadable.extraCells({ cells: cells.length, headers: headers.length }) };
    }
    const value = { ...blank };
    headers.forEach((header, at) => {
      const cell = cells[at];
      if (header === "") return;
      if (cell !== undefined) value[header] = isNullMark(cell) ? "" : cell;
      else {
        delete value[header];
        notes.warn(line, logWarnings.shortRow({ header: quoted(header) }));
      }
    });
    return { line, value };
  }

  return (rows) =>
    rows
      .filter((row) => "problem" in row || !repeatsHeader(row.cells))
      .map((row) => ("problem" in row ? row : entryOf(row.cells, row.line)));
}

function distinctHeaders(written: string[], line: number, notes: Notes): string[] {
  const counts = new Map<string, number>();
  return written.map((cell) => {
    const header = cell.trim();
    const count = (counts.get(plainName(header)) ?? 0) + 1;
    counts.set(plainName(header), count);
    if (count === 1 || header === "") return header;
    const renamed = `${header} (${count})`;
    notes.warn(line, logWarnings.repeatedHeader({ header: quoted(header), renamed: quoted(renamed) }));
    return renamed;
  });
}
