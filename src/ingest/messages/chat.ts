import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, isEmpty, listOf, unpacked } from "../cells.ts";
import { isSet, marksOfStatus } from "../marks.ts";
import { callFromJson, callOf } from "../split/call.ts";
import { eventsOfContent } from "./content.ts";
import type { Dialect, Event } from "./event.ts";
import { eventsOfInvocation, unwrappedResult } from "./tool-parts.ts";

const ROLES: [RegExp, (message: JsonObject, content: Cell) => Event[]][] = [
  [/^(?:user|human|customer|visitor|用户|客户|访客)$/i, (_, content) => eventsOfContent(content, "user")],
  [
    /^(?:assistant|ai|gpt|chatgpt|bing|bard|claude|bot|chatbot|model|agent|助手|机器人|客服|智能体)$/i,
    assistantEvents,
  ],
  [/^(?:system|developer|系统)$/i, (_, content) => eventsOfContent(content, "system")],
  [/^(?:tool|function|ipython|observation|(?:tool|function)[_-]response|工具)$/i, resultEvents],
  [/^(?:function|tool)[_-]call$/i, (_, content) => callEvents(content)],
];

const CALL_KEYS = ["tool_calls", "toolCalls", "function_call", "functionCall", "function_calls"];
const SOUNDS_LIKE_CALLS = /^(?:tool|function)s?_?(?:calls?|uses?|used|invocations?|requests?|executions?)$/i;

/** `{role, content}`, as OpenAI's chat API and Anthropic write it and most others follow. */
export const chat: Dialect = (message) => {
  const role = cellAsText(message.role)
    .trim()
    .replace(/^MessageRole\./, "");
  const read = ROLES.find(([names]) => names.test(role))?.[1];
  // Some tracers put the tool's name in place of the role.
  return (read ?? (role && message.tool_call_id ? resultEvents : undefined))?.(message, contentOf(message));
};

/** Where a message has both, its content is only the text of its parts. */
function contentOf({ content, parts, blocks, contents, text }: JsonObject): Cell {
  const list = parts ?? blocks ?? contents;
  return Array.isArray(list) && list.length > 0 ? list : (content ?? list ?? text);
}

function assistantEvents(message: JsonObject, content: Cell): Event[] {
  const inContent = eventsOfContent(content ?? message.refusal, "answer");
  const invocations = listOf(message.toolInvocations).filter(isObject).flatMap(eventsOfInvocation);
  const beside = [...CALL_KEYS.flatMap((key) => callEvents(message[key])), ...invocations];
  const thinking = message.reasoning_content ?? message.reasoning ?? message.thinking;
  const status = message.finish_reason ?? message.stop_reason ?? message.stopReason ?? message.status;
  return [
    { kind: "step" },
    { kind: "thinking", text: inContent.some(({ kind }) => kind === "thinking") ? "" : cellAsText(thinking) },
    ...inContent,
    ...withoutRepeats(beside, inContent),
    ...strangeCalls(message),
    { kind: "marks", marks: marksOfStatus(status) },
  ];
}

/** LangChain and the Vercel AI SDK write a call both among the parts and beside them. */
function withoutRepeats(beside: Event[], inContent: Event[]): Event[] {
  const keyOf = (event: Event): string | undefined =>
    "id" in event && !isEmpty(event.id) ? `${event.kind} ${cellAsText(event.id)}` : undefined;
  const known = new Set(inContent.map(keyOf));
  return beside.filter((event) => keyOf(event) === undefined || !known.has(keyOf(event)));
}

function strangeCalls(message: JsonObject): Event[] {
  const isStrange = (key: string): boolean =>
    SOUNDS_LIKE_CALLS.test(key) && !CALL_KEYS.includes(key) && key !== "toolInvocations";
  const hasAny = Object.keys(message).some((key) => isStrange(key) && isSet(message[key]));
  return hasAny ? [{ kind: "unread", sides: ["calls"] }] : [];
}

function callEvents(calls: Cell): Event[] {
  if (isEmpty(calls)) return [];
  return [unpacked(calls) ?? []].flat().map(callEvent);
}

function callEvent(written: Json): Event {
  if (!isObject(written)) return { kind: "call", call: callFromJson(written) };
  // A custom tool takes free text in place of JSON arguments.
  const call = isObject(written.custom)
    ? callOf(cellAsText(written.custom.name), { input: written.custom.input ?? "" })
    : callFromJson(written);
  return { kind: "call", call, id: written.id ?? written.toolCallId ?? written.call_id };
}

function resultEvents(message: JsonObject, content: Cell): Event[] {
  const parts = Array.isArray(content)
    ? eventsOfContent(content, "answer").filter(({ kind }) => kind === "result")
    : [];
  if (parts.length > 0) return parts;
  const failed = isSet(message.is_error) || isSet(message.error) || marksOfStatus(message.status).error;
  const result = isEmpty(content) && isSet(message.error) ? message.error : unwrappedResult(content);
  const id = message.tool_call_id ?? message.toolCallId ?? (message["event.name"] ? message.id : undefined);
  return [{ kind: "result", result, id, name: message.name, failed }];
}
