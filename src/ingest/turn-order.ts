import { NIL_ID, type Row } from "../model/row.ts";

export const NO_TURN = -1;

/** The rows of one conversation, in the log's order. */
export interface ConversationRows {
  /** NaN where a row has no time. */
  times: number[];
  /** Some row names the turn that it follows. */
  hasParents: boolean;
  /** Called only in the rare conversations that need more than their times. */
  rowAt: (index: number) => Pick<Row, "rowId" | "parentId" | "query">;
}

/** Each row with the row before it in its conversation, earliest first. Both are indexes into `times`. */
export function linkTurns(rows: ConversationRows): [turn: number, previous: number][] {
  const order = inTimeOrder(rows);
  if (!rows.hasParents) return order.map((turn, at) => [turn, order[at - 1] ?? NO_TURN]);

  // A regenerated answer has the same parent as the answer that it replaces, so neither is the other's history.
  const turns = order.map((turn) => ({ turn, ...rows.rowAt(turn) }));
  const namesParents = turns.some(({ parentId }) => parentId && parentId !== NIL_ID);
  const earlier = new Map<string, number>();
  return turns.map(({ turn, rowId, parentId, query }, at) => {
    const startsOver = parentId === null && (namesParents || query === turns[0]?.query);
    const previous = startsOver ? NO_TURN : (earlier.get(parentId ?? "") ?? order[at - 1] ?? NO_TURN);
    earlier.set(rowId, turn);
    return [turn, previous];
  });
}

/** Rows of the same time keep the log's order, reversed if the conversation is listed newest first. */
function inTimeOrder({ times, rowAt }: ConversationRows): number[] {
  const order = times.map((_, index) => index);
  if (times.some(Number.isNaN)) return order;
  const timeAt = (index: number): number => times[index] ?? 0;
  const newestFirst =
    timeAt(0) > timeAt(times.length - 1) && times.every((time, at) => at === 0 || time <= timeAt(at - 1));
  // Turns that were cut from one record are numbered, and are in order whichever way the records run.
  const isNumbered = (index: number): boolean => /#\d+$/.test(rowAt(index).rowId);
  return order.sort((a, b) => timeAt(a) - timeAt(b) || (newestFirst && !isNumbered(a) ? b - a : a - b));
}
