import { isObject } from "../../model/json.ts";
import { type Cell, decoded, listOf, textOf } from "../cells.ts";
import { valueAt } from "../columns.ts";
import { plainName, usualHeaders } from "../fields.ts";
import type { Event } from "../messages/event.ts";
import { eventsOf, eventsOfReply, messagesIn } from "../messages/events.ts";
import { turnsOf } from "../messages/turns.ts";
import type { Reading } from "./format.ts";

const WORDS = ["message", "text", "content", "result"];

/**
 * The turn that a tracing tool recorded as a function's input and output. Each may be text, an object or
 * messages. Earlier turns among the messages are history: they have traces of their own.
 */
export function readTrace(rawInput: Cell, rawOutput: Cell): Pick<Reading, "turns" | "before" | "tools"> {
  const [input, output] = [decoded(rawInput), decoded(rawOutput)];
  const [asked, replied] = [messagesIn(input), messagesIn(output)];
  const request = asked ? eventsOf(asked) : [];
  if (!request.some(isUser)) request.push({ kind: "user", text: textOf(wordsIn(input, "query")) });
  const reply: Event[] = replied
    ? eventsOfReply(output)
    : [{ kind: "answer", text: textOf(wordsIn(output, "answer")) }];
  // A graph's output is its whole state, with the input in it.
  const events = reply.some(isUser) ? reply : [...request, ...reply];
  const { turns } = turnsOf([...events, { kind: "answer", text: "" }]);
  // Only a reply in messages would show its calls.
  const last = turns
    .slice(-1)
    .map((turn) => (replied || turn.calls?.length ? turn : { ...turn, calls: undefined, steps: undefined }));
  return { turns: last, before: turns.slice(0, -1), tools: isObject(input) ? input.tools : undefined };
}

function isUser(event: Event): boolean {
  return event.kind === "user";
}

/** The query or the answer inside an object, where a usual name marks it. Else the object itself. */
function wordsIn(value: Cell, field: "query" | "answer"): Cell {
  if (!isObject(value) || "card" in value) return value;
  const keys = Object.keys(value);
  const names = keys.map(plainName);
  const name = [...usualHeaders(field), ...WORDS].find((each) => names.includes(each));
  if (name && !value.error) return wordsIn(valueAt(value, name), field);
  if (field === "answer") return value;
  // A decorated function's input is its arguments.
  if (isObject(value.kwargs)) return wordsIn(listOf(value.args)[0] ?? value.kwargs, field);
  return keys.length === 1 ? wordsIn(Object.values(value)[0], field) : value;
}
