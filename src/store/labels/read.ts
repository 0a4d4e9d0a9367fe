import { textOf } from "../../ingest/cells.ts";
import { plainName } from "../../ingest/fields.ts";
import { openBytes } from "../../ingest/files/bytes.ts";
import { openFile } from "../../ingest/files/open.ts";
import { type Notes, quoted } from "../../ingest/report.ts";
import { RubricError } from "../../messages/error.ts";
import { labelProblems } from "../../messages/store/labels.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import { fold } from "../../text/fold.ts";
import { LABELS_FORMAT, unguarded } from "./format.ts";

/** One line of a label file, as written. A cell that is absent is empty. */
export type LabelLine = Record<keyof typeof HEADERS, string> & { place: string };

/** Each column's headers, as `plainName` gives them. */
const HEADERS = {
  rowId: ["rowid", "row", "id", "行号", "行id"],
  rule: ["rule", "ruleid", "规则"],
  label: ["label", "标注", "标签"],
  chosen: ["chosen"],
  rowFingerprint: ["rowfingerprint"],
  ruleFingerprint: ["rulefingerprint"],
  format: ["format"],
};

const NEEDED = ["rowId", "rule", "label"] as const;

/** Reads any kind of table that a log may be. */
export async function* labelLines(path: string, notes: Notes): AsyncGenerator<LabelLine> {
  const bytes = await openBytes(path);
  try {
    const isHeader = (headers: string[]): boolean => missingFrom(headers).length === 0;
    const file = await openFile(bytes, { name: path, isHeader }, notes);
    let checked = false;
    for await (const entries of file.entries) {
      for (const entry of entries) {
        if ("problem" in entry) notes.unreadable(entry.line, entry.problem);
        else if (!isObject(entry.value)) notes.unreadable(entry.line, labelProblems.notAnObject());
        else {
          if (!checked) checkHeaders(path, Object.keys(entry.value));
          checked = true;
          yield lineOf(entry.value, `${path}:${entry.line}`);
        }
      }
    }
  } finally {
    bytes.close();
  }
}

function missingFrom(headers: string[]): string[] {
  const names = headers.map(plainName);
  return NEEDED.filter((column) => !HEADERS[column].some((name) => names.includes(name)));
}

function checkHeaders(path: string, headers: string[]): void {
  const missing = missingFrom(headers);
  if (missing.length === 0) return;
  throw new RubricError(
    labelProblems.missingColumns({ file: path, missing, found: headers.slice(0, 12).map(quoted) }),
  );
}

function lineOf(record: JsonObject, place: string): LabelLine {
  const cells = new Map(Object.entries(record).map(([header, cell]) => [plainName(header), textOf(cell)]));
  const cell = (column: keyof typeof HEADERS): string =>
    unguarded(cells.get(HEADERS[column].find((name) => cells.has(name)) ?? column) ?? "").trim();
  const format = cell("format");
  // A line of totals names no rule, and its sum is no format.
  if (cell("rule") !== "" && Number(format) > LABELS_FORMAT) {
    throw new RubricError(labelProblems.newerFormat({ place, format, known: LABELS_FORMAT }));
  }
  return {
    place,
    format,
    rowId: cell("rowId"),
    rule: cell("rule"),
    label: cell("label"),
    chosen: fold(cell("chosen")),
    rowFingerprint: fold(cell("rowFingerprint")),
    ruleFingerprint: fold(cell("ruleFingerprint")),
  };
}
