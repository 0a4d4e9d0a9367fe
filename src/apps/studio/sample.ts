import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import { sampleOf } from "../../grading/sample.ts";
import { cellAsText } from "../../ingest/cells.ts";
import { createRecords } from "../../ingest/columns.ts";
import { inConversations } from "../../ingest/conversations.ts";
import { nameOf, openBytes } from "../../ingest/files/bytes.ts";
import { createReadReport, type LogSource, MissingColumnsError, readRows } from "../../ingest/read.ts";
import type { ColumnSettings } from "../../ingest/settings.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import { turnSplitter } from "../../ingest/split/turns.ts";
import type { Seen } from "../../language/editor/service.ts";
import { RubricError } from "../../messages/error.ts";
import { general } from "../../messages/general.ts";
import { unreadable } from "../../messages/logs/records.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import type { ReadReport } from "../../model/figures/reading.ts";
import type { Message } from "../../model/message.ts";
import type { Row } from "../../model/row.ts";
import { LONGEST_HISTORY } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Settings } from "../../project/settings/schema.ts";
import { excerpt } from "../../text/printable.ts";

const SAMPLE_ROWS = 2000;

export interface LogChoice {
  source: LogSource;
  /** Picked in the page, over those of the settings. */
  columns?: ColumnSettings;
  sheet?: string;
  encoding?: string;
}

/** A column's name, and the start of its first value. */
export type Header = [name: string, first: string];

/** The rows that the studio works on, with every column and all their history: a rule may come to need them. */
export interface Sample {
  id: string;
  name: string;
  sheet?: string;
  turns: SplitTurn[];
  read: ReadReport;
  headers: Header[];
  seen: Seen;
}

/** A log that gave no rows. It has headers if picking columns could mend that. */
export interface Unread {
  name: string;
  sheet?: string;
  problem: Message;
  headers: Header[];
}

export async function readSample(choice: LogChoice, settings: Settings): Promise<Sample | Unread> {
  const name = basename(nameOf(choice.source));
  const { sheet } = choice;
  const { language } = settings;
  const read = createReadReport(undefined, language);
  const split = turnSplitter(createSplitter(settings.output));
  const turns: SplitTurn[] = [];
  try {
    const rows = rowsOf(choice, { ...settings.columns, ...choice.columns }, read, settings.timezone);
    const whole = { whole: true };
    // A conversation of many thousands of turns is cut, so that the page stays quick. Its last row has them all.
    for await (const batch of sampleOf(inConversations(rows, LONGEST_HISTORY, whole), SAMPLE_ROWS, whole))
      turns.push(...batch.slice(-2 * SAMPLE_ROWS).map(split));
  } catch (error) {
    if (!(error instanceof RubricError)) throw error;
    const headers =
      error instanceof MissingColumnsError && error.canPickColumns ? await peek(choice, error.headers) : [];
    return { name, sheet, problem: error.wording, headers };
  }
  const [first] = turns;
  if (!first) {
    const problems = read.problems
      .slice(0, 3)
      .map(({ line, message, wording }) => unreadable.onLine({ line, why: wording ?? message }));
    const parts = [...problems, ...(read.warningMessages ?? [])];
    return { name, sheet, problem: general.lines({ parts }), headers: [] };
  }
  const headers = withFirstValues(read.headers, first.row);
  return { id: randomUUID(), name, sheet, turns, read, headers, seen: namesIn(turns, read) };
}

/** None unless the log is a workbook. */
export async function sheetsOf(source: LogSource): Promise<string[]> {
  const name = nameOf(source);
  if (!/\.xls[xm]$/i.test(name)) return [];
  const { readSheets } = await import("../../ingest/files/workbook.ts");
  return (await readSheets(await openBytes(source), name)).map((sheet) => sheet.name);
}

export function turnAt({ turns }: Sample, index: number): SplitTurn {
  const turn = turns[index];
  if (!turn) throw new RubricError(refusals.noRow({ index }));
  return turn;
}

const recordOf = createRecords({});

/** A rule may spell a header loosely, or name a path. A run looks those up as it reads; here it is done later. */
export function addColumns({ turns, read }: Sample, names: string[]): void {
  for (const name of names.filter((each) => !read.headers.includes(each))) {
    for (const { columns } of new Set(
      turns.flatMap((turn) => [turn, ...turn.earlier].map(({ row }) => row)),
    )) {
      const value = Object.hasOwn(columns, name) ? undefined : recordOf(columns, 0).column(name);
      if (value !== undefined) Object.defineProperty(columns, name, { value });
    }
  }
}

function rowsOf(
  { source, sheet, encoding }: LogChoice,
  columns: ColumnSettings,
  read: ReadReport,
  timezone?: string,
): AsyncGenerator<Row[]> {
  return readRows([source], { columns, sheet, encoding, timezone, keep: "all" }, read);
}

/** Columns are easier to pick by their values, and any column will do as query and answer to get a first row. */
async function peek(choice: LogChoice, names: string[]): Promise<Header[]> {
  try {
    for await (const [row] of rowsOf(choice, { query: names[0], answer: names[0] }, createReadReport()))
      return withFirstValues(names, row);
  } catch (error) {
    if (!(error instanceof RubricError)) throw error;
  }
  return withFirstValues(names, undefined);
}

function withFirstValues(names: string[], row: Row | undefined): Header[] {
  const record = recordOf(row?.columns ?? {}, 0);
  return names.map((name) => [name, excerpt(cellAsText(record.column(name)), 120)]);
}

function namesIn(turns: SplitTurn[], read: ReadReport): Seen {
  const distinct = (names: string[]): string[] => [...new Set(names)].filter(Boolean);
  return {
    columns: read.headers,
    cardTypes: distinct(turns.flatMap(({ output }) => output.cards.map(({ type }) => type))),
    tools: distinct(turns.flatMap(({ output }) => (output.calls ?? []).map(({ name }) => name))),
  };
}
