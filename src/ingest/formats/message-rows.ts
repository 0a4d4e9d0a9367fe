import { logKinds } from "../../messages/logs/files.ts";
import { unreadable } from "../../messages/logs/records.ts";
import { logWarnings } from "../../messages/logs/warnings.ts";
import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { parseJson } from "../../text/parse-json.ts";
import { type Cell, cellAsText, isNull, unpacked } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { idOf } from "../ids.ts";
import { eventsOf, messagesIn } from "../messages/events.ts";
import { timeOf } from "../times.ts";
import { exchangesOf, readDialogue, type Utterance } from "./dialogue.ts";
import type { Format, Reading } from "./format.ts";
import { isBotName, speakerOf } from "./speakers.ts";

/** What help desks and chat apps call a conversation, besides the usual headers. */
const CONVERSATION =
  "ticket_id ticket case_id issue_id room_id channel_id dialog 工单ID 工单号 工单编号 房间ID".split(" ");

const MESSAGE_KEY = /^(?:id|name|type|status|refusal|thinking|(?:tool|function|reasoning|finish|stop)\w*)$/i;

/** The tables, by their layout, in which some message is by a "bot". There an "agent" is a person. */
const tablesWithBot = new WeakSet<object>();

/** A record for each message, as a chat table in a database has. */
export const messageRows: Format = {
  name: logKinds.messageRows(),
  ignores: ["id"],
  recognises: (record) =>
    record.field("content") !== undefined &&
    (record.field("role") !== undefined || storedMessage(record) !== undefined),
  groupBy(record) {
    if (isBotName(cellAsText(record.field("role")))) tablesWithBot.add(record.layout);
    return idOf(conversationOf(record)) ?? "";
  },
  read(first, group) {
    const hasBot = tablesWithBot.has(first.layout);
    const utterances = inTimeOrder(group).map((record, at) => utteranceOf(record, at, hasBot));
    const id = conversationOf(first);
    if (idOf(id) !== undefined || isOneConversation(first)) {
      return [{ ...readDialogue(utterances), record: first, id: id ?? null, session: id ?? null }];
    }
    return readWithoutIds(utterances, first, id !== undefined);
  },
};

function conversationOf(record: LogRecord): Cell {
  const usual = record.field("session_id");
  if (usual !== undefined) return usual;
  const header = CONVERSATION.find((name) => record.has(name));
  return header && record.column(header);
}

/** A bare list of messages, with no column that could tell people apart, or messages that a program hands over. */
function isOneConversation({ layout: { headers, fields }, isFromFile }: LogRecord): boolean {
  const isOfMessage = (header: string): boolean =>
    header === fields.role || header === fields.content || MESSAGE_KEY.test(header);
  return !isFromFile || headers.every(isOfMessage);
}

/** With no id to go by, a reply is graded only where just one user's message was waiting for it. */
function readWithoutIds(utterances: Utterance[], first: LogRecord, hasColumn: boolean): Reading[] {
  const exchanges = exchangesOf(utterances);
  const isClear = ({ asked }: (typeof exchanges)[number]): boolean => asked.length <= 1;
  const warning = hasColumn ? logWarnings.blankConversation() : logWarnings.noConversationColumn();
  if (!hasColumn && exchanges.every(isClear))
    return [{ ...readDialogue(utterances), record: first, id: null, warning }];
  return exchanges.flatMap((exchange): Reading[] => {
    const record = exchange.asked[0]?.record;
    if (!record) return [];
    if (!isClear(exchange)) return [{ record, turns: [], problem: unreadable.unclearSender() }];
    const alone = { record, id: null, session: null, numbered: undefined };
    return [{ ...readDialogue(exchange.all), ...alone, warning: logWarnings.blankConversation() }];
  });
}

/** Messages of the same second keep their order in the file, which is reversed if it runs newest first. */
export function inTimeOrder(group: LogRecord[], newestFirst = false): LogRecord[] {
  const timed = group.map((record) => ({ record, time: timeOf(record.field("request_time")) ?? Number.NaN }));
  // Where the times tell nothing, a database's rising ids do.
  const serial = (record: LogRecord | undefined): number => Number(idOf(record?.field("id")));
  const span =
    (timed.at(-1)?.time ?? 0) - (timed[0]?.time ?? 0) || serial(group.at(-1)) - serial(group[0]) || 0;
  if (span < 0 || (newestFirst && span === 0)) timed.reverse();
  if (!timed.some(({ time }) => Number.isNaN(time))) timed.sort((a, b) => a.time - b.time);
  return timed.map(({ record }) => record);
}

/** LangChain's history table keeps each message whole, as JSON, in one cell. */
function storedMessage(record: LogRecord): JsonObject | undefined {
  const value = unpacked(record.field("content"));
  return isObject(value) && messagesIn(value)?.[0] === value ? value : undefined;
}

function utteranceOf(record: LogRecord, index: number, hasBot: boolean): Utterance {
  const written = cellAsText(record.field("role"));
  const speaker = speakerOf(written, hasBot);
  if (speaker === "staff") return { record, events: [], byStaff: true };
  const cells = Object.entries(record.cells).filter(([, cell]) => !isNull(cell));
  const message = storedMessage(record) ?? {
    ...Object.fromEntries(cells),
    role: speaker ?? written,
    content: contentOf(record.field("content")),
  };
  return { record, events: eventsOf([message], index) };
}

/** A JSON column holds text in quotes, or parts. Any other JSON is what was really said, such as a card. */
function contentOf(cell: Cell): Json {
  const isJson = typeof cell === "string" && /^\s*["[{]/.test(cell);
  const value = isJson ? (parseJson(cell) ?? unpacked(cell)) : cell;
  const isPart = (part: Cell): boolean =>
    isObject(part) && !("card" in part) && ("type" in part || "text" in part);
  if (typeof value === "string" || (Array.isArray(value) && value.length > 0 && value.every(isPart)))
    return value;
  if (isObject(value)) {
    const words = Object.keys(value).filter((key) => key !== "type");
    if (words.length === 1 && /^(?:text|content|parts)$/.test(words[0] ?? ""))
      return value[words[0] ?? ""] ?? null;
  }
  return cell ?? null;
}
