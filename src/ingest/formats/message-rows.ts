import { logKinds } from "../../messages/logs/files.ts";
import type { JsonObject } from "../../model/json.ts";
import { type Cell, textOf } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { idOf } from "../ids.ts";
import { eventsOf } from "../messages/events.ts";
import { turnsOf } from "../messages/turns.ts";
import { timeOf } from "../times.ts";
import type { Format } from "./format.ts";

const ROLE = ["role", "speaker", "sender", "角色", "发送者", "发送方"];
const CONTENT = ["content", "message", "text", "内容", "消息内容", "消息"];

/** A record for each message, as a chat table in a database has. */
export const messageRows: Format = {
  name: logKinds.messageRows(),
  ignores: ["id"],
  recognises: (record) => ROLE.some((name) => record.has(name)) && CONTENT.some((name) => record.has(name)),
  groupBy: (record) => idOf(record.field("session_id")) ?? "",
  read(record, group) {
    const { turns, unanswered } = turnsOf(eventsOf(inTimeOrder(group).map(messageOf)));
    return [{ record, turns, unanswered, numbered: true, id: record.field("session_id") ?? null }];
  },
};

/** Messages of the same second keep their order in the file, which is reversed if it runs newest first. */
export function inTimeOrder(group: LogRecord[], newestFirst = false): LogRecord[] {
  const timed = group.map((record) => ({ record, time: timeOf(record.field("request_time")) ?? Number.NaN }));
  const span = (timed.at(-1)?.time ?? 0) - (timed[0]?.time ?? 0);
  if (span < 0 || (newestFirst && !(span > 0))) timed.reverse();
  if (!timed.some(({ time }) => Number.isNaN(time))) timed.sort((a, b) => a.time - b.time);
  return timed.map(({ record }) => record);
}

function messageOf(record: LogRecord): JsonObject {
  const firstOf = (names: string[]): Cell =>
    names.map((name) => record.column(name)).find((cell) => cell !== undefined);
  return { ...record.cells, role: textOf(firstOf(ROLE)), content: firstOf(CONTENT) ?? null };
}
