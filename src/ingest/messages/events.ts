import { unreadable } from "../../messages/logs/records.ts";
import { isObject, type Json } from "../../model/json.ts";
import type { RowSide } from "../../model/row.ts";
import { type Cell, cellAsText, listOf, unpacked } from "../cells.ts";
import { marksOfStatus } from "../marks.ts";
import { quoted, UnreadableRecord } from "../report.ts";
import { chat } from "./chat.ts";
import type { Dialect, Event } from "./event.ts";
import { langChain } from "./langchain.ts";
import { responses } from "./responses.ts";
import { shareGpt } from "./sharegpt.ts";
import { joinedStream } from "./stream.ts";

const DIALECTS: Dialect[] = [chat, shareGpt, responses, langChain];

function read(message: Json): Event[] | undefined {
  // LangGraph takes a message as a pair.
  if (Array.isArray(message) && message.length === 2)
    return chat({ role: message[0] ?? null, content: message[1] ?? null });
  if (!isObject(message)) return undefined;
  for (const dialect of DIALECTS) {
    const events = dialect(message);
    if (events) return events;
  }
  return undefined;
}

const WRAPPER_KEYS = ["messages", "output", "input", "contents", "body", "message", "new_message", "content"];

/** The messages in a list of them, in one alone, in a stream, or in a request or a reply that wraps them. */
export function messagesIn(cell: Cell): Json[] | undefined {
  const streamed = joinedStream(cell);
  if (streamed) return streamed;
  if (typeof cell === "string" && !/^\s*[{[][\s\S]*["'](?:role|from|type|lc)["']/.test(cell))
    return undefined;
  const value = unpacked(cell);
  if (Array.isArray(value)) {
    const list = value.length === 1 && Array.isArray(value[0]) && isObject(value[0][0]) ? value[0] : value;
    return list.slice(0, 3).some(read) ? list : undefined;
  }
  if (!isObject(value)) return undefined;
  if (read(value)) return [value];
  const choice = listOf(value.choices ?? value.generations ?? value.candidates).flat()[0];
  const reply = isObject(choice) ? (choice.message ?? choice.content) : undefined;
  if (isObject(choice) && isObject(reply)) {
    return [
      {
        role: reply.lc || reply.type ? null : "assistant",
        ...reply,
        finish_reason: choice.finish_reason ?? choice.finishReason ?? null,
      },
    ];
  }
  for (const key of WRAPPER_KEYS) {
    const messages = typeof value[key] === "object" ? messagesIn(value[key]) : undefined;
    if (messages) return messages;
  }
  return undefined;
}

/** Like `eventsOf`, but a message that is not understood leaves the rest to be read. */
export function lenientEventsOf(messages: Json[], sides: RowSide[]): Event[] {
  return messages.flatMap((message) => read(message) ?? [{ kind: "unread", sides }]);
}

/** `before` is how many messages of the conversation precede these, for the number in an error. */
export function eventsOf(messages: Json[], before = 0): Event[] {
  return messages.flatMap((message, at) => {
    const events = read(message);
    if (events) return events;
    const role = isObject(message) ? (message.role ?? message.from) : undefined;
    throw new UnreadableRecord(
      role === undefined
        ? unreadable.noRole({ number: before + at + 1, text: quoted(cellAsText(message)) })
        : unreadable.unknownRole({ number: before + at + 1, role: quoted(cellAsText(role)) }),
    );
  });
}

/** What a model's reply holds, be it messages or plain text. */
export function eventsOfReply(reply: Cell, eventsIn: (messages: Json[]) => Event[] = eventsOf): Event[] {
  const messages = messagesIn(reply);
  if (!messages) return [{ kind: "answer", text: cellAsText(reply) }];
  const whole = unpacked(reply);
  const marks = isObject(whole) ? marksOfStatus(whole.status ?? whole.stopReason ?? whole.finish_reason) : {};
  return marks.truncated || marks.error
    ? [...eventsIn(messages), { kind: "marks", marks }]
    : eventsIn(messages);
}
