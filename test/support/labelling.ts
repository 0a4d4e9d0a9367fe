import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { labelsCsv } from "../../src/store/labels/format.ts";

/** Labels every line of a file as its owner would, and returns the lines as they were. */
export function fillIn(path: string, labelOf: (line) => string) {
  const lines = parse(readFileSync(path), { bom: true, columns: true });
  writeFileSync(path, labelsCsv(lines.map((line) => ({ ...line, label: labelOf(line) }))));
  return lines;
}
