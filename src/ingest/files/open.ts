import { RubricError } from "../../messages/error.ts";
import { fileErrors, logKinds } from "../../messages/logs/files.ts";
import type { Notes } from "../report.ts";
import { type Bytes, startsWith } from "./bytes.ts";
import type { LogFile } from "./entry.ts";
import { openJson } from "./json.ts";
import type { HeaderTest } from "./table.ts";
import { decode } from "./text.ts";
import { openTranscript } from "./transcript.ts";

interface FileOptions {
  name: string;
  sheet?: string;
  encoding?: string;
  isHeader: HeaderTest;
}

const ZIP = "504b0304";
const PARQUET = "5041523115";
const NOT_READ = {
  d0cf11e0: fileErrors.oldExcel,
  "255044462d": fileErrors.pdf,
};

/** The content tells the kind of file, since names often mislead. */
export async function openFile(bytes: Bytes, options: FileOptions, notes: Notes): Promise<LogFile> {
  const { name, sheet, encoding, isHeader } = options;
  for (const [start, refusal] of Object.entries(NOT_READ)) {
    if (startsWith(bytes, start)) throw new RubricError(refusal({ name }));
  }
  if (startsWith(bytes, PARQUET)) return (await import("./parquet.ts")).openParquet(bytes, name);
  if (startsWith(bytes, ZIP)) {
    const { openWorkbook, readSheets } = await import("./workbook.ts");
    return openWorkbook(await readSheets(bytes, name), sheet, isHeader, notes);
  }
  const text = decode(bytes, encoding, notes);
  if (text.head.slice(0, 64).includes("\0") || /^\s*<(?:!doctype|html|\?xml)/i.test(text.head)) {
    throw new RubricError(fileErrors.unknownKind({ name }));
  }
  const file =
    openJson(text) ?? openTranscript(text) ?? (await import("./csv.ts")).openCsv(text, name, isHeader, notes);
  if (text.encoding === "utf-8") return file;
  const kind = logKinds.encoded({ kind: file.kind, encoding: text.encoding });
  return { ...file, kind, isEncodingGuessed: encoding === undefined && !text.encoding.startsWith("utf") };
}
