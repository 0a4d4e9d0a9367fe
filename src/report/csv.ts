import { stringify } from "csv-stringify/sync";
import { groupOf } from "../analysis/breakdowns.ts";
import { WORDS } from "../messages/report/words.ts";
import type { Language } from "../model/language.ts";
import type { ParsedOutput } from "../model/output.ts";
import type { Report } from "../model/report.ts";
import type { Row } from "../model/row.ts";
import type { Verdict } from "../model/verdict.ts";
import { xmlSafe } from "./markup.ts";
import { LONGEST_CELL, rowCells, rowHead } from "./row-table.ts";
import { clip } from "./shown-turn.ts";

const ROWS_AT_ONCE = 500;

/** Every row of a run, as pieces of a CSV file. Its byte-order mark tells Excel that it is UTF-8. */
export async function* renderCsv(
  rows: AsyncIterable<{ row: Row; verdict: Verdict }>,
  { report, language, split }: { report: Report; language: Language; split: (row: Row) => ParsedOutput },
): AsyncGenerator<string> {
  const words = WORDS[language];
  const byColumn = report.breakdowns.filter((breakdown) => breakdown.by === "column");
  yield `\ufeff${lines([
    rowHead(
      words,
      byColumn.map(({ column }) => column),
    ),
  ])}`;

  const batch: (string | number)[][] = [];
  for await (const { row, verdict } of rows) {
    const columns = byColumn.map((breakdown) => groupOf(breakdown, row, verdict));
    const text = {
      time: row.time ?? null,
      timezone: row.timezone,
      query: row.query,
      answer: split(row).formalAnswer,
      columns,
    };
    if (batch.push(rowCells(verdict, text, words)) === ROWS_AT_ONCE) yield lines(batch.splice(0));
  }
  yield lines(batch);
}

function lines(records: (string | number)[][]): string {
  return stringify(records, {
    record_delimiter: "windows",
    quoted_match: /[\n;\t]/,
    escape_formulas: true,
    // Trimmed, since some spreadsheets skip blanks before they look for a formula.
    cast: { string: (text) => clip(xmlSafe(text.trim()), LONGEST_CELL) },
  });
}
