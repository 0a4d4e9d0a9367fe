import { hash } from "node:crypto";
import type { Turn } from "../model/row.ts";

/**
 * The turns whose ids hash lowest, in the log's order. So a sample is the same each time, and within any larger one.
 * With `whole`, conversations are drawn until there are enough rows, and the last one is not cut short.
 */
export async function* sampleOf(
  batches: AsyncIterable<Turn[]>,
  size: number,
  { whole = false } = {},
): AsyncGenerator<Turn[]> {
  let kept: { turn: Turn; rank: string; order: number }[] = [];
  let order = 0;
  let room = 2 * size;
  const trim = (): void => {
    kept.sort((a, b) => (a.rank < b.rank ? -1 : 1));
    kept = kept.filter(({ rank }, at) => at < size || rank === kept[size - 1]?.rank);
    room = 2 * Math.max(size, kept.length);
  };
  const idOf = ({ row }: Turn): string => (whole ? row.sessionId : null) ?? row.rowId;
  for await (const turns of batches) {
    for (const turn of turns) kept.push({ turn, rank: hash("sha1", idOf(turn)), order: order++ });
    if (kept.length >= room) trim();
  }
  trim();
  yield kept.sort((a, b) => a.order - b.order).map(({ turn }) => turn);
}
