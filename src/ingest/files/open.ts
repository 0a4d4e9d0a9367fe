import { RubricError } from "../../messages/error.ts";
import type { Notes } from "../report.ts";
import { type Bytes, startsWith } from "./bytes.ts";
import type { LogFile } from "./entry.ts";
import { openJson } from "./json.ts";
import type { HeaderTest } from "./table.ts";
import { decode } from "./text.ts";

interface FileOptions {
  name: string;
  sheet?: string;
  encoding?: string;
  isHeader: HeaderTest;
}

const ZIP = "504b0304";
const NOT_READ = {
  d0cf11e0: "an old Excel file (.xls), or a workbook with a password. Save it as XLSX without one, or as CSV",
  "5041523115": "a Parquet file. Export it as JSONL or CSV",
  "255044462d": "a PDF. Export the log as XLSX, CSV or JSONL",
};

/** The content tells the kind of file, since names often mislead. */
export async function openFile(bytes: Bytes, options: FileOptions, notes: Notes): Promise<LogFile> {
  const { name, sheet, encoding, isHeader } = options;
  for (const [start, what] of Object.entries(NOT_READ)) {
    if (startsWith(bytes, start)) throw new RubricError(`${name} is ${what}.`);
  }
  if (startsWith(bytes, ZIP)) {
    const { openWorkbook, readSheets } = await import("./workbook.ts");
    return openWorkbook(await readSheets(bytes, name), sheet, isHeader, notes);
  }
  const text = decode(bytes, encoding, notes);
  if (text.head.slice(0, 64).includes("\0") || /^\s*<(?:!doctype|html|\?xml)/i.test(text.head)) {
    throw new RubricError(
      `${name} is not a kind of file that Rubric reads. Save it as XLSX, CSV, TSV, JSONL or JSON.`,
    );
  }
  const file = openJson(text) ?? (await import("./csv.ts")).openCsv(text, name, isHeader, notes);
  return text.encoding === "utf-8" ? file : { ...file, kind: `${file.kind} in ${text.encoding}` };
}
