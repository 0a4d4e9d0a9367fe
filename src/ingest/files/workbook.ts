import readWorkbook from "read-excel-file/node";
import { RubricError } from "../../messages/error.ts";
import { fileErrors, logKinds } from "../../messages/logs/files.ts";
import { logWarnings } from "../../messages/logs/warnings.ts";
import { plainName } from "../fields.ts";
import { type Notes, quoted } from "../report.ts";
import type { Bytes } from "./bytes.ts";
import type { LogFile } from "./entry.ts";
import { entriesOfTable, findHeader, type HeaderTest, type TableRow, TITLE_ROWS } from "./table.ts";
import { type Merge, prepareWorkbook } from "./workbook-zip.ts";

interface Sheet {
  name: string;
  rows: string[][];
  merges: Merge[];
}

const BATCH = 200;

export function openWorkbook(
  sheets: Sheet[],
  asked: string | undefined,
  isHeader: HeaderTest,
  notes: Notes,
): LogFile {
  const sheet = asked === undefined ? firstSheetWithLog(sheets, isHeader, notes) : sheetNamed(asked, sheets);
  if (sheet) fillMerged(sheet);
  function* batches(rows: string[][]): Generator<TableRow[]> {
    for (let start = 0; start < rows.length; start += BATCH) {
      yield rows.slice(start, start + BATCH).map((cells, at) => ({ line: start + at + 1, cells }));
    }
  }
  const entries = entriesOfTable(batches(sheet?.rows ?? []), isHeader, notes);
  return { kind: logKinds.sheet({ sheet: quoted(sheet?.name ?? "") }), isTable: true, entries };
}

/** Every cell is text, as it would be in the same sheet saved as CSV. */
export async function readSheets(bytes: Bytes, name: string): Promise<Sheet[]> {
  try {
    const { file, merges } = await prepareWorkbook(bytes, name);
    const sheets = await readWorkbook(file, { trim: false, parseNumber: numberText });
    return sheets.map(({ sheet, data }, at) => ({
      name: sheet,
      rows: data.map((row) => (row.some((cell) => cell !== null) ? row.map(cellText) : [])),
      merges: merges[at] ?? [],
    }));
  } catch (error) {
    if (error instanceof RubricError) throw error;
    throw new RubricError(fileErrors.damagedWorkbook({ name, cause: (error as Error).message }));
  }
}

/** People merge a conversation's id down over its rows. */
export function fillMerged({ rows, merges }: Sheet): void {
  for (const { column, top, bottom } of merges) {
    const value = rows[top]?.[column];
    for (const row of rows.slice(top + 1, bottom + 1)) if (value && row.length > 0) row[column] ||= value;
  }
}

function numberText(stored: string): string {
  const number = Number(stored);
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return String(number);
  // A long integer that is just what a double prints has been through one, and has lost its last digits.
  const rounded =
    !/^\d+$/.test(stored) || (stored.length > 17 && (String(number) === stored || /^\d{15}0+$/.test(stored)));
  return rounded ? number.toExponential().toUpperCase() : stored;
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  if (Number.isNaN(cell.getTime())) return "";
  // Days are stored as fractions, so a whole second may come back a millisecond short.
  const time = (cell.getTime() + 1) % 1000 === 0 ? new Date(cell.getTime() + 1) : cell;
  return time
    .toISOString()
    .replace(/(?:T00:00:00)?\.000Z$|Z$/, "")
    .replace("T", " ");
}

function firstSheetWithLog(sheets: Sheet[], isHeader: HeaderTest, notes: Notes): Sheet | undefined {
  const isFilled = (cells: string[]): boolean => cells.some(Boolean);
  const [first, ...others] = sheets.filter(
    ({ rows }) => findHeader(rows.filter(isFilled).slice(0, TITLE_ROWS), isHeader).known,
  );
  if (first && others.length > 0) {
    const left = others.map(({ name }) => quoted(name));
    notes.warn(0, logWarnings.otherSheets({ sheet: quoted(first.name), others: left }));
  }
  return first ?? sheets.find(({ rows }) => rows.some(isFilled));
}

function sheetNamed(asked: string, sheets: Sheet[]): Sheet {
  const sheet =
    sheets.find(({ name }) => name === asked) ??
    sheets.find(({ name }) => plainName(name) === plainName(asked)) ??
    sheets[Number(asked) - 1];
  if (sheet) return sheet;
  const names = sheets.map(({ name }) => quoted(name));
  throw new RubricError(fileErrors.noSuchSheet({ sheet: quoted(asked), sheets: names }));
}
