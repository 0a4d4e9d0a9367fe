import { unreadable } from "../../messages/logs/records.ts";
import { type Cell, cellAsText, isEmpty } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import type { Event } from "../messages/event.ts";
import { eventsOf, eventsOfReply, messagesIn } from "../messages/events.ts";
import { systemEvents, systemIn, toolsIn } from "../messages/request.ts";
import { turnsOf } from "../messages/turns.ts";
import { UnreadableRecord } from "../report.ts";
import type { Format, Reading } from "./format.ts";

/** Where LiteLLM and Helicone keep a request and its reply. */
const GATEWAY_REQUESTS = ["proxy_server_request", "request_body"];
const GATEWAY_REPLY = "response_body";

/** A whole conversation in one record: its messages, or a model's request and its reply. */
export const messageLog: Format = {
  name: "messages",
  ignores: ["tool_calls", "thinking", "questions"],
  recognises: (record) => requestOf(record) !== undefined,
  read: (record) => [readingOf(record, loggedIn(record))],
};

/** The events of a record's messages, and of the reply that it keeps apart from them. */
export interface Logged {
  asked: Event[];
  replied: Event[];
}

export function loggedIn(record: LogRecord): Logged {
  const request = requestOf(record);
  const reply = record.has("choices")
    ? record.cells
    : (record.column(GATEWAY_REPLY) ?? record.field("answer"));
  const system = systemEvents(systemIn(request) ?? record.field("system") ?? systemIn(record.cells));
  const events = eventsOf(messagesIn(request) ?? [{ role: "user", content: cellAsText(request) }]);
  return { asked: [...system, ...events], replied: replyAfter(events, reply) };
}

export function readingOf(record: LogRecord, { asked, replied }: Logged): Reading {
  const { turns, unanswered } = turnsOf([...asked, ...replied]);
  if (turns.length === 0 && !unanswered) throw new UnreadableRecord(unreadable.noUserMessage());
  return { record, turns, unanswered, numbered: true, tools: toolsIn(requestOf(record)) };
}

export function isFromGateway(record: LogRecord): boolean {
  return GATEWAY_REQUESTS.some((name) => record.has(name));
}

export function requestOf(record: LogRecord): Cell {
  const query = record.field("query");
  // Beside a query and an answer, a list of messages is only their history.
  if (query === undefined || record.field("answer") === undefined) {
    if (isConversation(record.field("messages"))) return record.field("messages");
  }
  if (isConversation(query)) return query;
  if (isFromGateway(record)) return GATEWAY_REQUESTS.map((name) => record.column(name)).find(isConversation);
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

/** A reply in a column of its own ends the conversation, unless the messages hold it already. */
function replyAfter(events: Event[], reply: Cell): Event[] {
  const last = events.findLast(({ kind }) => !["marks", "system", "unread"].includes(kind))?.kind;
  if (last !== "user" && last !== "result") return [];
  return reply === undefined || (isEmpty(reply) && last === "result") ? [] : eventsOfReply(reply);
}
