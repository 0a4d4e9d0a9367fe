import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText } from "../cells.ts";
import type { Event } from "./event.ts";
import { eventsOfToolPart, plainContent } from "./tool-parts.ts";

type Speaker = "system" | "user" | "answer";

/** Parts that have no words: media, citations and a stream's bookkeeping. The message still counts. */
const WORDLESS_TYPE =
  /image|audio|video|file|document|^(?:blob|uri|binary|media|source(?:-url)?|step-finish|cache.?point|compaction|container_upload)$/i;
const WORDLESS_KEY =
  /^(?:image|image_url|audio|video|document|inline_?data|file_?data|cache_?point|thought_?signature)$/i;
const PART_KEY =
  /^(?:type|text|\$type|part_kind|block_type|function_?(?:call|response)|tool_?(?:use|result)|(?:reasoning|guard|citations)Content|executable_?code|code_?execution_?result)$/i;
const THINKING_TYPE = /^(?:redacted[_-])?(?:thinking|reasoning)(?:_content|_text)?$/;
const CALL_WORD = /tool|function|call/i;

/** A message's content: text, or a list of parts as the model vendors and agent frameworks write them. */
export function eventsOfContent(content: Cell, kind: Speaker): Event[] {
  const parts = isObject(content) && isPart(content) ? [content] : content;
  if (!Array.isArray(parts) || (parts.length > 0 && !parts.some(isPart)))
    return [{ kind, text: cellAsText(content) }];
  const events: Event[] = [];
  let previous = "";
  for (const event of parts.flatMap((part) => eventsOfPart(part, kind) ?? unknownPart(part, kind))) {
    const last = events.at(-1);
    if (event.kind !== kind || last?.kind !== kind) events.push(event);
    else last.text += runsOn(previous, event.text) ? event.text : `\n${event.text}`;
    if (event.kind === kind) previous = event.text || previous;
  }
  return events.length > 0 ? events : [{ kind, text: "" }];
}

/** Whether a value is a list of parts that are all understood, and so is content without its message. */
export function isContent(value: Cell): value is Json[] {
  const isKnown = (part: Json): boolean =>
    isObject(part) && isPart(part) && eventsOfPart(part, "answer") !== undefined;
  return Array.isArray(value) && value.length > 0 && value.every(isKnown);
}

/** Citations cut one sentence into several parts, and leave its blanks and stops at the cuts. */
function runsOn(before: string, after: string): boolean {
  return /^\s?$/.test(before.slice(-1)) || /^(?:[\s.,，。]|$)/.test(after);
}

function isPart(part: Json): boolean {
  if (!isObject(part)) return typeof part === "string";
  const isMark = (key: string): boolean => PART_KEY.test(key) || WORDLESS_KEY.test(key) || key === "toolName";
  return !("card" in part) && Object.keys(part).some(isMark);
}

/** Undefined for a part that is not understood. */
function eventsOfPart(part: Json, kind: Speaker): Event[] | undefined {
  if (!isObject(part) || "card" in part) return [{ kind, text: cellAsText(part) }];
  const type = cellAsText(part.type ?? part.part_kind ?? part.block_type ?? part.$type);
  if (type === "step-start") return [{ kind: "step" }];
  const thinking = thinkingIn(part, type);
  if (thinking !== undefined) return [{ kind: "thinking", text: thinking }];
  const tool = eventsOfToolPart(part, type);
  if (tool) return tool;
  const text = part.text ?? part.refusal ?? wrappedText(part, type);
  if (text !== undefined) return [{ kind, text: cellAsText(isObject(text) ? (text.value ?? text) : text) }];
  const isWordless = type
    ? WORDLESS_TYPE.test(type)
    : Object.keys(part).some((key) => WORDLESS_KEY.test(key));
  return isWordless && !CALL_WORD.test(type) ? [{ kind, text: "" }] : undefined;
}

function thinkingIn(part: JsonObject, type: string): string | undefined {
  if (isObject(part.reasoningContent)) {
    const { reasoningText } = part.reasoningContent;
    return cellAsText(isObject(reasoningText) ? reasoningText.text : part.reasoningContent.text);
  }
  if (!THINKING_TYPE.test(type) && part.thought !== true) return undefined;
  const text = part.thinking ?? part.reasoning ?? part.text ?? part.content ?? part.summary;
  return Array.isArray(text) && text.length === 0 ? "" : cellAsText(plainContent(text));
}

/** OpenTelemetry keeps a text under `content`, and Bedrock keeps guarded and cited texts a level down. */
function wrappedText({ content, guardContent, citationsContent }: JsonObject, type: string): Cell {
  if (/text$/i.test(type)) return content ?? "";
  if (isObject(citationsContent)) return plainContent(citationsContent.content);
  return isObject(guardContent) && isObject(guardContent.text) ? guardContent.text.text : undefined;
}

/** In the agent's message, such a part may be words or a call. Its JSON is kept where it may be a card. */
function unknownPart(part: Json, kind: Speaker): Event[] {
  const text: Event = { kind, text: JSON.stringify(part) };
  if (kind === "system") return [text];
  if (kind === "user") return [text, { kind: "unread", sides: ["query"] }];
  const label = isObject(part) ? cellAsText(part.type) || Object.keys(part).join() : "";
  if (CALL_WORD.test(label)) return [{ kind: "unread", sides: ["calls"] }];
  return [text, { kind: "unread", sides: ["answer", "calls"] }];
}
