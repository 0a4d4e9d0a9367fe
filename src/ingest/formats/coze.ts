import { cellAsText, unpacked } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import type { Event } from "../messages/event.ts";
import { plainContent } from "../messages/tool-parts.ts";
import { turnsOf } from "../messages/turns.ts";
import { callFromJson } from "../split/call.ts";
import type { Format, Reading } from "./format.ts";
import { inTimeOrder } from "./message-rows.ts";

const TYPES = /^(?:|question|answer|function_call|tool_output|tool_response|follow_up|verbose|knowledge)$/;

/** A record for each message, newest first. The messages of one turn share a `chat_id`. */
export const coze: Format = {
  name: "Coze",
  ignores: ["id"],
  // In other chat tables `chat_id` is the conversation, and `type` is text or image.
  recognises: (record) =>
    ["conversation_id", "chat_id", "role", "type", "content"].every((name) => record.has(name)) &&
    TYPES.test(cellAsText(record.column("type"))),
  groupBy: (record) => cellAsText(record.column("conversation_id")),
  read(first, group) {
    const chats = new Map<string, LogRecord[]>();
    let chat = "";
    for (const message of inTimeOrder(group, !isQuestion(first))) {
      // A message that was added outside a chat has no id for one.
      chat =
        cellAsText(message.column("chat_id")) ||
        (isQuestion(message) ? cellAsText(message.column("id")) : chat);
      if (!chats.get(chat)?.push(message)) chats.set(chat, [message]);
    }
    return [...chats].map(([id, messages]): Reading => {
      const asked = messages.filter(isQuestion);
      const replied = messages.filter((message) => !isQuestion(message));
      const events = [...asked, ...replied].flatMap(eventsOf);
      return {
        record: asked[0] ?? replied[0] ?? first,
        id,
        ...turnsOf([{ kind: "user", text: "" }, ...events]),
      };
    });
  },
};

function isQuestion(message: LogRecord): boolean {
  return message.column("role") === "user";
}

function eventsOf(message: LogRecord): Event[] {
  const content = message.column("content");
  const text = cellAsText(
    message.column("content_type") === "object_string" ? plainContent(unpacked(content)) : content,
  );
  if (isQuestion(message)) return [{ kind: "user", text }];
  switch (cellAsText(message.column("type")) || "answer") {
    case "answer":
      return [
        { kind: "thinking", text: cellAsText(message.column("reasoning_content")) },
        { kind: "answer", text },
      ];
    case "follow_up":
      return [{ kind: "question", text }];
    case "function_call":
      return [{ kind: "call", call: callFromJson(unpacked(content) ?? null) }];
    case "tool_output":
    case "tool_response":
      return [{ kind: "result", result: content }];
    default:
      // `verbose` and `knowledge` were never shown, but they prove that the bot ran.
      return [{ kind: "answer", text: "" }];
  }
}
