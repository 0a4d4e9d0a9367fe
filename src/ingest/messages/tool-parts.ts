import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, isEmpty } from "../cells.ts";
import { isSet } from "../marks.ts";
import { callOf } from "../split/call.ts";
import type { Event } from "./event.ts";

const CALL_TYPE = /(?:tool|function)[_-]?(?:use|call)$/i;
const RESULT_TYPE = /(?:tool|function)[_-]?(?:result|return|error|(?:call_?)?response)$/i;

/** The call or the result that a part of a message holds. Undefined if it holds neither. */
export function eventsOfToolPart(part: JsonObject, type: string): Event[] | undefined {
  // Gemini and Bedrock name a part by its only key.
  const call = part.functionCall ?? part.function_call ?? part.toolUse ?? part.tool_use;
  if (isObject(call)) return [callEvent(call)];
  const result = part.functionResponse ?? part.function_response ?? part.toolResult ?? part.tool_result;
  if (isObject(result)) return [resultEvent(result)];
  const code = part.executableCode ?? part.executable_code;
  if (isObject(code)) return [{ kind: "call", call: callOf("code_execution", code) }];
  const outcome = part.codeExecutionResult ?? part.code_execution_result;
  if (isObject(outcome)) {
    const failed = /FAILED|DEADLINE/.test(cellAsText(outcome.outcome));
    return [{ kind: "result", result: outcome.output, name: "code_execution", failed }];
  }
  if (isObject(part.toolInvocation)) return eventsOfInvocation(part.toolInvocation);
  if (CALL_TYPE.test(type)) return [callEvent(part)];
  if (RESULT_TYPE.test(type)) return [resultEvent(part)];
  if (type.startsWith("tool-") && "toolCallId" in part)
    return eventsOfInvocation({ toolName: type.slice("tool-".length), ...part });
  return "toolName" in part ? eventsOfInvocation(part) : undefined;
}

/** The Vercel AI SDK keeps a call and its result in one object. */
export function eventsOfInvocation(part: JsonObject): Event[] {
  const result = part.output ?? part.result ?? part.errorText;
  const failed = /^output-(?:error|denied)$/.test(cellAsText(part.state));
  if (result === undefined && !failed) return [callEvent(part)];
  return [callEvent(part), { kind: "result", result, id: idIn(part), failed, inline: true }];
}

function idIn(part: JsonObject): Cell {
  return (
    part.toolCallId ?? part.toolUseId ?? part.tool_use_id ?? part.tool_call_id ?? part.call_id ?? part.id
  );
}

function callEvent(part: JsonObject): Event {
  const inner = isObject(part.function) ? part.function : part;
  const name = cellAsText(inner.name ?? inner.toolName ?? inner.tool_name);
  const written = inner.input ?? inner.args ?? inner.arguments ?? inner.tool_kwargs;
  return { kind: "call", call: callOf(name, written), id: idIn(part) };
}

function resultEvent(part: JsonObject): Event {
  const written = part.content ?? part.result ?? part.output ?? part.response ?? part.error;
  const type = isObject(written) ? cellAsText(written.type) : "";
  const failed =
    isSet(part.is_error ?? part.isError ?? part.error) ||
    part.status === "error" ||
    /^error-|_error$|^execution-denied$/.test(type);
  const name = part.name ?? part.toolName ?? part.tool_name;
  return { kind: "result", result: unwrappedResult(written), id: idIn(part), name, failed };
}

/** A result without the envelope that a framework puts around it. */
export function unwrappedResult(written: Cell): Cell {
  if (isObject(written)) {
    if (/^(?:error-)?(?:text|json)$|^content$/.test(cellAsText(written.type)) && "value" in written)
      return plainContent(written.value);
    if (written.type === "function_result") return written.result;
  }
  const [only, ...others] = Array.isArray(written) ? written : [];
  return isObject(only) && others.length === 0 && Object.keys(only).join() === "json"
    ? only.json
    : plainContent(written);
}

/** The words in content that may be text or a list of text parts. Other JSON is left as it is. */
export function plainContent(content: Cell): Cell {
  if (!Array.isArray(content)) return content;
  const texts = content.map(textOfPart).filter((text) => text !== undefined);
  return texts.length > 0 ? texts.join("\n") : content;
}

function textOfPart(part: Json): string | undefined {
  if (!isObject(part)) return undefined;
  const isText = isEmpty(part.type)
    ? Object.keys(part).join() === "text"
    : /text$/.test(cellAsText(part.type));
  const text = isText ? (part.text ?? part.content) : undefined;
  return text === undefined ? undefined : cellAsText(text);
}
