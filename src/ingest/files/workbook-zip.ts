import { unzipSync, zipSync } from "fflate";
import { RubricError } from "../../messages/error.ts";
import { fileErrors } from "../../messages/logs/files.ts";
import { type Bytes, readWhole } from "./bytes.ts";
import { MAX_CELLS, MAX_WORKBOOK } from "./limits.ts";

/** A cell merged with those below it. Rows and columns count from 0. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

const WORKBOOK_PART = "xl/workbook.xml";
const SHEET_PART = /^xl\/worksheets\/[^/]+\.xml$/;
const FILLED_CELL = /<(?:\w+:)?c\s(?=[^<>]*\br="([A-Z]+)(\d+)")[^<>]*[^/]>/g;
const MERGE = /<(?:\w+:)?mergeCell\s+ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;

/** What the library would misread, and the spelling of it that it reads well. */
const XML_FIXES: [RegExp, string][] = [
  // An error such as #NAME? would pass for a blank, and a time stored as text would take this machine's zone.
  [/(<(?:\w+:)?c\s[^<>]*\bt=")[ed]"/g, '$1str"'],
  [/date1904="true"(?=[^<>]*>)/, 'date1904="1"'],
  // XML reads a line end as one character.
  [/(?<!\?>)\r\n/g, "\n"],
];

/** Makes up for the workbook library, which has no limits and does not tell of merged cells. */
export async function prepareWorkbook(
  bytes: Bytes,
  name: string,
): Promise<{ file: Buffer; merges: Merge[][] }> {
  const file = await readWhole(bytes, MAX_WORKBOOK, tooLarge(name).wording);
  const parts = unpack(file, name);
  const partText = (path: string): string => latin1(parts[path] ?? new Uint8Array());
  const merges = new Map<string, Merge[]>();
  const mended: Record<string, Uint8Array> = {};
  for (const path of Object.keys(parts)) {
    const xml = partText(path);
    if (SHEET_PART.test(path)) {
      checkExtent(xml, name);
      merges.set(path, mergesIn(xml));
    }
    const better = XML_FIXES.reduce(
      (text, [pattern, replacement]) => text.replace(pattern, replacement),
      xml,
    );
    if (better !== xml) mended[path] = Buffer.from(better, "latin1");
  }
  const paths = sheetPaths(partText(WORKBOOK_PART), partText("xl/_rels/workbook.xml.rels"));
  return {
    file: Object.keys(mended).length > 0 ? Buffer.from(zipSync({ ...parts, ...mended }, { level: 0 })) : file,
    merges: paths.map((path) => merges.get(path) ?? []),
  };
}

function tooLarge(name: string): RubricError {
  return new RubricError(fileErrors.workbookTooLarge({ name, limit: MAX_WORKBOOK / 2 ** 20 }));
}

/** Each size is known from the zip's directory before its part is unpacked. */
function unpack(file: Buffer, name: string): Record<string, Uint8Array> {
  let size = 0;
  const parts = unzipSync(file, {
    filter(part) {
      size += part.originalSize;
      if (size > MAX_WORKBOOK) throw tooLarge(name);
      return /\.(?:xml|rels)$/.test(part.name);
    },
  });
  if (parts[WORKBOOK_PART]) return parts;
  throw new RubricError(fileErrors.otherZip({ name }));
}

/** Only markup is looked at, and this encoding gives every other byte back unchanged. */
function latin1({ buffer, byteOffset, length }: Uint8Array): string {
  return Buffer.from(buffer, byteOffset, length).toString("latin1");
}

function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = 26 * number + letter.charCodeAt(0) - 64;
  return number;
}

/** A sheet is read as a full grid, so one stray cell far from the rest can take all memory. */
function checkExtent(xml: string, name: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
    if (rows * columns <= MAX_CELLS) continue;
    throw new RubricError(fileErrors.sheetTooLarge({ name, cell: `${letters}${row}`, limit: MAX_CELLS }));
  }
}

function mergesIn(xml: string): Merge[] {
  return Array.from(xml.matchAll(MERGE), ([, letters = "", top, bottom]) => ({
    column: columnNumber(letters) - 1,
    top: Number(top) - 1,
    bottom: Number(bottom) - 1,
  }));
}

/** In the order of the workbook's tabs. */
function sheetPaths(workbook: string, relations: string): string[] {
  const targets = new Map<string | undefined, string | undefined>();
  for (const [tag] of relations.matchAll(/<Relationship\s[^<>]*>/g)) {
    targets.set(/\bId="([^"]*)"/.exec(tag)?.[1], /\bTarget="(?:\/xl\/)?([^"]*)"/.exec(tag)?.[1]);
  }
  return Array.from(
    workbook.matchAll(/<(?:\w+:)?sheet\s[^<]*?:id="([^"]*)"/g),
    ([, id]) => `xl/${targets.get(id)}`,
  ).filter((path) => SHEET_PART.test(path));
}
