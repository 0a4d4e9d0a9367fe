import type { Json } from "../../model/json.ts";

/** One record of a file, or why it cannot be read. */
export type Entry = { line: number; value: Json } | { line: number; problem: string };

export interface LogFile {
  kind: string;
  entries: AsyncIterable<Entry[]> | Iterable<Entry[]>;
}
