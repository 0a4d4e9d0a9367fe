import { isObject, type Json } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import { isBlank } from "../../text/fold.ts";
import { parseJson } from "../../text/parse-json.ts";

const NAME_KEYS = ["name", "tool_name", "toolName", "tool.name", "tool", "function"];
const ARGUMENT_KEYS = ["arguments", "parameters", "args", "input", "tool_input", "tool.args", "params"];
const RESULT_KEYS = ["result", "output", "observation", "response"];
const KNOWN_KEYS = new Set([
  ...NAME_KEYS,
  ...ARGUMENT_KEYS,
  ...RESULT_KEYS,
  "id",
  "tool_call_id",
  "call_id",
  "type",
  "index",
]);

/** Arguments are never repaired: a tool would have refused them, and a rule should see that. */
export function callOf(name: string, written: Json | undefined): Call {
  const none = written === undefined || written === null || (typeof written === "string" && isBlank(written));
  const parsed = none ? {} : typeof written === "string" ? parseJson(written) : written;
  if (isObject(parsed) && name !== "") return { name, arguments: parsed, result: null };
  return brokenCall(name, typeof written === "string" ? written : JSON.stringify(written ?? {}));
}

export function brokenCall(name: string, written: string): Call {
  return { name, arguments: written.trim(), result: null, broken: true };
}

/** A call written as JSON: `{name, arguments, result}`, OpenAI's `{function: {…}}`, and their like. */
export function callFromJson(value: Json): Call {
  if (!isObject(value)) return brokenCall("", JSON.stringify(value));
  const inner = isObject(value.function) ? value.function : value;
  const name = NAME_KEYS.map((key) => inner[key]).find((each) => typeof each === "string");
  if (!name) return brokenCall("", JSON.stringify(value));
  const call = callOf(
    name,
    ARGUMENT_KEYS.map((key) => inner[key]).find((each) => each !== undefined),
  );
  call.result = resultOf(RESULT_KEYS.map((key) => value[key]).find((each) => each !== undefined));
  if (value.is_error === true || value.status === "error" || value.status === "failed" || value.error) {
    call.failed = true;
    call.result ??= resultOf(value.error);
  }
  return call;
}

/** A log may add keys of its own to a call. What a model adds, in place of arguments, was meant as them. */
export function callFromModel(value: Json): Call {
  const call = callFromJson(value);
  const keys = isObject(value) ? Object.keys(value) : [];
  const hasStrays = keys.some((key) => !KNOWN_KEYS.has(key));
  const isMisplaced = hasStrays && !call.broken && Object.keys(call.arguments ?? {}).length === 0;
  return isMisplaced ? brokenCall(call.name, JSON.stringify(value)) : call;
}

export function resultOf(written: Json | undefined): Json {
  return (typeof written === "string" ? parseJson(written) : undefined) ?? written ?? null;
}
