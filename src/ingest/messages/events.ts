import { unreadable } from "../../messages/logs/records.ts";
import { isObject, type Json } from "../../model/json.ts";
import { type Cell, listOf, textOf, unpacked } from "../cells.ts";
import { marksOfStatus } from "../marks.ts";
import { quoted, UnreadableRecord } from "../report.ts";
import { chat } from "./chat.ts";
import type { Dialect, Event } from "./event.ts";
import { langChain } from "./langchain.ts";
import { responses } from "./responses.ts";
import { shareGpt } from "./sharegpt.ts";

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

/** The messages in a list of them, in one alone, or in a request or a reply that wraps them. */
export function messagesIn(cell: Cell): Json[] | undefined {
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
  const inner =
    value.messages ?? value.output ?? value.input ?? value.contents ?? value.body ?? value.message;
  return typeof inner === "object" ? messagesIn(inner) : undefined;
}

/** `before` is how many messages of the conversation precede these, for the number in an error. */
export function eventsOf(messages: Json[], before = 0): Event[] {
  return messages.flatMap((message, at) => {
    const events = read(message);
    if (events) return events;
    const role = isObject(message) ? (message.role ?? message.from) : undefined;
    throw new UnreadableRecord(
      role === undefined
        ? unreadable.noRole({ number: before + at + 1, text: quoted(textOf(message)) })
        : unreadable.unknownRole({ number: before + at + 1, role: quoted(textOf(role)) }),
    );
  });
}

/** What a model's reply holds, be it messages or plain text. */
export function eventsOfReply(reply: Cell): Event[] {
  const messages = messagesIn(reply);
  if (!messages) return [{ kind: "answer", text: textOf(reply) }];
  const whole = unpacked(reply);
  const marks = isObject(whole) && whole.status ? marksOfStatus(whole.status) : undefined;
  return marks ? [...eventsOf(messages), { kind: "marks", marks }] : eventsOf(messages);
}
