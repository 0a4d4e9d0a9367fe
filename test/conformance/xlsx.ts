// Whether workbooks saved by real programs give the cells that openpyxl reads from them.
// Usage: npx tsx test/conformance/xlsx.ts FOLDER, which holds NAME.xlsx and NAME.openpyxl.json at any depth.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openBytes } from "../../src/ingest/files/bytes.ts";
import { readSheets } from "../../src/ingest/files/workbook.ts";
import { readTime } from "../../src/text/time.ts";

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds the workbooks.");

function agrees(found, expected) {
  if (typeof expected !== "object") return found === String(expected);
  const date = expected.datetime ?? expected.date;
  return date ? readTime(found) === readTime(date) : found === expected.time;
}

const addressOf = (row, column) =>
  `${column > 25 ? String.fromCharCode(64 + column / 26) : ""}${String.fromCharCode(65 + (column % 26))}${row + 1}`;

const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".xlsx"));
let [cells, agreed] = [0, 0];
for (const file of files) {
  const path = join(folder, file);
  const opinion = JSON.parse(readFileSync(path.replace(/xlsx$/, "openpyxl.json"), "utf8"));
  const sheets = await readSheets(await openBytes(path), path);
  for (const [name, { cells: expected }] of Object.entries(opinion)) {
    const rows = sheets.find((sheet) => sheet.name === name)?.rows ?? [];
    const found = new Map(
      rows.flatMap((row, at) => row.flatMap((cell, column) => (cell ? [[addressOf(at, column), cell]] : []))),
    );
    for (const address of new Set([...Object.keys(expected), ...found.keys()])) {
      const [ours, theirs] = [found.get(address) ?? "", expected[address] ?? ""];
      cells++;
      if (agrees(ours, theirs)) agreed++;
      else
        console.log(
          `${file} ${name}!${address}: ${JSON.stringify(ours)}, openpyxl ${JSON.stringify(theirs)}`,
        );
    }
  }
}
console.log(`${agreed} of ${cells} cells agree, in ${files.length} workbooks.`);
