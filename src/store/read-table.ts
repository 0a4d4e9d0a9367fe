import { cellAsText } from "../ingest/cells.ts";
import { plainName } from "../ingest/fields.ts";
import { openBytes } from "../ingest/files/bytes.ts";
import { openFile } from "../ingest/files/open.ts";
import { type Notes, quoted } from "../ingest/report.ts";
import { RubricError } from "../messages/error.ts";
import { labelProblems } from "../messages/store/labels.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import { unguarded } from "./csv-cells.ts";

/** A kind of table that people fill in, such as labels or waivers. */
export interface TableShape<Column extends string> {
  /** The headers that each column may have, as `plainName` gives them. */
  headers: Record<Column, string[]>;
  needed: Column[];
  /** The error for a table that lacks some needed columns. */
  refusal(lacking: { file: string; missing: string[]; found: string[] }): Message;
}

export interface TableLine<Column extends string> {
  place: string;
  /** Trimmed. A cell that is absent is empty. */
  cells: Record<Column, string>;
  /** The columns that the owner added, under their own headers. */
  others: Record<string, string>;
}

/** Reads any kind of file that a log may be. */
export async function* readTable<Column extends string>(
  path: string,
  shape: TableShape<Column>,
  notes: Notes,
): AsyncGenerator<TableLine<Column>> {
  const missingFrom = (headers: string[]): Column[] =>
    shape.needed.filter((column) => !headers.some((each) => shape.headers[column].includes(plainName(each))));
  const bytes = await openBytes(path);
  try {
    const isHeader = (headers: string[]): boolean => missingFrom(headers).length === 0;
    const file = await openFile(bytes, { name: path, isHeader }, notes);
    let isFirst = true;
    for await (const entries of file.entries) {
      for (const entry of entries) {
        if ("problem" in entry) notes.unreadable(entry.line, entry.problem);
        else if (!isObject(entry.value)) notes.unreadable(entry.line, labelProblems.notAnObject());
        else {
          const headers = Object.keys(entry.value);
          if (isFirst && !isHeader(headers)) {
            const found = headers.slice(0, 12).map(quoted);
            throw new RubricError(shape.refusal({ file: path, missing: missingFrom(headers), found }));
          }
          isFirst = false;
          yield { place: `${path}:${entry.line}`, ...sortCells(entry.value, shape.headers) };
        }
      }
    }
  } finally {
    bytes.close();
  }
}

function sortCells<Column extends string>(
  record: JsonObject,
  headers: Record<Column, string[]>,
): Omit<TableLine<Column>, "place"> {
  const others = new Map(
    Object.entries(record).map(([header, cell]) => [header, unguarded(cellAsText(cell))]),
  );
  const byName = new Map([...others.keys()].map((header) => [plainName(header), header]));
  const cells = Object.entries<string[]>(headers).map(([column, names]) => {
    const header = names.map((name) => byName.get(name)).find(Boolean);
    const text = header === undefined ? "" : (others.get(header) ?? "");
    if (header !== undefined) others.delete(header);
    return [column, text.trim()];
  });
  return { cells: Object.fromEntries(cells), others: Object.fromEntries(others) };
}
