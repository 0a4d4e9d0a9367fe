import { logKinds } from "../../messages/logs/files.ts";
import { unreadable } from "../../messages/logs/records.ts";
import { isObject, type Json } from "../../model/json.ts";
import { type Cell, filledTextOf, isEmpty, textOf, unpacked } from "../cells.ts";
import { type LogRecord, valueAt } from "../columns.ts";
import { idOf } from "../ids.ts";
import { plainContent } from "../messages/content.ts";
import type { Event } from "../messages/event.ts";
import { eventsOf, eventsOfReply, messagesIn } from "../messages/events.ts";
import { turnsOf } from "../messages/turns.ts";
import { UnreadableRecord } from "../report.ts";
import type { Format } from "./format.ts";

/** A whole conversation in one record: its messages, or a model's request and its reply. */
export const messageLog: Format = {
  name: logKinds.messages(),
  ignores: ["tool_calls", "thinking", "questions"],
  recognises: (record) => requestOf(record) !== undefined,
  read(record) {
    const request = requestOf(record);
    const reply = record.has("choices") ? record.cells : record.field("answer");
    const events = eventsOf(messagesIn(request) ?? [{ role: "user", content: textOf(request) }]);
    const replied = replyAfter(events, reply);
    const { turns, unanswered } = turnsOf([...systemOf(record, request), ...events, ...replied]);
    if (turns.length === 0 && !unanswered) throw new UnreadableRecord(unreadable.noUserMessage());
    const tools = inRequest(request, "tools");
    // One request of a session repeats the turns of those before it, which must not be graded twice.
    if (replied.length > 0 && idOf(record.field("session_id"))) {
      return [{ record, turns: turns.slice(-1), before: turns.slice(0, -1), tools }];
    }
    return [{ record, turns, unanswered, numbered: true, tools }];
  },
};

function requestOf(record: LogRecord): Cell {
  const query = record.field("query");
  // Beside a query and an answer, a list of messages is only their history.
  if (query === undefined || record.field("answer") === undefined) {
    if (isConversation(record.field("messages"))) return record.field("messages");
  }
  if (isConversation(query)) return query;
  if (query === undefined) return undefined;
  return record.has("choices") || (record.cells.object === "response" && record.has("output"))
    ? query
    : undefined;
}

function isConversation(cell: Cell): boolean {
  // One message alone in a text is likelier something that the user typed.
  return (
    cell !== undefined && messagesIn(cell) !== undefined && (typeof cell !== "string" || cell.includes("["))
  );
}

function inRequest(request: Cell, key: string): Json | undefined {
  return isObject(unpacked(request)) ? valueAt(request, key) : undefined;
}

function systemOf(record: LogRecord, request: Cell): Event[] {
  const written =
    inRequest(request, "system") ?? inRequest(request, "instructions") ?? record.field("system");
  const text = filledTextOf(plainContent(written));
  return text === undefined ? [] : [{ kind: "system", text }];
}

/** A reply in a column of its own ends the conversation, unless the messages hold it already. */
function replyAfter(events: Event[], reply: Cell): Event[] {
  const last = events.findLast(({ kind }) => kind !== "marks" && kind !== "system")?.kind;
  if (last !== "user" && last !== "result") return [];
  return reply === undefined || (isEmpty(reply) && last === "result") ? [] : eventsOfReply(reply);
}
