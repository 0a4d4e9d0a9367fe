// Cells of the tables that people open in a spreadsheet. This also runs in pages, so it uses nothing of Node's.

/** Excel's cells end at 32,767 characters, and what is over spills into a new row. */
const CELL_LIMIT = 32_000;

const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|['\t\r])/;
const PLAIN_INTEGER = /^(?:0|[1-9]\d{0,10})$/;
const NUMBER_OR_DATE = /^(?:[\d.][\d\s.,:/%e+-]*|true|false)$/i;

/** Without the byte-order mark, Excel reads UTF-8 in the machine's own code page. */
export function csvHeader(columns: readonly string[]): string {
  return `\ufeff${columns.map(quoted).join(",")}\r\n`;
}

/** A line whose cells a spreadsheet shows as text. It also saves those of the `exact` columns unchanged. */
export function csvLine<Column extends string>(
  cells: Partial<Record<Column, string | number | null>>,
  columns: readonly Column[],
  exact: readonly NoInfer<Column>[],
): string {
  const texts = columns.map((column) => {
    const text = String(cells[column] ?? "");
    // A spreadsheet would save the ID 007 as 7, 3-1 as a date, and a long number rounded.
    const fragile = exact.includes(column) && NUMBER_OR_DATE.test(text) && !PLAIN_INTEGER.test(text);
    return quoted(fragile || FORMULA.test(text) ? `'${text}` : text);
  });
  return `${texts.join(",")}\r\n`;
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
