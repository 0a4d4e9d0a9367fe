import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, isEmpty, listOf, unpacked } from "../cells.ts";
import { isContent } from "../messages/content.ts";
import { messagesIn } from "../messages/events.ts";
import { objectOf, plainValue } from "./attributes.ts";

/** An event of a span, or a log record that names the span. */
export interface SpanEvent {
  name: string;
  fields: JsonObject;
}

export function spanEventOf(event: JsonObject): SpanEvent {
  const attributes = objectOf(event.attributes ?? event.fields);
  const body = unpacked(plainValue(event.body ?? attributes["gen_ai.event.content"]));
  const name = event.eventName ?? attributes["event.name"] ?? event["event.name"] ?? event.name;
  return { name: cellAsText(name), fields: { ...event, ...attributes, ...(isObject(body) && body) } };
}

/** The input and the output that OpenTelemetry's GenAI events carry, a message at a time or all at once. */
export function contentOfEvents(events: SpanEvent[], isTool: boolean): { input: Cell; output: Cell } {
  const input: Json[] = [];
  const output: Json[] = [];
  for (const { name, fields } of events) {
    const role = /^gen_ai\.(\w+)\.message$/.exec(name)?.[1];
    if (role) input.push({ ...fields, role, "event.name": name, content: fields.content ?? null });
    else if (name === "gen_ai.choice") {
      const message = isObject(fields.message) ? fields.message : { content: fields.message ?? null };
      output.push({ role: "assistant", ...fields, ...message });
    }
    for (const message of listOf(objectOf(fields.input).messages)) input.push(message);
    for (const message of listOf(objectOf(fields.output).messages)) output.push(message);
  }
  if (isTool) return { input: bareContent(input[0]), output: bareContent(output[0]) };
  const [asked, replied] = [input.flatMap(unnested), output.flatMap(unnested)];
  return { input: asked.length > 0 ? asked : undefined, output: replied.length > 0 ? replied : undefined };
}

function bareContent(message: Cell): Cell {
  const content = isObject(message) ? message.content : undefined;
  return isObject(content) && ("content" in content || "message" in content)
    ? (content.content ?? content.message)
    : content;
}

/** An event's content is a text, in which exporters put the JSON of parts or of whole messages. */
function unnested(message: Json): Json[] {
  if (!isObject(message) || isEmpty(message.content)) return [message];
  if (message.content === "<elided>") return [];
  const content = unpacked(bareContent(message)) ?? null;
  if (isContent(content)) return [{ ...message, content }];
  const inner =
    Array.isArray(content) || (isObject(content) && content.role) ? messagesIn(content) : undefined;
  return inner ?? [{ ...message, content: bareContent(message) ?? null }];
}
