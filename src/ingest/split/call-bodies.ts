import type { Json } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import { parseJson, parseLooseJson } from "../../text/parse-json.ts";
import { scanJson } from "../../text/scan-json.ts";
import { brokenCall, callFromModel, callOf, resultOf } from "./call.ts";
import { endOfMatch } from "./search.ts";

/** The calls at the start of the text after a call's opener, and how much of that text they take up. */
export interface CallBody {
  calls: Call[];
  length: number;
}

const JSON_AHEAD = /[\s;,]*(?:```(?:json)?\s*)?(?=[{[])/y;
const FENCE_END = /\s*```/y;
const NAME_IN_JSON = /["“'](?:name|tool_name)["”']\s*[:：]\s*["“']([^"”'\n]*)/;
const FUNCTION = /<function=([^<>]*)>|<(?:[\w｜]+:?)?invoke name="([^"<>]*)">/;
const FUNCTION_END = /<\/function>|<\/(?:[\w｜]+:?)?invoke>/;
const PARAMETER = /<parameter=([^<>]*)>|<(?:[\w｜]{1,20}:?)?parameter name="([^"<>]*)"[^<>]*>/;
const PARAMETER_END = /<\/(?:[\w｜]{1,20}:?)?parameter>/;
const ENTITIES: Record<string, string> = { quot: '"', amp: "&", lt: "<", gt: ">", "#x27": "'", "#39": "'" };

/** `{"name": …, "arguments": …}`, several of them, or a list. */
export function jsonCalls(body: string): CallBody | undefined {
  const calls: Call[] = [];
  let length = 0;
  for (
    let start = endOfMatch(JSON_AHEAD, body, 0);
    start !== -1;
    start = endOfMatch(JSON_AHEAD, body, length)
  ) {
    const { end, state } = scanJson(body, start);
    const value = state === "whole" ? parseJson(body.slice(start, end)) : undefined;
    if (value === undefined) {
      const written = body.slice(start, state === "whole" ? end : undefined);
      calls.push(brokenCall(NAME_IN_JSON.exec(written)?.[1] ?? "", written));
      return { calls, length: start + written.length };
    }
    for (const each of [value].flat()) calls.push(callFromModel(each));
    length = body.slice(length, start).includes("`") ? Math.max(end, endOfMatch(FENCE_END, body, end)) : end;
  }
  return length > 0 ? { calls, length } : undefined;
}

/** A name that the form gives in its own way, then the arguments as JSON from `from` on. */
export function namedCall(name: string, body: string, from: number): CallBody {
  const start = endOfMatch(JSON_AHEAD, body, from);
  const scan = start === -1 ? undefined : scanJson(body, start);
  if (scan?.state !== "whole") return { calls: [brokenCall(name, body.slice(from))], length: body.length };
  const length = Math.max(scan.end, endOfMatch(FENCE_END, body, scan.end));
  return { calls: [callOf(name, body.slice(start, scan.end))], length };
}

/** `<function=f><parameter=k>v</parameter></function>` or `<invoke name="f"><parameter name="k">…`. */
export function elementCalls(body: string): CallBody | undefined {
  const { before, elements } = elementsOf(body, FUNCTION, FUNCTION_END);
  if (before.trim() !== "" || elements.length === 0) return undefined;
  const calls = elements.map(({ name, content, closed }) => {
    const parameters = elementsOf(content, PARAMETER, PARAMETER_END).elements;
    if (parameters.length === 0)
      return closed || content.trim() ? callOf(name, content) : brokenCall(name, "");
    return closed ? untypedCall(name, parameters) : brokenCall(name, content);
  });
  return { calls, length: body.length - (elements.at(-1)?.after ?? 0) };
}

/** `f <arg_key>k</arg_key><arg_value>v</arg_value>`, or a name and JSON. */
export function keyValueCall(body: string, closed: boolean): CallBody | undefined {
  const head = /^\n?([\w.-]+)\s*(?=<arg_key|\{|$)/.exec(body);
  if (!head?.[1]) return undefined;
  if (body[head[0].length] === "{") return namedCall(head[1], body, head[0].length);
  const { elements } = elementsOf(body, /<arg_key>([^<]*)<\/arg_key>\s*<arg_value>()/, /<\/arg_value>/);
  const whole = closed && elements.every((element) => element.closed);
  const call = whole ? untypedCall(head[1], elements) : brokenCall(head[1], body.slice(head[0].length));
  return { calls: [call], length: body.length };
}

/** Gemma's `call:f{k:<|"|>v<|"|>}`. */
export function gemmaCall(body: string): CallBody | undefined {
  const head = /^\s*call:([\w.-]+)/.exec(body);
  if (!head?.[1]) return undefined;
  const written = body.slice(head[0].length);
  const json = written.split('<|"|>').map((part, index) => (index % 2 ? JSON.stringify(part) : part));
  return { calls: [callOf(head[1], parseLooseJson(json.join("")) ?? written)], length: body.length };
}

/** Open WebUI's element, with the call in escaped attributes. */
export function attributeCall(body: string): CallBody {
  const attribute = (name: string): Json | undefined => {
    const escaped = new RegExp(`\\s${name}="([^"]*)"`).exec(body)?.[1];
    // Its values are often JSON inside a JSON string.
    return (
      escaped && resultOf(escaped.replace(/&(quot|amp|lt|gt|#x27|#39);/g, (_, key) => ENTITIES[key] ?? ""))
    );
  };
  const name = String(attribute("name") ?? "");
  const tag = /^(?:\s*[\w-]+="[^"]*")*\s*>(?:\s*<summary>[^<]*<\/summary>)?/.exec(body)?.[0];
  const call = tag ? callOf(name, attribute("arguments")) : brokenCall(name, body);
  return { calls: [{ ...call, result: resultOf(attribute("result")) }], length: (tag ?? body).length };
}

interface Element {
  name: string;
  content: string;
  closed: boolean;
  /** The length of the text between its closer and the next element. */
  after: number;
}

/** `open` captures the name in one of two groups. */
function elementsOf(text: string, open: RegExp, close: RegExp): { before: string; elements: Element[] } {
  const [before = "", ...parts] = text.split(open);
  const elements: Element[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const rest = parts[at + 2] ?? "";
    const closer = close.exec(rest);
    const name = (parts[at] ?? parts[at + 1] ?? "").trim();
    const after = closer ? rest.length - closer.index - closer[0].length : 0;
    elements.push({ name, content: rest.slice(0, closer?.index), closed: closer !== null, after });
  }
  return { before, elements };
}

/** Scalars stay as written, since `007` and `1.50` would not survive being read as numbers. */
function untypedCall(name: string, parameters: Element[]): Call {
  const entries = parameters.map(({ name: key, content }) => {
    const text = content.trim();
    return [key, (/^[{[]/.test(text) ? parseJson(text) : undefined) ?? text];
  });
  return { ...callOf(name, Object.fromEntries(entries)), untyped: true };
}
