import { RubricError } from "../messages/error.ts";
import { fileErrors } from "../messages/logs/files.ts";
import { logWarnings } from "../messages/logs/warnings.ts";
import type { LogRead, ReadReport } from "../model/figures/reading.ts";
import type { Row } from "../model/row.ts";
import { type LogSource, nameOf, openBytes } from "./files/bytes.ts";
import { openFile } from "./files/open.ts";
import { headerTest } from "./formats/recognise.ts";
import { createDistinctIds } from "./ids.ts";
import { LogReader, type RunReading } from "./read-log.ts";
import { addFormat, notesOn } from "./report.ts";
import type { ColumnSettings } from "./settings.ts";

export { createReadReport, MissingColumnsError } from "./report.ts";
export type { LogSource };

export interface ReadOptions {
  columns?: ColumnSettings;
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
  encoding?: string;
  /** The zone of times that name none. UTC if absent. */
  timezone?: string;
  /** The columns to put in each row, by header or dotted path. */
  keep: string[] | "all";
  /** Also gives each row its `otherColumns`. */
  keepOthers?: boolean;
}

const BATCH = 256;

/** The rows of the logs, in order and in batches. What could not be read goes into the report. */
export async function* readRows(
  sources: LogSource[],
  options: ReadOptions,
  report: ReadReport,
): AsyncGenerator<Row[]> {
  if (sources.filter((source) => source === "-").length > 1) {
    throw new RubricError(fileErrors.inputTwice());
  }
  const { columns = {}, keep, keepOthers = false, sheet, encoding, timezone } = options;
  report.timezone = timezone ?? "UTC";
  const shared: RunReading = {
    columns,
    keep,
    keepOthers,
    timezone,
    report,
    distinct: createDistinctIds(),
    records: 0,
  };
  for (const source of sources) {
    const name = nameOf(source);
    const notes = notesOn(name, report);
    const bytes = await openBytes(source);
    let reader: LogReader | undefined;
    try {
      const file = await openFile(bytes, { name, sheet, encoding, isHeader: headerTest(columns) }, notes);
      const log: LogRead = { name, format: "", columns: {}, rows: 0 };
      addFormat(log, file.kind, report);
      report.logs.push(log);
      reader = new LogReader(shared, log, notes, file);
      for await (const entries of file.entries) yield* inBatches(reader.add(entries));
      for (const rows of reader.finish()) yield* inBatches(rows);
      log.signs = reader.signs.of(file.isEncodingGuessed === true);
      if (log.rows === 0) notes.warn(0, logWarnings.noRows());
    } finally {
      reader?.close();
      bytes.close();
    }
  }
}

function* inBatches(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += BATCH) yield rows.slice(start, start + BATCH);
}
