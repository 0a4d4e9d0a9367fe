import { canonicalJson, isObject } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import { type Cell, cellAsText, decoded, isEmpty, listOf, unpacked } from "../cells.ts";
import type { Event } from "../messages/event.ts";
import { lenientEventsOf, messagesIn } from "../messages/events.ts";
import { unwrappedResult } from "../messages/tool-parts.ts";
import { callsOf } from "../messages/turns.ts";
import { callOf, resultOf } from "../split/call.ts";
import type { SpanNode } from "./tree.ts";

/** A call as one span shows it. `order` is when that was. */
interface Sighting {
  call: Call;
  id: Cell;
  order: number;
}

const byId = ({ call, id }: Sighting): string => (isEmpty(id) ? "" : `id ${cellAsText(id)} ${call.name}`);
const onlyId = ({ id }: Sighting): string => (isEmpty(id) ? "" : `only ${cellAsText(id)}`);
const byArguments = ({ call }: Sighting): string => `with ${call.name} ${canonicalJson(call.arguments)}`;
const byName = ({ call }: Sighting): string => `name ${call.name}`;
const KEYS = [byId, onlyId, byArguments, byName];

/**
 * The calls of one turn, each once. A trace may show a call three times: in the model's reply, as the tool's
 * span, and in the history of later requests.
 */
export class TurnCalls {
  readonly #sightings: Sighting[] = [];
  readonly #byKey = new Map<string, Sighting[]>();

  /** Calls that the model has just made, which are therefore new. */
  addMade(events: Event[], order: number): void {
    for (const sighting of sightingsIn(events, order)) this.#add(sighting);
  }

  /** Calls and results that a list of messages repeats. */
  addRepeated(events: Event[], order: number): void {
    this.#merge(sightingsIn(events, order), [byId, byArguments]);
    for (const event of events) {
      if (event.kind !== "result" || isEmpty(event.id)) continue;
      const { call } = this.#byKey.get(`only ${cellAsText(event.id)}`)?.[0] ?? {};
      if (call) call.result ??= resultOf(event.result);
      if (call && event.failed) call.failed = true;
    }
  }

  /** A tool's span may log its arguments in another form than the model wrote them, or not at all. */
  addRuns(nodes: SpanNode[]): void {
    this.#merge(nodes.map(sightingOfRun), KEYS);
  }

  /** In the order in which they were made. */
  list(): Call[] {
    return this.#sightings.toSorted((a, b) => a.order - b.order).map(({ call }) => call);
  }

  #add(sighting: Sighting): void {
    this.#sightings.push(sighting);
    for (const key of KEYS.map((keyOf) => keyOf(sighting)))
      if (key && !this.#byKey.get(key)?.push(sighting)) this.#byKey.set(key, [sighting]);
  }

  /** Pairs by the surest key first. One list never shows a call twice, so each known call is paired once. */
  #merge(sightings: Sighting[], keys: typeof KEYS): void {
    const paired = new Set<Sighting>();
    const next = new Map<string, number>();
    let left = sightings;
    for (const keyOf of keys) {
      left = left.filter((sighting) => {
        const key = keyOf(sighting);
        const candidates = this.#byKey.get(key) ?? [];
        let at = next.get(key) ?? 0;
        while (at < candidates.length && paired.has(candidates[at] as Sighting)) at++;
        next.set(key, at);
        const known = candidates[at];
        if (!known) return true;
        paired.add(known);
        known.call.result = sighting.call.result ?? known.call.result;
        if (sighting.call.failed) known.call.failed = true;
        return false;
      });
    }
    for (const sighting of left) this.#add(sighting);
  }
}

function sightingsIn(events: Event[], order: number): Sighting[] {
  callsOf(events);
  return events.flatMap((event) =>
    event.kind === "call" ? [{ call: event.call, id: event.id, order }] : [],
  );
}

function sightingOfRun({ span, order }: SpanNode): Sighting {
  const name = span.name.replace(/^(?:execute_tool |running tool: |tool[.:] ?'?)|(?:\.tool|')$/gi, "");
  const call = callOf(name, argumentsIn(decoded(span.input)));
  const output = decoded(span.output);
  const bare = isObject(output) && Object.keys(output).join() === "output" ? output.output : output;
  const [message] = lenientEventsOf(messagesIn(bare) ?? [], []);
  const inner = message?.kind === "result" ? message : undefined;
  call.result = resultOf(inner ? inner.result : unwrappedResult(printedContent(bare) ?? bare));
  if (span.failed || inner?.failed) call.failed = true;
  return { call, id: span.callId ?? inner?.id, order };
}

/** Tracers wrap a tool's arguments as those of the function that ran it. */
function argumentsIn(written: Cell): Cell {
  const value = unpacked(written);
  if (isEmpty(value)) return undefined;
  if (!isObject(value)) return /^\s*\{/.test(cellAsText(value)) ? value : { input: value ?? null };
  if (isObject(value.kwargs) && Array.isArray(value.args)) {
    const [first] = listOf(value.args);
    return first === undefined ? value.kwargs : isObject(first) ? first : value;
  }
  const inner = unpacked(value.input_str ?? (Object.keys(value).length === 1 ? value.input : undefined));
  return isObject(inner) ? inner : value;
}

/** LangChain's tool message, as Python prints it. */
function printedContent(output: Cell): Cell {
  return typeof output === "string" ? /^content=(['"])(.*)\1 name='/s.exec(output)?.[2] : undefined;
}
