import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { parseJson } from "../../text/parse-json.ts";
import type { Tokens } from "./estimate.ts";
import { CUT_OFF, classify, type Failure } from "./failure.ts";

/** What came of one request. `tokens` is the server's count, which a bad reply has too. */
export type Completion = ({ content: string } | Failure) & { tokens?: Tokens };

const CUT_SHORT = /length|max_tokens|insufficient_system_resource|abort|error/i;
const FILTERED = /content_filter|safety|sensitive|prohibited|recitation/i;
const USUAL_CONTEXTS = [2048, 4096, 8192, 16_384, 32_768, 65_536, 131_072];

/** Reads the body of a 200, which proxies and gateways also use for errors and login pages. */
export function readCompletion(body: string): Completion {
  const parsed = parseJson(body);
  if (isObject(parsed) && parsed.error) return readError(200, body);
  if (!isObject(parsed) || !Array.isArray(parsed.choices)) {
    return { cause: "server_error", detail: "the reply is not a chat completion" };
  }
  const [choice] = parsed.choices;
  const tokens = tokensIn(parsed.usage);
  // Ollama drops the start of a prompt to fit its context, and answers anyway. This count is the only sign.
  if (parsed.system_fingerprint === "fp_ollama" && tokens && USUAL_CONTEXTS.includes(tokens.input)) {
    return { cause: "too_long", detail: "", tokens };
  }
  return { ...readChoice(isObject(choice) ? choice : {}), tokens };
}

/** Reads an error's body. Most servers put their words under `error`; vLLM and Gemini do not. */
export function readError(status: number, body: string): Failure {
  const parsed = parseJson(body);
  const error = isObject(parsed) ? (parsed.error ?? parsed) : body;
  const { message = error, param, code, type } = isObject(error) ? error : {};
  // Further on, some servers repeat the request, and the row's words must not be taken for theirs.
  const said = (typeof message === "string" ? message : JSON.stringify(message)).slice(0, 500);
  const words = `${status} ${said} ${param ?? ""}`.trim();
  const cause = classify(status, `${words} ${code} ${type}`);
  // A server that refuses a key likes to repeat its first and last characters. A 403 may be about a country.
  const mayHoldKey = cause === "wrong_key" && (status !== 403 || /key|token|auth|credential/i.test(words));
  return { cause, detail: mayHoldKey ? String(status) : words };
}

/** `reasoning` and `reasoning_content` are never read: a verdict in them is a draft. */
function readChoice({ message, finish_reason }: JsonObject): Completion {
  const finish = typeof finish_reason === "string" ? finish_reason : "";
  if (FILTERED.test(finish) || !isObject(message)) return { cause: "filtered", detail: finish };
  if (message.refusal || finish === "refusal") return { cause: "refused", detail: "" };
  // Even a whole object may be a draft from thinking that the limit interrupted.
  if (CUT_SHORT.test(finish)) return CUT_OFF;
  return { content: textOf(message.content) };
}

function textOf(content: Json | undefined): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => (isObject(part) && part.type === "text" ? textOf(part.text) : "")).join("");
}

function tokensIn(usage: Json | undefined): Tokens | undefined {
  const { prompt_tokens: input, completion_tokens: output } = isObject(usage) ? usage : {};
  return typeof input === "number" && typeof output === "number" && input > 0 ? { input, output } : undefined;
}
