import { unreadSides } from "../messages/logs/traces.ts";
import { logWarnings } from "../messages/logs/warnings.ts";
import type { JsonObject } from "../model/json.ts";
import type { Row } from "../model/row.ts";
import type { DateOrder } from "../text/time.ts";
import { type Cell, cellAsText, expectedCallsOf, filledTextOf, isNull, unpacked } from "./cells.ts";
import type { LogRecord } from "./columns.ts";
import type { Exchange, Reading } from "./formats/format.ts";
import { idOf, isRounded } from "./ids.ts";
import { isSet, marksOfStatus } from "./marks.ts";
import { type Notes, quoted } from "./report.ts";
import { timeOf } from "./times.ts";

export interface RowContext {
  keep: string[] | "all";
  dateOrder: DateOrder | undefined;
  timezone: string | undefined;
  decimalSign: Row["decimalSign"];
  distinct: (id: string) => string;
  notes: Pick<Notes, "warn">;
  /** The last tool list and system prompt, which the next row most likely repeats. */
  last: { system?: string; toolsCell?: Cell; tools?: Cell };
}

const PARENT = "parent_message_id";
const FORMULA_ERROR = /^#(?:NAME\?|VALUE!|REF!)$/;

/** Completes a format's turns with what every format holds alike: ids, time, reference and columns. */
export function makeRows(reading: Reading, context: RowContext): Row[] {
  if (reading.row) return [{ ...reading.row, rowId: distinctId(reading, context) }];
  const { record, turns, numbered, skipped = 0 } = reading;
  const expected = record.field("expected_calls");
  const expectedCalls = isNull(expected) ? undefined : expectedCallsOf(expected);
  const id = distinctId(reading, context);
  const sessionId = sessionOf(reading, context.notes) ?? (numbered ? id : null);
  const time = checkedTime(reading.time ?? record.field("request_time"), record.line, context);
  const intent = filledTextOf(record.field("intent"));
  const tools = sharedTools(reading.tools ?? record.field("tools"), context);
  const columns = keptColumns(record, context.keep);

  const rows = turns.map((turn, at) => {
    if (FORMULA_ERROR.test(turn.answer)) {
      context.notes.warn(record.line, logWarnings.formula({ answer: turn.answer }));
    }
    const row = rowOf(turn, numbered ? `${id}#${skipped + at + 1}` : id, sessionId, columns);
    for (const side of row.unread ?? []) context.notes.warn(record.line, unreadSides[side]());
    const system = turn.system ?? filledTextOf(record.field("system"));
    if (system !== undefined && system !== context.last.system) context.last.system = system;
    if (system !== undefined) row.system = context.last.system;
    const turnTime = checkedTime(reading.times?.[at], record.line, context) ?? time;
    if (turnTime !== undefined) row.time = turnTime;
    if (context.timezone !== undefined) row.timezone = context.timezone;
    if (context.decimalSign) row.decimalSign = context.decimalSign;
    if (intent !== undefined) row.intent = intent;
    if (tools !== undefined) row.tools = tools;
    return row;
  });

  // A record's reference, expected calls and status apply to its last turn only.
  const last = reading.unanswered ? undefined : rows.at(-1);
  if (!last) return rows;
  last.referenceOutput = filledTextOf(record.field("reference")) ?? null;
  if (expectedCalls) last.expectedCalls = expectedCalls;
  addMarks(last, record);
  if (!numbered && record.has(PARENT)) last.parentId = idOf(record.column(PARENT)) ?? null;
  if (reading.before?.length) {
    last.before = reading.before.map((turn, at) => rowOf(turn, `${id}#${at + 1}`, sessionId, {}));
  }
  return rows;
}

function rowOf(turn: Exchange, rowId: string, sessionId: string | null, columns: JsonObject): Row {
  const row: Row = {
    rowId,
    sessionId,
    query: turn.query,
    answer: turn.answer,
    referenceOutput: null,
    columns,
  };
  if (turn.messageStarts) row.messageStarts = turn.messageStarts;
  if (turn.closingQuery) row.closingQuery = turn.closingQuery;
  if (turn.thinking) row.thinking = turn.thinking;
  if (turn.questions) row.questions = turn.questions;
  if (turn.calls) row.calls = turn.calls;
  if (turn.steps) row.steps = turn.steps;
  if (turn.unread) row.unread = turn.unread;
  // A call whose name could not be read may be a call to any tool.
  if (turn.calls?.some(({ name }) => name === ""))
    row.unread = [...new Set([...(row.unread ?? []), "calls" as const])];
  if (turn.truncated) row.truncated = true;
  if (turn.error) row.error = true;
  return row;
}

function addMarks(row: Row, record: LogRecord): void {
  for (const status of [record.field("finish_reason"), record.field("status")]) {
    if (status !== undefined) Object.assign(row, marksOfStatus(status));
  }
  if (isSet(record.field("truncated"))) row.truncated = true;
  if (isSet(record.field("error"))) row.error = true;
}

function distinctId({ record, id: given }: Reading, { distinct, notes }: RowContext): string {
  const written = idOf(given === undefined ? record.field("id") : given) ?? String(record.number);
  const id = distinct(written);
  if (isRounded(written)) {
    notes.warn(record.line, logWarnings.roundedId({ id: written }));
  } else if (id !== written) {
    notes.warn(record.line, logWarnings.duplicateId({ id: quoted(written), renamed: quoted(id) }));
  }
  return id;
}

function sessionOf({ record, session: given }: Reading, notes: RowContext["notes"]): string | undefined {
  const session = idOf(given === undefined ? record.field("session_id") : given);
  if (session === undefined || !isRounded(session)) return session;
  notes.warn(record.line, logWarnings.roundedConversationId({ id: session }));
  return undefined;
}

function checkedTime(
  cell: Cell,
  line: number,
  { dateOrder, timezone, notes }: RowContext,
): number | undefined {
  if (isNull(cell)) return undefined;
  const time = timeOf(cell, dateOrder, timezone);
  if (time !== undefined) return time;
  const ambiguous = !dateOrder && timeOf(cell, "day first") !== undefined;
  const warning = ambiguous ? logWarnings.ambiguousTime : logWarnings.unreadableTime;
  notes.warn(line, warning({ time: quoted(cellAsText(cell)) }));
  return undefined;
}

function sharedTools(cell: Cell, { last }: RowContext): Cell {
  if (isNull(cell)) return undefined;
  if (cell !== last.toolsCell) [last.toolsCell, last.tools] = [cell, unpacked(cell)];
  return last.tools;
}

function keptColumns(record: LogRecord, keep: string[] | "all"): JsonObject {
  if (keep === "all") return record.cells;
  if (keep.length === 0) return {};
  const found = keep.map((name) => [name, record.column(name)]);
  return Object.fromEntries(found.filter(([, cell]) => cell !== undefined));
}
