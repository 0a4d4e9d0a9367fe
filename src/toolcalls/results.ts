import { canonicalJson, isObject, type Json, type JsonObject } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import type { SplitTurn } from "../model/split-turn.ts";

const ERROR_TEXT =
  /^\s*[[<【]?(?:(?:[\w.]*(?:error|exception)|failed|failure|fatal)\s*(?:[:：\]>!.(-]|\d|$)|error (?:executing|calling|while|in|occurred)\b|(?:tool_use_error|mcp error|an error occurred|failed to|traceback)\b|(?:调用|请求|执行|查询|操作|系统)?(?:错误|失败|异常|出错)\s*(?:[:：，,。！!\]】]|$))/i;

/** Undefined when the log does not show the result. */
export function isErrorResult(call: Call): boolean | undefined {
  const { result } = call;
  if (call.failed) return true;
  if (result === null) return undefined;
  if (typeof result === "string") return ERROR_TEXT.test(result.slice(0, 200));
  return isObject(result) && reportsError(result);
}

/** A status of "failed" is left out: it is as often a fact about a payment or a job that was looked up. */
function reportsError(result: JsonObject): boolean {
  const status = result.status_code ?? result.statusCode ?? result.status;
  return (
    [result.error, result.errors, result.isError, result.is_error, result.errcode].some(isSet) ||
    result.success === false ||
    result.ok === false ||
    (typeof status === "string" && status.toLowerCase() === "error") ||
    (typeof status === "number" && status >= 400 && status < 600)
  );
}

function isSet(value: Json | undefined): boolean {
  return typeof value === "object" && value !== null
    ? Object.keys(value).length > 0
    : Boolean(value) && value !== "0";
}

const argumentTexts = new WeakMap<Call, string>();

function argumentText(call: Call): string {
  let text = argumentTexts.get(call);
  if (text === undefined) {
    text = canonicalJson(call.arguments);
    argumentTexts.set(call, text);
  }
  return text;
}

/** The same tool with the same arguments, in whatever order of keys. */
export function sameCall(a: Call, b: Call): boolean {
  return a.name === b.name && argumentText(a) === argumentText(b);
}

/** The calls that the log shows before one of this turn's, or before its answer; oldest first. */
export function callsBefore(turn: SplitTurn, call?: number): Call[] {
  return turn.earlier
    .flatMap(({ output }) => output.calls ?? [])
    .concat(turn.output.calls?.slice(0, call) ?? []);
}
