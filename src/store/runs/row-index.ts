// `index.jsonl` holds a few numbers for each row, so that `trend` can go through a year of runs without their text.

import { hash } from "node:crypto";
import type { Row } from "../../model/row.ts";
import { hash32 } from "../../text/hash32.ts";
import type { RowResult } from "./row-result.ts";

export type IndexedRow = [
  /** A hash of its conversation, time, query and answer. */
  content: number,
  /** A hash of its ID. */
  id: number,
  time: number | null,
  /** A hash of its conversation's ID, or 0 for a row that stands alone. */
  conversation: number,
  /** A place in its batch's `results`. */
  result: number,
  /** The lengths of its lines in `rows.jsonl` and `verdicts.jsonl`, in bytes and without the line break. */
  rowBytes: number,
  verdictBytes: number,
];

/** One line of the file. Most rows fare alike, so each result is written once. */
export interface IndexBatch {
  results: RowResult[];
  rows: IndexedRow[];
}

export const ROWS_PER_BATCH = 4096;

export class IndexBuilder {
  #places = new Map<string, number>();
  #batch: IndexBatch = { results: [], rows: [] };

  add(row: Row, result: RowResult, rowBytes: number, verdictBytes: number): void {
    const { results, rows } = this.#batch;
    const key = result.join();
    const place = this.#places.get(key) ?? results.push(result) - 1;
    this.#places.set(key, place);
    const conversation = row.sessionId === null ? 0 : hash32(row.sessionId) || 1;
    rows.push([
      contentHash(row),
      hash32(row.rowId),
      row.time ?? null,
      conversation,
      place,
      rowBytes,
      verdictBytes,
    ]);
  }

  get size(): number {
    return this.#batch.rows.length;
  }

  /** The rows that were added since the last call. */
  take(): IndexBatch {
    const batch = this.#batch;
    this.#batch = { results: [], rows: [] };
    this.#places = new Map();
    return batch;
  }
}

/** 52 bits, which a number holds exactly. */
export function contentHash({ sessionId, time, query, answer }: Row): number {
  const text = `${sessionId}\0${time}\0${query.trim()}\0${answer.trim()}`;
  return Number.parseInt(hash("sha1", text).slice(0, 13), 16);
}
