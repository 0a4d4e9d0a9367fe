import { hash } from "node:crypto";
import type { Turn } from "../model/row.ts";

/** The turns whose ids hash lowest, in the log's order. So a sample is the same each time, and within any larger one. */
export async function* sampleOf(batches: AsyncIterable<Turn[]>, size: number): AsyncGenerator<Turn[]> {
  let kept: { turn: Turn; rank: string; order: number }[] = [];
  let order = 0;
  const trim = (): void => {
    kept = kept.sort((a, b) => (a.rank < b.rank ? -1 : 1)).slice(0, size);
  };
  for await (const turns of batches) {
    for (const turn of turns) kept.push({ turn, rank: hash("sha1", turn.row.rowId), order: order++ });
    if (kept.length >= 2 * size) trim();
  }
  trim();
  yield kept.sort((a, b) => a.order - b.order).map(({ turn }) => turn);
}
