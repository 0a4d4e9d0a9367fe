import { sampleOf } from "../../grading/sample.ts";
import type { Session } from "../../grading/session.ts";
import type { Turn } from "../../model/row.ts";
import type { SplitTurn } from "../../model/split-turn.ts";

/** A longer log is sampled: more rows would teach little more. */
const MOST_ROWS = 20_000;

/** The rows to teach on: a sample of the log, and every labelled row besides. */
export async function turnsToTeachOn(
  batches: AsyncIterable<Turn[]>,
  { split }: Pick<Session, "split">,
  isLabelled: (turn: Turn) => boolean,
): Promise<SplitTurn[]> {
  const labelled: Turn[] = [];
  async function* noting(): AsyncGenerator<Turn[]> {
    for await (const turns of batches) {
      labelled.push(...turns.filter(isLabelled));
      yield turns;
    }
  }
  let sample: Turn[] = [];
  for await (const turns of sampleOf(noting(), MOST_ROWS)) sample = turns;
  return [...new Set([...sample, ...labelled])].map(split);
}
