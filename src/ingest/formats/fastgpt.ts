import { unreadable } from "../../messages/logs/records.ts";
import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, isEmpty, listOf } from "../cells.ts";
import { type LogRecord, valueAt } from "../columns.ts";
import type { Event } from "../messages/event.ts";
import { turnsOf } from "../messages/turns.ts";
import { UnreadableRecord } from "../report.ts";
import { callOf, resultOf } from "../split/call.ts";
import type { Format } from "./format.ts";

const AGENT_PARTS = ["tools", "tool", "reasoning", "interactive"];

/**
 * A record for each conversation, with its messages as `{id, value: [parts]}`. The CSV export gives no roles.
 * FastGPT stores a question and its answer as a pair, so in the order of their ids they alternate.
 */
export const fastGpt: Format = {
  name: "FastGPT",
  recognises(record) {
    const items = itemsOf(record);
    return (
      items.length > 0 && items.every((item) => isObject(item) && Array.isArray(item.value) && !item.from)
    );
  },
  read(record) {
    const items = itemsOf(record).filter(isObject);
    if (items.every(({ id }) => id !== undefined))
      items.sort((a, b) => byId(cellAsText(a.id), cellAsText(b.id)));
    const roles = items.map(({ obj }, at) => cellAsText(obj) || (at % 2 === 0 ? "Human" : "AI"));
    const isContradicted = items.some((item, at) => roles[at] === "Human" && isFromAgent(item));
    if (isContradicted || (items.length % 2 === 1 && !items[0]?.obj))
      throw new UnreadableRecord(unreadable.unpairedMessages());
    const events = items.flatMap((item, at) => eventsOf(listOf(item.value), roles[at]));
    return [{ record, ...turnsOf(events), numbered: true, id: record.field("session_id") }];
  },
};

/** The export's headers are in the owner's language, so the column is also found by what it holds. */
function itemsOf(record: LogRecord): Json[] {
  const holdsItems = (cell: Json): boolean =>
    typeof cell === "string" && /^\[\{"id": ?"\w+", ?"value"/.test(cell);
  return listOf(record.field("messages") ?? Object.values(record.cells).find(holdsItems));
}

/** MongoDB's ids are hexadecimal numbers that rise with time. */
function byId(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}

function isFromAgent({ value }: JsonObject): boolean {
  return listOf(value).some((part) => isObject(part) && AGENT_PARTS.some((key) => part[key]));
}

function eventsOf(parts: Json[], role: string | undefined): Event[] {
  const kind = role === "Human" ? "user" : role === "System" ? "system" : "answer";
  const words = (part: Cell, path: string): string => cellAsText(valueAt(part, path));
  const events = parts
    .filter(isObject)
    .flatMap((part): Event[] => [
      ...(part.reasoning ? [{ kind: "thinking", text: words(part, "reasoning.content") } as const] : []),
      ...[...listOf(part.tools), part.tool].filter(isObject).map(callEvent),
      ...(part.text ? [{ kind, text: words(part, "text.content") } as const] : []),
      ...(part.interactive ? [{ kind, text: words(part, "interactive.params.description") } as const] : []),
    ]);
  return events.length > 0 ? events : [{ kind, text: "" }];
}

function callEvent({ functionName, toolName, params, response }: JsonObject): Event {
  const result = isEmpty(response) ? null : resultOf(response);
  return { kind: "call", call: { ...callOf(cellAsText(functionName ?? toolName), params), result } };
}
