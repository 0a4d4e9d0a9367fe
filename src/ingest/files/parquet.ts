import { type AsyncBuffer, asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { RubricError } from "../../messages/error.ts";
import { fileErrors } from "../../messages/logs/files.ts";
import type { Json } from "../../model/json.ts";
import { type Bytes, readWhole } from "./bytes.ts";
import type { Entry, LogFile } from "./entry.ts";
import { MAX_WORKBOOK } from "./limits.ts";

const BATCH = 200;

/** Read one row group at a time. A row's number stands for its line. */
export function openParquet(bytes: Bytes, name: string): LogFile {
  async function* entries(): AsyncGenerator<Entry[]> {
    try {
      const file = await bufferOf(bytes, name);
      const metadata = await parquetMetadataAsync(file);
      const zoneless = new Set(
        metadata.schema
          .filter(({ logical_type: kind, converted_type, type }) =>
            kind?.type === "TIMESTAMP"
              ? !kind.isAdjustedToUTC
              : converted_type === "DATE" || type === "INT96",
          )
          .map((column) => column.name),
      );
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        const rows = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd });
        for (let start = 0; start < rows.length; start += BATCH) {
          const line = rowStart + start + 1;
          yield rows
            .slice(start, start + BATCH)
            .map((row, at) => ({ line: line + at, value: jsonOf(row, "", zoneless) }));
        }
        rowStart = rowEnd;
      }
    } catch (error) {
      if (error instanceof RubricError) throw error;
      throw new RubricError(fileErrors.damagedParquet({ name, cause: (error as Error).message }));
    }
  }
  return { kind: "Parquet", entries: entries() };
}

/** A Parquet file's index is at its end, so one that comes as a stream is read whole. */
async function bufferOf(bytes: Bytes, name: string): Promise<AsyncBuffer> {
  if (bytes.path !== undefined) return asyncBufferFromFile(bytes.path);
  const tooLarge = fileErrors.parquetTooLarge({ name, limit: MAX_WORKBOOK / 2 ** 20 });
  return new Uint8Array(await readWhole(bytes, MAX_WORKBOOK, tooLarge)).buffer;
}

/** `zoneless` names the columns whose times are on a wall clock, which the library takes for UTC. */
function jsonOf(value: unknown, column: string, zoneless: Set<string>): Json {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value === undefined || (typeof value === "number" && !Number.isFinite(value))) return null;
  if (value === null || typeof value !== "object") return value as Json;
  if (value instanceof Date) return value.toJSON()?.slice(0, zoneless.has(column) ? -1 : undefined) ?? null;
  if (value instanceof Uint8Array) return new TextDecoder().decode(value);
  if (Array.isArray(value)) return value.map((item) => jsonOf(item, column, zoneless));
  // A struct has every field in every row. Those that are null were absent from the JSON that it was made of.
  const fields = Object.entries(value).filter(([, inner]) => column === "" || (inner ?? null) !== null);
  return Object.fromEntries(fields.map(([key, inner]) => [key, jsonOf(inner, key, zoneless)]));
}
