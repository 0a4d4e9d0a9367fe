import { isObject, type Json } from "../../model/json.ts";
import { scanJson } from "../../text/scan-json.ts";
import { type Cell, cellAsText, decoded, isEmpty, listOf, unpacked } from "../cells.ts";
import { plainName, usualHeaders } from "../fields.ts";
import { isContent } from "../messages/content.ts";
import type { Event } from "../messages/event.ts";
import { eventsOfReply, lenientEventsOf, messagesIn } from "../messages/events.ts";
import { systemEvents, systemIn } from "../messages/request.ts";
import type { Span } from "./span.ts";

const WORDS = ["message", "text", "content", "result"];
const NAMES = {
  query: ["sys.query", ...usualHeaders("query"), ...WORDS, "task", "usermsg", "inputs", "inputvalue"],
  answer: [...usualHeaders("answer"), "finaloutput", "finalanswer", ...WORDS, "raw", "outputs"],
};
const NAME_ENDS = { query: /(?:query|question|message)$/, answer: /(?:answer|reply|response)$/ };
const PRINTED_OBJECT = /^(?:\[?[A-Z]\w+\(\w+=|<[\w.]+ object |\w+=(?:['"[{]|None)|\{'\w+': |None$)/;
const ROLE_LINE = /^(system|developer|user|assistant|tool): /m;

/** What a span was given, as events. Empty where its input has neither messages nor a marked query. */
export function askedIn(span: Span): Event[] {
  const input = unpacked(decoded(span.input));
  const system = systemEvents(
    span.system ?? systemIn(input) ?? (span.kind === "model" ? systemIn(decoded(span.output)) : undefined),
  );
  const words = wordsIn(input, "query");
  const messages = messagesIn(input) ?? messagesIn(words) ?? (span.kind === "model" && roleLines(input));
  const events = messages ? lenientEventsOf(messages.map(withCalls), []) : [];
  // An agent that is called with its history beside the new message has that message under a name.
  const isAnswered = events.findLast(({ kind }) => kind === "user" || kind === "step")?.kind !== "user";
  if (typeof words === "string" && !isEmpty(words) && (!messages || (isAnswered && words !== input)))
    events.push({ kind: "user", text: words });
  else if (!messages && isContent(words)) return [...system, ...lenientEventsOf([["user", words]], [])];
  return events.some(({ kind }) => kind === "system") ? events : [...system, ...events];
}

/** What a span gave back, as events. Empty where its output has neither messages nor a marked answer. */
export function repliedIn(span: Span): Event[] {
  const output = unpacked(decoded(span.output));
  if (isEmpty(output)) return [];
  const words = wordsIn(output, "answer");
  const read = (reply: Cell): Event[] =>
    eventsOfReply(reply, (messages) => lenientEventsOf(messages.map(withCalls), ["answer", "calls"]));
  const messages = [output, words].find((each) => messagesIn(each));
  const events = messages === undefined ? [] : read(messages);
  // A graph's state may hold the user's messages, and its answer beside them.
  if (events.some(({ kind }) => kind === "answer" || kind === "call")) return events;
  const content = [output, words].find((each) => isContent(each) || isCallList(each));
  if (content) return read({ role: "assistant", content });
  if (typeof words === "string") return [{ kind: "answer", text: words }, ...cutMark(words)];
  const isStructured = span.kind === "model" || (isObject(words) && ("card" in words || words.error));
  return isStructured && !messages ? [{ kind: "answer", text: cellAsText(words ?? output) }] : events;
}

/** A payload that was cut short, or is an object as Python prints it. Any other span tells it better. */
export function isGarbled(payload: Cell, field: "query" | "answer"): boolean {
  const words = wordsIn(unpacked(decoded(payload)), field);
  return typeof words === "string" && (PRINTED_OBJECT.test(words) || cutMark(words).length > 0);
}

export function holdsMessages(payload: Cell): boolean {
  return messagesIn(decoded(payload)) !== undefined;
}

function isCallList(value: Cell): boolean {
  const isCall = (item: Json): boolean =>
    isObject(item) && ("tool.name" in item || (isObject(item.function) && "id" in item));
  return Array.isArray(value) && value.length > 0 && value.every(isCall);
}

/** Some tracers write a message's calls, or its parts, as the JSON text of its content. */
function withCalls(message: Json): Json {
  if (!isObject(message)) return message;
  const content = listOf(message.content);
  if (isCallList(content)) return { ...message, role: "assistant", content: null, tool_calls: content };
  const isTyped = content.every((part) => isObject(part) && "type" in part);
  return isTyped && isContent(content) ? { ...message, content } : message;
}

/** Tracers cut long payloads, which leaves JSON that never closes. */
function cutMark(text: string): Event[] {
  const isCut = /^[{[]+\s*"/.test(text) && scanJson(text, 0).state === "cut off";
  return isCut ? [{ kind: "marks", marks: { truncated: true } }] : [];
}

/** OpenLIT prints a prompt as lines of `role: text`. */
function roleLines(input: Cell): Json[] | undefined {
  if (typeof input !== "string" || input.search(ROLE_LINE) !== 0) return undefined;
  const [, ...pieces] = input.split(ROLE_LINE);
  return pieces.flatMap((role, at) =>
    at % 2 === 0 ? [{ role, content: (pieces[at + 1] ?? "").trimEnd() }] : [],
  );
}

/** The query or the answer inside an object, where a usual name marks it. Else the object itself. */
export function wordsIn(value: Cell, field: "query" | "answer"): Cell {
  if (Array.isArray(value) && value.length === 1 && typeof value[0] === "string") return value[0];
  if (!isObject(value) || "card" in value || value.error || (value.role && messagesIn(value))) return value;
  const keys = new Map(
    Object.keys(value).flatMap((key) => (value[key] === null ? [] : [[plainName(key), key]])),
  );
  const name =
    NAMES[field].find((each) => keys.has(each) && each !== "user") ??
    [...keys].find(([each, key]) => NAME_ENDS[field].test(each) && typeof value[key] === "string")?.[0];
  const inner = name === undefined ? undefined : value[keys.get(name) ?? ""];
  if (inner !== undefined) return wordsIn(inner, field);
  if (field === "answer") return value;
  // A decorated function's input is its arguments.
  if (Array.isArray(value.args) || isObject(value.kwargs))
    return wordsIn(listOf(value.args)[0] ?? value.kwargs, field);
  return keys.size === 1 ? wordsIn(value[[...keys.values()][0] ?? ""], field) : value;
}
