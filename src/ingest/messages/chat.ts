import { isObject, type JsonObject } from "../../model/json.ts";
import { type Cell, isEmpty, textOf, unpacked } from "../cells.ts";
import { isSet, marksOfStatus } from "../marks.ts";
import { callFromJson } from "../split/call.ts";
import { eventsOfContent, plainContent } from "./content.ts";
import type { Dialect, Event } from "./event.ts";

const ROLES: [RegExp, (message: JsonObject, content: Cell) => Event[]][] = [
  [/^(?:user|human|customer|visitor|用户|客户|访客)$/i, (_, content) => eventsOfContent(content, "user")],
  [/^(?:assistant|ai|gpt|chatgpt|bot|chatbot|model|agent|助手|机器人|客服|智能体)$/i, assistantEvents],
  [/^(?:system|developer|系统)$/i, (_, content) => eventsOfContent(content, "system")],
  [/^(?:tool|function|ipython|observation|tool_response|function_response|工具)$/i, resultEvents],
  [/^(?:function|tool)_call$/i, (_, content) => callEvents(content)],
];

/** `{role, content}`, as OpenAI's chat API and Anthropic write it and most others follow. */
export const chat: Dialect = (message) => {
  const role = textOf(message.role).trim();
  return ROLES.find(([names]) => names.test(role))?.[1](
    message,
    message.content ?? message.parts ?? message.text,
  );
};

function assistantEvents(message: JsonObject, content: Cell): Event[] {
  return [
    { kind: "step" },
    { kind: "thinking", text: textOf(message.reasoning_content ?? message.reasoning ?? message.thinking) },
    ...eventsOfContent(content ?? message.refusal, "answer"),
    ...callEvents(message.tool_calls),
    ...callEvents(message.function_call),
    { kind: "marks", marks: marksOfStatus(message.finish_reason ?? message.stop_reason ?? message.status) },
  ];
}

function callEvents(calls: Cell): Event[] {
  if (isEmpty(calls)) return [];
  return [unpacked(calls) ?? []]
    .flat()
    .map((call) => ({ kind: "call", call: callFromJson(call), id: isObject(call) ? call.id : undefined }));
}

function resultEvents(message: JsonObject, content: Cell): Event[] {
  const parts = Array.isArray(content)
    ? eventsOfContent(content, "answer").filter(({ kind }) => kind === "result")
    : [];
  if (parts.length > 0) return parts;
  const failed = isSet(message.is_error) || marksOfStatus(message.status).error;
  return [
    { kind: "result", result: plainContent(content), id: message.tool_call_id, name: message.name, failed },
  ];
}
