import { stringify } from "csv-stringify/sync";
import { groupOf } from "../analysis/breakdowns.ts";
import { cellAsText, isNullMark } from "../ingest/cells.ts";
import { plainName } from "../ingest/fields.ts";
import { EXPORT_HEADERS } from "../messages/logs/export.ts";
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

/**
 * Every row of a run, as pieces of a CSV file. Its byte-order mark tells Excel that it is UTF-8.
 * `ingest/formats/own-export.ts` reads it back as the same rows.
 */
export async function* renderCsv(
  rows: AsyncIterable<{ row: Row; verdict: Verdict }>,
  { report, language, split }: { report: Report; language: Language; split: (row: Row) => ParsedOutput },
): AsyncGenerator<string> {
  const words = WORDS[language];
  const { rowData, logPrefix } = EXPORT_HEADERS[language];
  const byColumn = report.breakdowns.filter((breakdown) => breakdown.by === "column");
  const byNames = byColumn.map(({ column }) => column);
  const others = (report.read.otherColumns ?? []).filter(
    (name) => !byNames.some((by) => plainName(by) === plainName(name)),
  );
  const own = new Set([...rowHead(words, []), rowData].map(plainName));
  const header = (name: string): string => (own.has(plainName(name)) ? logPrefix + name : name);
  yield `\ufeff${lines([[...rowHead(words, [...byNames, ...others].map(header)), rowData]])}`;

  const batch: (string | number)[][] = [];
  for await (const { row, verdict } of rows) {
    const logged = new Map(Object.entries(row.otherColumns ?? {}));
    const columns = [
      ...byColumn.map((breakdown) => groupOf(breakdown, row, verdict)),
      ...others.map((name) => cellAsText(logged.get(name))),
    ];
    const answer = split(row).formalAnswer;
    const text = { time: row.time ?? null, timezone: row.timezone, query: row.query, answer, columns };
    if (batch.push([...rowCells(verdict, text, words), rowDataOf(row, answer)]) === ROWS_AT_ONCE)
      yield lines(batch.splice(0));
  }
  yield lines(batch);
}

/** All of a row that its other cells do not give back, as JSON, under the names of a log's fields. */
function rowDataOf(row: Row, shownAnswer: string): string {
  const unlessShown = (text: string, shown = text): string | undefined =>
    text === cellOf(shown) && !text.startsWith("'") && !isNullMark(text) ? undefined : text;
  const data = {
    query: unlessShown(row.query),
    answer: unlessShown(row.answer, shownAnswer),
    request_time: row.time !== undefined && row.time % 1000 !== 0 ? new Date(row.time) : undefined,
    reference: row.referenceOutput ?? undefined,
    intent: row.intent,
    thinking: row.thinking,
    questions: row.questions,
    tool_calls: row.calls?.map(({ failed, ...call }) => ({ ...call, is_error: failed })),
    expected_calls: row.expectedCalls,
    truncated: row.truncated,
    error: row.error,
    messageStarts: row.messageStarts,
    closingQuery: row.closingQuery,
    steps: row.steps,
    unread: row.unread,
    parentId: row.parentId,
    before: row.before?.map(({ query, answer }) => ({ query, answer })),
  };
  // Where a cell cannot hold all, the prompt and the tools are left out first, and read back as unknown.
  const fitting = [{ ...data, system: row.system, tools: row.tools }, data]
    .map((each) => JSON.stringify(each))
    .find((json) => json.length <= LONGEST_CELL);
  return fitting === "{}" ? "" : (fitting ?? JSON.stringify({ tooLong: true }));
}

/** Trimmed, since some spreadsheets skip blanks before they look for a formula. */
function cellOf(text: string): string {
  return clip(xmlSafe(text.trim()), LONGEST_CELL);
}

function lines(records: (string | number)[][]): string {
  return stringify(records, {
    record_delimiter: "windows",
    quoted_match: /[\n;\t]/,
    escape_formulas: true,
    cast: { string: cellOf },
  });
}
