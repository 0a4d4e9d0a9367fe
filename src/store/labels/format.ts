// Also runs in the report page and the studio, so it uses nothing of Node's.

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

/** Without the byte-order mark, Excel reads UTF-8 in the machine's own code page. */
export const LABELS_HEADER = `\ufeff${LABEL_COLUMNS.join(",")}\r\n`;

/** Excel's cells end at 32,767 characters, and what is over spills into a new row. */
const CELL_LIMIT = 32_000;

const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|['\t\r])/;
const PLAIN_INTEGER = /^(?:0|[1-9]\d{0,10})$/;
const NUMBER_OR_DATE = /^(?:[\d.][\d\s.,:/%e+-]*|true|false)$/i;

/** One line of the file, for writing it as a stream after `LABELS_HEADER`. */
export function labelLine(record: LabelRecord): string {
  const cells = { ...record, format: LABELS_FORMAT };
  const texts = LABEL_COLUMNS.map((column) => {
    const text = String(cells[column] ?? "");
    // A spreadsheet would save the ID 007 as 7, 3-1 as a date, and a long number rounded.
    const fragile = column === "rowId" && NUMBER_OR_DATE.test(text) && !PLAIN_INTEGER.test(text);
    return quoted(fragile || FORMULA.test(text) ? `'${text}` : text);
  });
  return `${texts.join(",")}\r\n`;
}

export function labelsCsv(records: LabelRecord[]): string {
  return LABELS_HEADER + records.map(labelLine).join("");
}

/** A cell without the apostrophe that kept a spreadsheet from acting on it. */
export function unguarded(cell: string): string {
  const text = cell.slice(1);
  return cell.startsWith("'") && (FORMULA.test(text) || NUMBER_OR_DATE.test(text)) ? text : cell;
}

function quoted(text: string): string {
  const fitting = text.length > CELL_LIMIT ? `${text.slice(0, CELL_LIMIT)}…` : text;
  // Semicolons and tabs too: some spreadsheets split on them, which could start a cell with a formula.
  return /[",;\t\r\n]/.test(fitting) ? `"${fitting.replaceAll('"', '""')}"` : fitting;
}
