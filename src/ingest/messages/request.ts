import { isObject, type Json } from "../../model/json.ts";
import { type Cell, filledTextOf, listOf, unpacked } from "../cells.ts";
import type { Event } from "./event.ts";
import { plainContent } from "./tool-parts.ts";

const SYSTEM_KEYS = ["system", "instructions", "system_instruction", "systemInstruction", "system_prompt"];

/** The system prompt that a request keeps beside its messages. */
export function systemIn(request: Cell): Cell {
  const value = unpacked(request);
  if (!isObject(value)) return undefined;
  const written = SYSTEM_KEYS.map((key) => value[key]).find((each) => each !== undefined && each !== null);
  if (written === undefined) return isObject(value.config) ? systemIn(value.config) : undefined;
  return isObject(written) ? (written.parts ?? written.content ?? written) : written;
}

export function systemEvents(written: Cell): Event[] {
  const text = filledTextOf(
    plainContent(typeof written === "string" && written.startsWith("[{") ? unpacked(written) : written),
  );
  return text === undefined ? [] : [{ kind: "system", text }];
}

/** The tool definitions that a request offers. */
export function toolsIn(request: Cell): Json | undefined {
  const value = unpacked(request);
  return isObject(value) && listOf(value.tools).length > 0 ? value.tools : undefined;
}

const TITLE_NAME =
  /^generate_conversation_name$|(?:generate|create|gen)[\W_]?(?:chat|thread|conversation)?[\W_]?title|title[\W_]?(?:gen|run|chain)/i;
const TITLE_TASK =
  /^### Task:\s+(?:Generate|Suggest|Create)|\b(?:generate|create|write|provide)\b[^.\n]{0,60}\btitle\b[^.\n]{0,60}\b(?:conversation|chat|thread|first message)\b|(?:对话|会话|聊天)[^。\n]{0,20}(?:生成|起|总结)[^。\n]{0,20}标题/i;

/** Chat applications name a conversation with a model call of their own, which the user never sees. */
export function isTitleName(name: string): boolean {
  return TITLE_NAME.test(name);
}

export function isTitleTask(prompt: string): boolean {
  return TITLE_TASK.test(prompt.slice(0, 400));
}
