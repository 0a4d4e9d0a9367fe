// Also runs in the report page and the studio, so it uses nothing of Node's.

import { csvHeader, csvLine } from "../csv-cells.ts";

export const LABELS_FORMAT = 1;

export type Label = "PASS" | "FAIL";

/**
 * How a row came to be labelled: drawn by `calibrate`, queued as NEEDS_REVIEW, or picked by a reader.
 * Only the first is a fair sample.
 */
export type Chosen = "random" | "review" | "reader";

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
}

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

/** One line of the file, for writing it as a stream after `LABELS_HEADER`. */
export function labelLine(record: LabelRecord): string {
  return csvLine({ ...record, format: LABELS_FORMAT }, LABEL_COLUMNS, ["rowId"]);
}

export function labelsCsv(records: LabelRecord[]): string {
  return LABELS_HEADER + records.map(labelLine).join("");
}
