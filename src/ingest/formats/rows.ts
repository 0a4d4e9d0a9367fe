import { callsOf, cellAsText, isNull, questionsOf } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { isSet } from "../marks.ts";
import type { Exchange, Format } from "./format.ts";

/** A record with a query and an answer. One that names an error may lack the answer. */
export const plainRows: Format = {
  name: "",
  ignores: ["messages"],
  recognises: (record) =>
    record.field("query") !== undefined &&
    (record.field("answer") !== undefined || isSet(record.field("error"))),
  read: (record) => [{ record, turns: [exchangeOf(record)] }],
};

export function exchangeOf(record: LogRecord): Exchange {
  const calls = record.field("tool_calls");
  const thinking = record.field("thinking");
  const questions = record.field("questions");
  return {
    query: cellAsText(record.field("query")),
    answer: cellAsText(record.field("answer")),
    thinking: isNull(thinking) ? undefined : cellAsText(thinking),
    questions: isNull(questions) ? undefined : questionsOf(questions),
    calls: calls === undefined ? undefined : callsOf(calls),
  };
}
