// A conversation is given by its last turn, with all the turns before it.

import type { Json, JsonObject } from "./json.ts";
import { NIL_ID, type Row } from "./row.ts";
import type { Clause } from "./ruleset.ts";
import { hasLostTurns, type SplitRow, type SplitTurn } from "./split-turn.ts";
import { type Missing, missing } from "./truth.ts";

/** Oldest first. */
export function turnsOf(last: SplitTurn): SplitRow[] {
  return [...last.earlier, last];
}

/** Whether conversation rules go to this row's verdict: no later row is known to follow it or replace it. */
export function mayEndConversation({ row, last }: Pick<SplitTurn, "row" | "last">): boolean {
  return last !== false && !row.superseded;
}

/** What keeps the conversation from being graded as a whole, if anything does. */
export function unseenPartOf(turn: SplitTurn): Missing | undefined {
  if (turn.last === null) return missing("the conversation's end");
  const isPartial = hasLostTurns(turn) || hasGap(turnsOf(turn).map(({ row }) => row));
  return isPartial ? missing("the whole conversation") : undefined;
}

/** Whether the rows show that a turn is not among them, by their numbers or by the parents that they name. */
function hasGap(rows: Row[]): boolean {
  const skipsNumber = rows.some(({ rowId, sessionId }, at) => {
    const prefix = `${sessionId}#`;
    return rowId.startsWith(prefix) && Number(rowId.slice(prefix.length)) > at + 1;
  });
  const linked = rows.flatMap(({ parentId }, at) =>
    parentId && parentId !== NIL_ID ? { at, isFound: parentId === rows[at - 1]?.rowId } : [],
  );
  // Where no parent is found at all, they are IDs of something other than rows.
  const areRowIds = linked.some(({ isFound }) => isFound);
  return skipsNumber || linked.some(({ at, isFound }) => !isFound && (at === 0 || areRowIds));
}

/** One thing that was said or done. */
export interface Utterance {
  /** The number of its turn, from 1. */
  turn: number;
  /** Its place in that turn, as evidence names it. */
  in: string;
  content: Json;
  /** As the judge is shown it. */
  entry: JsonObject;
}

/** Calls are behind the scenes, so a clause on the conversation sees them only by asking. */
export function showsCalls({ sources }: Clause): boolean {
  return sources.some(({ kind }) => kind === "calls" || kind === "earlier calls");
}

/** The conversation in order, as a clause sees it. Nothing is shortened. */
export function utterancesOf(last: SplitTurn, clause: Clause): Utterance[] {
  return turnsOf(last).flatMap(({ row, output }, at) => {
    const turn = at + 1;
    const said = (place: string, speaker: string, content: Json): Utterance => ({
      turn,
      in: place,
      content,
      entry: { turn, [speaker]: content },
    });
    const calls = showsCalls(clause) ? (output.calls ?? []) : [];
    return [
      said("query", "user", row.query),
      ...calls.map(({ name, arguments: given, result, failed }, index) =>
        said(`calls[${index}]`, "call", { name, arguments: given, result, ...(failed && { failed }) }),
      ),
      said("answer", "agent", output.formalAnswer),
      ...output.cards.map(({ type, data }, index) => said(`cards[${index}]`, "card", { type, data })),
      ...(row === last.row && row.closingQuery ? [said("closingQuery", "user", row.closingQuery)] : []),
    ];
  });
}
