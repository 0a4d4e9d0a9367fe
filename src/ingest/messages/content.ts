import { isObject, type Json } from "../../model/json.ts";
import { type Cell, textOf } from "../cells.ts";
import { callFromJson, callOf } from "../split/call.ts";
import type { Event } from "./event.ts";

type Speaker = "system" | "user" | "answer";

/** A message's content: text, or a list of parts as OpenAI, Anthropic and Gemini write them. */
export function eventsOfContent(content: Cell, kind: Speaker): Event[] {
  const parts = isPart(content) && isObject(content) ? [content] : content;
  if (!Array.isArray(parts) || !parts.every(isPart)) return [{ kind, text: textOf(content) }];
  const events: Event[] = [];
  let previous = "";
  for (const event of parts.flatMap((part) => eventsOfPart(part, kind))) {
    const last = events.at(-1);
    if (event.kind !== kind || last?.kind !== kind) events.push(event);
    else last.text += runsOn(previous, event.text) ? event.text : `\n${event.text}`;
    if (event.kind === kind) previous = event.text || previous;
  }
  return events.length > 0 ? events : [{ kind, text: "" }];
}

/** Citations cut one sentence into several parts, and leave its blanks and stops at the cuts. */
function runsOn(before: string, after: string): boolean {
  return /^\s?$/.test(before.slice(-1)) || /^(?:[\s.,，。]|$)/.test(after);
}

/** The words in content that may be text or a list of text parts. Other JSON is left as it is. */
export function plainContent(content: Cell): Cell {
  const isText = (part: Json): boolean => isObject(part) && /text$/.test(textOf(part.type)) && "text" in part;
  if (!Array.isArray(content) || !content.some(isText)) return content;
  return content.flatMap((part) => (isObject(part) && isText(part) ? [textOf(part.text)] : [])).join("\n");
}

const PART_KEYS = ["type", "text", "functionCall", "functionResponse", "inlineData", "fileData"];

function isPart(part: Cell): boolean {
  return (
    typeof part === "string" || (isObject(part) && !("card" in part) && PART_KEYS.some((key) => key in part))
  );
}

function eventsOfPart(part: Json, kind: Speaker): Event[] {
  if (!isObject(part)) return [{ kind, text: textOf(part) }];
  const type = textOf(part.type);
  if (/^(?:redacted_)?thinking$|^reasoning$/.test(type) || part.thought === true) {
    return [{ kind: "thinking", text: textOf(plainContent(part.thinking ?? part.reasoning ?? part.text)) }];
  }
  if (/tool[_-](?:use|call)$/.test(type)) {
    const call = callOf(textOf(part.name ?? part.toolName), part.input ?? part.args ?? part.arguments);
    return [{ kind: "call", call, id: part.id ?? part.toolCallId }];
  }
  if (/tool[_-]result$/.test(type)) {
    const result = plainContent(part.content ?? part.result ?? part.output);
    return [
      { kind: "result", result, id: part.tool_use_id ?? part.toolCallId, failed: part.is_error === true },
    ];
  }
  if (part.functionCall) return [{ kind: "call", call: callFromJson(part.functionCall) }];
  if (isObject(part.functionResponse)) {
    return [{ kind: "result", result: part.functionResponse.response, name: part.functionResponse.name }];
  }
  const text = part.text ?? part.refusal;
  if (text !== undefined) return [{ kind, text: textOf(isObject(text) ? (text.value ?? text) : text) }];
  // A picture or a file has no words, but the message still counts. Anything else may be the agent's own card.
  return [{ kind, text: /^$|image|audio|video|file|document/.test(type) ? "" : JSON.stringify(part) }];
}
