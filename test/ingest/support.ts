import writeWorkbook from "write-excel-file/node";
import { createReadReport, type ReadOptions, readRows } from "../../src/ingest/read.ts";

type Content = string | Uint8Array;

export async function read(content: Content | Content[], options: Partial<ReadOptions> = {}) {
  const report = createReadReport();
  const sources = [content].flat().map((each) => ({ name: "log", bytes: Buffer.from(each) }));
  const rows = [];
  for await (const batch of readRows(sources, { keep: [], ...options }, report)) rows.push(...batch);
  return { rows, report, said: rows.map((row) => [row.query, row.answer]) };
}

export const toCsv = (rows: unknown[][], separator = ",") =>
  rows
    .map((row) => `${row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(separator)}\r\n`)
    .join("");

export function toWorkbook(sheets: Record<string, unknown[][]>) {
  const cell = (value: unknown) => (value instanceof Date ? { value, format: "yyyy-mm-dd hh:mm" } : value);
  return writeWorkbook(
    Object.entries(sheets).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map(cell)) })),
  ).toBuffer();
}
