// Also runs in the report page and the studio, so it uses nothing of Node's.

import { csvHeader, csvLine } from "../csv-cells.ts";

export const LABELS_FORMAT = 1;

/** Beside a rule file, this is where the studio keeps labels and where a run looks for measurements. */
export const LABELS_FILE = "labels.csv";

export type Label = "PASS" | "FAIL";

/** In the `rule` column of a line whose label is the row's intent. No rule's ID has brackets. */
export const INTENT_LINE = "(intent)";
export const NO_INTENT_LABEL = "(none)";

/**
 * How a row came to be labelled: drawn by `calibrate`, queued as NEEDS_REVIEW, picked by a reader, or asked
 * about by `teach`. Only the first is a fair sample.
 */
export type Chosen = "random" | "review" | "reader" | "teach";

/** One rule on one row. The optional fields are there for the person who labels, and are never read back. */
export interface LabelRecord {
  rowId: string;
  rule: string;
  /** Null until a person fills it in. */
  label: Label | null;
  /** What to decide: see `statementOf`. */
  statement?: string;
  /** The turns before this one, as text. */
  earlier?: string;
  query?: string;
  answer?: string;
  /** Why it awaits a person, or that person's remark. */
  note?: string;
  chosen: Chosen;
  rowFingerprint: string;
  ruleFingerprint: string;
  /** The row's chance of being drawn, in a weighted draw. */
  chance?: number;
  /** The name of that draw, and the group of rows that this one was drawn from. */
  draw?: string;
  stratum?: number;
  /** The model that gave the label, where no person did. */
  model?: string;
}

/** Any line of the file. On an intent's line, the label is an intent's name. */
export type LineRecord = Omit<LabelRecord, "label"> & { label: string | null };

export const LABEL_COLUMNS = [
  "rowId",
  "rule",
  "label",
  "statement",
  "earlier",
  "query",
  "answer",
  "note",
  "chosen",
  "rowFingerprint",
  "ruleFingerprint",
  "format",
] as const;

export const LABELS_HEADER = csvHeader(LABEL_COLUMNS);

/** Every column. A release that does not know the last four passes over them. */
export const WIDE_COLUMNS = [...LABEL_COLUMNS, "chance", "draw", "stratum", "model"] as const;

export type LabelColumns = readonly (typeof WIDE_COLUMNS)[number][];

/** The last four columns stand only in a file that uses them. */
export function columnsFor(records: LineRecord[]): LabelColumns {
  return records.some(({ draw, model }) => draw || model) ? WIDE_COLUMNS : LABEL_COLUMNS;
}

/** One line of the file, for writing it as a stream after its header. */
export function labelLine(record: LineRecord, columns: LabelColumns = LABEL_COLUMNS): string {
  return csvLine({ ...record, format: LABELS_FORMAT }, columns, ["rowId"]);
}

export function labelsCsv(records: LabelRecord[]): string {
  const columns = columnsFor(records);
  return csvHeader(columns) + records.map((record) => labelLine(record, columns)).join("");
}
