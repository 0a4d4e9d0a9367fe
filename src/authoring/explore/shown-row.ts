import type { SplitTurn } from "../../model/split-turn.ts";
import type { ShownRow } from "./exploration.ts";

/** Only so much of a question decides its topic. */
const LONGEST_QUERY = 300;
const LONGEST_ANSWER = 600;

/** The rows that are kept to show for one topic or observation. */
export const MOST_EXAMPLES = 50;

export function shownRow({ row, output }: SplitTurn): ShownRow {
  return {
    rowId: row.rowId,
    query: startOf(row.query, LONGEST_QUERY),
    answer: startOf(output.formalAnswer, LONGEST_ANSWER),
  };
}

function startOf(text: string, length: number): string {
  const trimmed = text.trim();
  return trimmed.length > length ? `${trimmed.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : trimmed;
}

/** A slice keeps the whole of its source in memory, and a copy does not. */
export function detached<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
