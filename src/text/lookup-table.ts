import { lazy } from "../lazy.ts";
import { normalize } from "./normalized-text.ts";
import { readNumber } from "./number.ts";

const csv = lazy<typeof import("csv-parse/sync")>("csv-parse/sync");

const SEPARATORS = [",", "\t", ";", "，", "|"];
/** How many lines may stand above the header, such as a title. */
const TITLE_LINES = 5;

export interface TableLine {
  line: number;
  cells: string[];
}

/** The lines of a table as people save it, from its header on. Empty if the text is no table. */
export function readLookupTable(text: string): { separator?: string; lines: TableLine[] } {
  const readings = SEPARATORS.map((separator) => {
    const lines = linesOf(text, separator);
    const header = lines.slice(0, TITLE_LINES + 1).findIndex(({ cells }) => cells.filter(Boolean).length > 1);
    return { separator, lines: header === -1 ? [] : withoutEmptyColumns(lines.slice(header)) };
  });
  const widthOf = ({ lines }: { lines: TableLine[] }): number => lines[0]?.cells.length ?? 0;
  const misfitsOf = ({ lines }: { lines: TableLine[] }): number =>
    lines.filter(({ cells }) => cells.length !== lines[0]?.cells.length).length;
  const [best] = readings
    .filter(({ lines }) => lines.length > 1)
    .sort((a, b) => misfitsOf(a) - misfitsOf(b) || widthOf(b) - widthOf(a));
  return best ?? { lines: [] };
}

/** A table need not start in a sheet's first column, and may have an empty one between two others. */
function withoutEmptyColumns(lines: TableLine[]): TableLine[] {
  const used = new Set(lines.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  return lines.map(({ line, cells }) => ({ line, cells: cells.filter((_, at) => used.has(at)) }));
}

/** Equal for cells that `is` takes for equal: `Gold` and `gold`, `1,200` and `1200.0`, but not `007` and `7`. */
export function lookupKey(cells: string[]): string {
  const keyOf = (cell: string): string | number =>
    (/^0\d/.test(cell) ? undefined : readNumber(cell)) ?? normalize(cell).trim();
  return JSON.stringify(cells.map((cell) => (/\d{16}/.test(cell) ? cell : keyOf(cell))));
}

function linesOf(text: string, delimiter: string): TableLine[] {
  const lines: TableLine[] = [];
  try {
    csv().parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: (record, { lines: line }) => {
        const cells = record.slice(0, record.findLastIndex(Boolean) + 1);
        if (cells.length > 0) lines.push({ line, cells });
        return null;
      },
    });
  } catch {
    // The quotes do not pair off under this separator, so it is not the file's.
    return [];
  }
  return lines;
}
