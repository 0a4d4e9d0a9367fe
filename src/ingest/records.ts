import { RubricError } from "../messages/error.ts";
import { unreadable } from "../messages/logs/records.ts";
import { isObject } from "../model/json.ts";
import type { Warn } from "../model/message.ts";
import type { Row } from "../model/row.ts";
import { parseJson } from "../text/parse-json.ts";
import { MAX_NESTING } from "../text/scan-json.ts";
import { createRecords, type LogRecord } from "./columns.ts";
import type { Format } from "./formats/format.ts";
import { formatOf } from "./formats/recognise.ts";
import { makeRows, type RowContext } from "./make-rows.ts";
import { whatIsMissing } from "./missing-columns.ts";
import { UnreadableRecord } from "./report.ts";
import type { ColumnSettings } from "./settings.ts";

/** Makes rows of records that a program hands over, as they would be made from the lines of a JSONL log. */
export function createRecordReader(
  { columns, timezone }: { columns: ColumnSettings; timezone?: string },
  keep: string[],
  warn: Warn,
): (values: readonly unknown[]) => Row[] {
  const recordOf = createRecords(columns);
  const warned = new Set<string>();
  const context: RowContext = {
    keep,
    timezone,
    decimalSign: columns.decimal_sign,
    dateOrder: columns.date_order,
    distinct: (id) => id,
    last: {},
    notes: {
      warn(_line, warning, key = warning.messageId) {
        if (!warned.has(key)) warn(warning);
        warned.add(key);
      },
    },
  };
  let count = 0;

  function numbered(value: unknown): LogRecord {
    const cells = parseJson(jsonOf(value));
    if (!isObject(cells)) throw new UnreadableRecord(unreadable.notPlainData({ limit: MAX_NESTING }));
    return Object.assign(recordOf(cells, 0), { number: ++count });
  }

  function rowsOf(records: LogRecord[]): Row[] {
    const groups = new Map<string | LogRecord, { format: Format; first: LogRecord; group: LogRecord[] }>();
    for (const record of records) {
      const format = formatOf(record);
      if (!format) throw new UnreadableRecord(whatIsMissing(record));
      const key = format.groupBy ? JSON.stringify([format.name, format.groupBy(record)]) : record;
      if (!groups.get(key)?.group.push(record)) groups.set(key, { format, first: record, group: [record] });
    }
    const readings = [...groups.values()].flatMap(({ format, first, group }) => format.read(first, group));
    return readings.flatMap((reading) => {
      if (reading.problem) throw new UnreadableRecord(reading.problem);
      if (reading.unanswered) throw new UnreadableRecord(unreadable.unanswered());
      return makeRows(reading, context);
    });
  }

  return (values) => {
    try {
      return rowsOf(values.map(numbered));
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      throw new RubricError(unreadable.cannotGrade({ why: error.wording }));
    }
  };
}

function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value, (_key, inner) => (typeof inner === "bigint" ? String(inner) : inner)) ?? "";
  } catch (error) {
    throw new UnreadableRecord(unreadable.notSerializable({ cause: (error as Error).message }));
  }
}
