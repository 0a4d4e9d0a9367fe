import { unreadable } from "../messages/logs/records.ts";
import { logWarnings } from "../messages/logs/warnings.ts";
import type { LogRead, ReadReport } from "../model/figures/reading.ts";
import { isObject, type Json, type JsonObject } from "../model/json.ts";
import type { Wording } from "../model/message.ts";
import type { Row } from "../model/row.ts";
import { nearest } from "../text/nearest.ts";
import { cellAsText, isEmpty } from "./cells.ts";
import { createRecords, type LogRecord } from "./columns.ts";
import { FIELDS } from "./fields.ts";
import type { Entry, LogFile } from "./files/entry.ts";
import { cases } from "./formats/cases.ts";
import type { Format, Reading } from "./formats/format.ts";
import { formatOf, recordsIn } from "./formats/recognise.ts";
import { plainRows } from "./formats/rows.ts";
import { makeRows, type RowContext } from "./make-rows.ts";
import { isBlankRow, MisreadingSigns } from "./misreading-signs.ts";
import { missingColumns, whatIsMissing } from "./missing-columns.ts";
import { otherColumnsOf } from "./other-columns.ts";
import { RecordGroups } from "./record-groups.ts";
import { addFormat, type Notes, quoted, UnreadableRecord } from "./report.ts";
import { type ColumnSettings, columnSetFor } from "./settings.ts";
import { provenDateOrder } from "./times.ts";

/** What the logs of one run share. */
export interface RunReading {
  columns: ColumnSettings;
  keep: string[] | "all";
  keepOthers: boolean;
  timezone: string | undefined;
  report: ReadReport;
  distinct: (id: string) => string;
  records: number;
}

type RecordOrProblem = { record: LogRecord; format: Format | undefined } | { line: number; problem: Wording };

/** So many records are looked at before the first row is made, to inspect the columns and the order of dates. */
const SAMPLE = 200;
const TURN_FIELDS = ["query", "answer", "session_id", "tool_calls", "error"] as const;
const MAX_HEADERS = 1000;
const BATCH = 256;

/** Makes rows of one file's entries. */
export class LogReader {
  readonly signs = new MisreadingSigns();
  readonly #shared: RunReading;
  readonly #log: LogRead;
  readonly #context: RowContext & { notes: Notes };
  readonly #recordOf: ReturnType<typeof createRecords>;
  readonly #described = new WeakSet<object>();
  #sample: RecordOrProblem[] | undefined = [];
  #groups: RecordGroups | undefined;
  readonly #isTable: boolean;

  constructor(
    shared: RunReading,
    log: LogRead,
    notes: Notes,
    file: Pick<LogFile, "isTable" | "hasSemicolons">,
  ) {
    this.#isTable = file.isTable === true;
    const { columns, keep, timezone, distinct, report } = shared;
    this.#shared = shared;
    this.#log = log;
    const decimalSign = columns.decimal_sign ?? (file.hasSemicolons ? "either" : undefined);
    this.#context = { keep, timezone, decimalSign, distinct, notes, dateOrder: columns.date_order, last: {} };
    this.#recordOf = createRecords(columns, (headers) => {
      const room = MAX_HEADERS - report.headers.length;
      if (room > 0)
        report.headers.push(...headers.filter((header) => !report.headers.includes(header)).slice(0, room));
    });
  }

  add(entries: Entry[]): Row[] {
    const items = this.#sample ?? [];
    for (const entry of entries) {
      if ("problem" in entry) items.push(entry);
      else this.#addItems(entry.value, entry.line, items, true);
    }
    if (!this.#sample) return this.#rowsOf(items);
    return items.length < SAMPLE ? [] : this.#inspectSample(items);
  }

  /** The rows that had to wait for the end of the file. */
  *finish(): Generator<Row[]> {
    const rows = this.#sample ? this.#inspectSample(this.#sample) : [];
    for (const { format, first, group } of this.#groups?.groups(this.#log.name, this.#recordOf) ?? []) {
      this.#read(format, first, group, rows);
      if (rows.length >= BATCH) yield rows.splice(0);
    }
    yield rows;
  }

  close(): void {
    this.#groups?.close();
  }

  #addItems(value: Json, line: number, items: RecordOrProblem[], outermost: boolean): void {
    const record = isObject(value) ? this.#recordOf(value, line) : undefined;
    const format = record && formatOf(record);
    const isRecord = (cells: Json): boolean =>
      isObject(cells) && formatOf(this.#recordOf(cells, line)) !== undefined;
    const inner = !format && outermost ? recordsIn(value, isRecord) : undefined;
    if (inner) for (const each of inner) this.#addItems(each, line, items, false);
    else if (record) items.push({ record, format });
    else items.push({ line, problem: unreadable.notAnObject({ text: quoted(JSON.stringify(value)) }) });
  }

  #inspectSample(items: RecordOrProblem[]): Row[] {
    this.#sample = undefined;
    const sample = items.slice(0, SAMPLE).filter((item) => "record" in item);
    const records = sample.map(({ record }) => record);
    if (records.length > 0 && !sample.some(({ format }) => format)) {
      throw missingColumns(this.#log.name, records, this.#shared.columns);
    }
    this.#context.dateOrder ??= provenDateOrder(records.map((record) => record.field("request_time")));
    if (records.length > 0 && sample[0]?.format !== cases) this.#checkSettings(records);
    return this.#rowsOf(items);
  }

  #checkSettings(records: LogRecord[]): void {
    for (const field of FIELDS) {
      const set = columnSetFor(field, this.#shared.columns);
      if (!set || records.some((record) => record.column(set) !== undefined)) continue;
      const meant = nearest(set, this.#shared.report.headers);
      const warning = logWarnings.absentColumn({ field, column: quoted(set), meant: meant && quoted(meant) });
      this.#context.notes.warn(0, warning, field);
    }
  }

  #rowsOf(items: RecordOrProblem[]): Row[] {
    const rows: Row[] = [];
    for (const item of items) {
      if ("record" in item && this.#isNoteRow(item.record, item.format)) continue;
      const number = ++this.#shared.records;
      if ("problem" in item) {
        this.#context.notes.unreadable(item.line, item.problem);
        continue;
      }
      const { record, format } = item;
      record.number = number;
      if (!format) this.#context.notes.unreadable(record.line, whatIsMissing(record));
      else if (format.groupBy) this.#gather(format, format.groupBy(record), record);
      else this.#read(format, record, [record], rows);
    }
    return rows;
  }

  /** Tables have totals, units and notes among their rows. */
  #isNoteRow(record: LogRecord, format: Format | undefined): boolean {
    if (format !== plainRows || !this.#isTable) return false;
    if (!TURN_FIELDS.every((field) => isEmpty(record.field(field)))) return false;
    this.#context.notes.warn(record.line, logWarnings.remarkRow());
    return true;
  }

  #gather(format: Format, key: string, record: LogRecord): void {
    this.#groups ??= new RecordGroups();
    this.#groups.add(format, key, record);
  }

  #read(format: Format, record: LogRecord, group: LogRecord[], rows: Row[]): void {
    try {
      for (const reading of format.read(record, group)) {
        this.#take(reading, format, rows);
      }
      this.#describe(format, record);
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      this.#context.notes.unreadable(record.line, error.wording);
    }
  }

  #take(reading: Reading, format: Format, rows: Row[]): void {
    const { notes } = this.#context;
    const { line } = reading.record;
    if (reading.problem) notes.unreadable(line, reading.problem);
    if (reading.warning) notes.warn(0, reading.warning);
    if (reading.unanswered) this.#shared.report.ungraded++;
    const others = this.#shared.keepOthers ? this.#otherColumns(reading.record, format) : undefined;
    for (const row of makeRows(reading, this.#context)) {
      if (isBlankRow(row)) notes.unreadable(line, unreadable.nothingReadable());
      else {
        if (others) row.otherColumns = others;
        rows.push(row);
        this.#log.rows++;
        this.signs.add(row);
      }
    }
  }

  #otherColumns(record: LogRecord, format: Format): JsonObject | undefined {
    const columns = otherColumnsOf(record, format.groupBy !== undefined);
    const { report } = this.#shared;
    const names = Object.keys(columns);
    for (const name of names) {
      report.otherColumns ??= [];
      if (report.otherColumns.length < MAX_HEADERS && !report.otherColumns.includes(name))
        report.otherColumns.push(name);
    }
    return names.length > 0 ? columns : undefined;
  }

  #describe(format: Format, record: LogRecord): void {
    if (this.#described.has(record.layout)) return;
    this.#described.add(record.layout);
    addFormat(this.#log, format.name, this.#shared.report);
    // Only a format that groups messages takes these two from a column.
    const ignored = [...(format.ignores ?? []), ...(format.groupBy ? [] : ["role", "content"])];
    const taken = FIELDS.filter((field) => record.field(field) !== undefined && !ignored.includes(field));
    for (const field of taken) this.#log.columns[field] ??= cellAsText(record.layout.fields[field]);
  }
}
