import { CsvError, parse } from "csv-parse/sync";
import { RubricError } from "../../messages/error.ts";
import { fileErrors } from "../../messages/logs/files.ts";
import { unreadable } from "../../messages/logs/records.ts";
import type { Notes } from "../report.ts";
import type { LogFile } from "./entry.ts";
import { MAX_RECORD, TOO_LARGE } from "./limits.ts";
import { entriesOfTable, findHeader, type HeaderTest, type TableRow, TITLE_ROWS } from "./table.ts";
import type { Text } from "./text.ts";

const SEPARATORS = [",", "\t", ";", "|", "，"];
const LINE_END = /\r\n|\r|\n/g;
const FENCE = /^```\w*$/;

interface Dialect {
  delimiter: string;
  /** A blank follows each separator, as in a file typed by hand. */
  ltrim: boolean;
}

export function openCsv({ head, pieces }: Text, name: string, isHeader: HeaderTest, notes: Notes): LogFile {
  const dialect = dialectOf(head, isHeader);
  const entries = entriesOfTable(rowsOf(pieces, { name, dialect, rest: "", line: 1 }), isHeader, notes);
  return {
    kind: dialect.delimiter === "\t" ? "TSV" : "CSV",
    isTable: true,
    hasSemicolons: dialect.delimiter === ";",
    entries,
  };
}

/** The header decides, since answers are full of commas whatever the separator is. */
function dialectOf(head: string, isHeader: HeaderTest): Dialect {
  const lines = head
    .split(LINE_END)
    .filter((line) => /[^\s,;|]/.test(line))
    .slice(0, TITLE_ROWS);
  const found = SEPARATORS.map((separator) => {
    const rows = lines.map((line) => line.replaceAll('"', "").split(separator));
    const header = findHeader(rows, isHeader);
    const later = rows[header.at]?.slice(1) ?? [];
    return { separator, spaced: later.length > 0 && later.every((cell) => cell.startsWith(" ")), ...header };
  });
  const ranked = found.filter(({ known, width }) => known || width > 1);
  ranked.sort((a, b) => Number(b.known) - Number(a.known) || a.at - b.at || b.width - a.width);
  return { delimiter: ranked[0]?.separator ?? ",", ltrim: ranked[0]?.spaced ?? false };
}

interface CsvState {
  name: string;
  dialect: Dialect;
  /** Text not yet made into rows, and the line that it starts on. */
  rest: string;
  line: number;
}

async function* rowsOf(pieces: AsyncIterable<string>, state: CsvState): AsyncGenerator<TableRow[]> {
  let retryAt = 0;
  let skipping = false;
  for await (const piece of pieces) {
    if (skipping && !piece.includes("\n")) continue;
    state.rest += skipping ? piece.slice(piece.indexOf("\n")) : piece;
    skipping = false;
    // A long row is tried again only when it has doubled, which keeps the work linear.
    if (state.rest.length < retryAt) continue;
    yield takeRows(state, false);
    if (state.rest.length > MAX_RECORD) {
      yield [{ line: state.line, problem: TOO_LARGE }];
      [state.rest, skipping] = ["", true];
    }
    retryAt = Math.min(2 * state.rest.length, MAX_RECORD + 1);
  }
  yield takeRows(state, true);
}

/** After a quote that is never closed, reading starts again on the next line, so that no other row is lost. */
function takeRows(state: CsvState, atEnd: boolean): TableRow[] {
  const { rest } = state;
  const whole = atEnd
    ? rest.length
    : Math.max(rest.lastIndexOf("\n"), rest.slice(0, -1).lastIndexOf("\r")) + 1;
  const rows: TableRow[] = [];
  let bytes = Buffer.from(rest.slice(0, whole));
  while (bytes.length > 0) {
    const { used, stop } = parseRows(bytes, state, rows);
    bytes = bytes.subarray(used);
    if (!stop) break;
    if (stop === "open" && !atEnd) {
      if (bytes.length <= MAX_RECORD) break;
      // There is no telling where the next row starts.
      throw new RubricError(
        fileErrors.endlessCell({ name: state.name, line: state.line, limit: MAX_RECORD / 2 ** 20 }),
      );
    }
    const end = bytes.indexOf("\n") + 1 || bytes.indexOf("\r") + 1 || bytes.length;
    rows.push({ line: state.line++, problem: end > MAX_RECORD ? TOO_LARGE : unreadable.openQuote() });
    bytes = bytes.subarray(end);
  }
  state.rest = bytes.toString() + rest.slice(whole);
  return rows;
}

/** A quote that was left open has taken the following rows into its cell. */
class StrayQuote extends Error {}

function parseRows(
  bytes: Buffer,
  state: CsvState,
  rows: TableRow[],
): { used: number; stop?: "open" | "stray" } {
  let used = 0;
  try {
    parse(bytes, {
      ...state.dialect,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_quotes: true,
      relax_column_count: true,
      on_record(cells: string[], { bytes: end }) {
        const broken = cells.filter((cell) => cell.includes("\n") || cell.includes("\r"));
        // The parser keeps the opening quote of a cell that closed badly. Over several lines, it has taken in other rows.
        const suspect = broken.find((cell) => cell.startsWith('"'));
        if (suspect && !bytes.subarray(used, end).includes(`"${suspect.replaceAll('"', '""')}"`))
          throw new StrayQuote();
        if (cells.length > 1 || !FENCE.test(cells[0] ?? "")) rows.push({ line: state.line, cells });
        state.line += 1 + (broken.join(" ").match(LINE_END)?.length ?? 0);
        used = end;
        return null;
      },
    });
    return { used: bytes.length };
  } catch (error) {
    if (error instanceof StrayQuote) return { used, stop: "stray" };
    if (error instanceof CsvError) return { used, stop: "open" };
    throw error;
  }
}
