import { cellAsText } from "../cells.ts";
import type { Exchange, Reading } from "./format.ts";
import { exchangeOf } from "./rows.ts";

/** Adds what a trace's record has in columns of its own, and what the settings point at inside it. */
export function withOwnColumns(reading: Reading, hasRowColumns = true): Reading {
  const { record } = reading;
  const own: Partial<Exchange> = hasRowColumns ? exchangeOf(record) : {};
  const isChosen = (field: "query" | "answer"): boolean =>
    record.field(field) !== undefined &&
    !/^(?:attributes\.)?(?:in|out)puts?(?:\.value)?$/i.test(cellAsText(record.layout.fields[field]));
  const turns = reading.turns.map((turn): Exchange => {
    const unread = turn.unread?.filter((side) => side === "calls" || !isChosen(side));
    return {
      ...turn,
      ...(isChosen("query") && { query: cellAsText(record.field("query")) }),
      ...(isChosen("answer") && { answer: cellAsText(record.field("answer")), messageStarts: undefined }),
      ...(!turn.calls?.length && !!own.calls?.length && { calls: own.calls, steps: undefined }),
      ...(!turn.calls && { calls: own.calls }),
      thinking: turn.thinking ?? own.thinking,
      questions: own.questions,
      unread: unread?.length ? unread : undefined,
    };
  });
  return { ...reading, turns };
}
