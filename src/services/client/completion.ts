import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { parseJson } from "../../text/parse-json.ts";
import { readError } from "./error-reply.ts";
import { CUT_OFF, type Failure } from "./failure.ts";
import { estimateTokens, promptWasCut, type Tokens } from "./tokens.ts";

/** A model's whole reply. */
export interface ChatReply {
  /** The text, with any thinking that the model wrote into it. */
  content: string;
  /** As the server sent it, with `tool_calls` and the like. */
  message: JsonObject;
}

/** What came of one request, and what it cost, which a bad reply does too. */
export interface Received<Value> {
  outcome: { value: Value } | Failure;
  tokens?: Tokens | undefined;
}

const CUT_SHORT = /length|max_tokens|insufficient_system_resource|abort/i;
const FILTERED = /content_filter|safety|sensitive|prohibited|recitation/i;

/** Reads the body of a 200, which proxies and gateways also use for errors and login pages. */
export function readCompletion(body: Json | undefined, expected: Tokens): Received<ChatReply> {
  if (!isObject(body) || body.error || !Array.isArray(body.choices))
    return unexpected(body, "a chat completion");
  const [choice] = body.choices;
  const counted = tokensIn(body.usage);
  if (counted && promptWasCut(counted.input, expected.input, body.system_fingerprint === "fp_ollama")) {
    return { outcome: { cause: "too_long", detail: "" }, tokens: counted };
  }
  const outcome = readChoice(isObject(choice) ? choice : {});
  if ("cause" in outcome) return { outcome, tokens: counted ?? (outcome === CUT_OFF ? expected : undefined) };
  return { outcome, tokens: counted ?? { ...expected, output: estimateTokens(outcome.value.content) } };
}

/** A vector for each of so many texts, in the order of the texts. */
export function readEmbeddings(
  body: Json | undefined,
  count: number,
  expected: Tokens,
): Received<number[][]> {
  const data = isObject(body) && Array.isArray(body.data) ? body.data.filter(isObject) : [];
  const vectors = data
    .toSorted((a, b) => Number(a.index) - Number(b.index))
    .map(({ embedding }) => embedding);
  if (!isObject(body) || vectors.length !== count || !vectors.every(isVector))
    return unexpected(body, "an embedding for each text");
  return { outcome: { value: vectors }, tokens: tokensIn(body.usage) ?? expected };
}

function isVector(value: Json | undefined): value is number[] {
  return Array.isArray(value) && value.length > 0 && value.every((each) => typeof each === "number");
}

function unexpected(body: Json | undefined, wanted: string): Received<never> {
  if (isObject(body) && body.error) return { outcome: readError(200, body) };
  return { outcome: { cause: "server_error", detail: `the reply is not ${wanted}` } };
}

/** An answer is never taken from `reasoning` or `reasoning_content`: what stands there is a draft. */
function readChoice({ message, finish_reason, error }: JsonObject): { value: ChatReply } | Failure {
  const finish = typeof finish_reason === "string" ? finish_reason : "";
  if (error || /error/i.test(finish)) return readError(200, error ?? "the reply broke off");
  if (FILTERED.test(finish) || !isObject(message)) return { cause: "filtered", detail: finish };
  if (message.refusal || finish === "refusal") return { cause: "refused", detail: "" };
  // Even a whole object may be a draft from thinking that the limit interrupted.
  if (CUT_SHORT.test(finish)) return CUT_OFF;
  const content = contentText(message.content);
  if (
    content.trim() === "" &&
    isObject(parseJson(contentText(message.reasoning_content ?? message.reasoning)))
  ) {
    return { cause: "empty_reply", detail: "it held no answer", misplacedJson: true };
  }
  return { value: { content, message } };
}

function contentText(content: Json | undefined): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content
    .map((part) => (isObject(part) && part.type === "text" ? contentText(part.text) : ""))
    .join("");
}

function tokensIn(usage: Json | undefined): Tokens | undefined {
  const { prompt_tokens: input, completion_tokens: output = 0 } = isObject(usage) ? usage : {};
  return typeof input === "number" && typeof output === "number" && input > 0 ? { input, output } : undefined;
}
