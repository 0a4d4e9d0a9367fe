import type { JsonObject } from "../../model/json.ts";
import type { Failure } from "./failure.ts";
import type { ChatRequest } from "./request.ts";

/** The form of request that a model accepts, as far as its refusals have shown. */
export interface Dialect {
  format: "json_schema" | "json_object" | "prompt alone";
  lengths: "maxLength" | "no maxLength";
  temperature: "temperature 0" | "default temperature";
  limit: "max_tokens" | "max_completion_tokens" | "no token limit";
  delivery: "whole reply" | "stream";
}

export const STRICTEST: Dialect = {
  format: "json_schema",
  lengths: "maxLength",
  temperature: "temperature 0",
  limit: "max_tokens",
  delivery: "whole reply",
};

const FORMAT_WORDS = /response.?format|json.?(?:schema|object|mode)|structured.output|grammar|\$ref|\$defs/i;

/** A reply needs about this many tokens to be of any use. */
const LEAST_ROOM = 64;

/** The next form down from one that was refused in these words, if they say what was wrong with it. */
export function stepDown(sent: Dialect, words: string): Partial<Dialect> | undefined {
  if (/temperature/i.test(words) && sent.temperature === "temperature 0") {
    return { temperature: "default temperature" };
  }
  if (words.includes(sent.limit)) {
    return { limit: sent.limit === "max_tokens" ? "max_completion_tokens" : "no token limit" };
  }
  // A 5xx about a stream is a gateway's own trouble.
  if (/^4.*\bstream/is.test(words) && sent.delivery === "whole reply") return { delivery: "stream" };
  if (/max.?length/i.test(words) && sent.lengths === "maxLength") return { lengths: "no maxLength" };
  return FORMAT_WORDS.test(words) ? plainerFormat(sent) : undefined;
}

export function plainerFormat({ format }: Dialect): Partial<Dialect> | undefined {
  if (format === "prompt alone") return undefined;
  return { format: format === "json_schema" ? "json_object" : "prompt alone" };
}

/** A lower limit on the reply, where the prompt fits the context and only the limit does not. vLLM refuses so. */
export function smallerLimit({ cause, detail }: Failure, sent: number): number | undefined {
  if (cause !== "too_long") return undefined;
  const context = /context length is (\d+)/i.exec(detail)?.[1];
  const prompt = /(\d+) (?:input tokens|in the messages)/i.exec(detail)?.[1];
  const half = /max_\w*tokens.* too large/i.test(detail) ? Math.floor(sent / 2) : 0;
  const room = context && prompt ? Number(context) - Number(prompt) : half;
  // "At least" so many tokens is only what it took to pass the context, so the room may be far less.
  const limit = /at least \d/i.test(detail) ? Math.min(room, Math.floor(sent / 2)) : room;
  return limit >= LEAST_ROOM && limit < sent ? limit : undefined;
}

export function stepsTaken(dialect: Dialect): string[] {
  return (Object.keys(STRICTEST) as (keyof Dialect)[])
    .filter((aspect) => dialect[aspect] !== STRICTEST[aspect])
    .map((aspect) => `${STRICTEST[aspect]} → ${dialect[aspect]}`);
}

export function requestFields(dialect: Dialect, request: ChatRequest, maxTokens: number): JsonObject {
  const { temperature, limit, delivery } = dialect;
  return {
    messages: request.messages,
    ...(request.schema && responseFormat(dialect, request.schema)),
    ...(temperature === "temperature 0" && { temperature: request.temperature ?? 0 }),
    ...(limit !== "no token limit" && { [limit]: maxTokens }),
    ...(delivery === "stream" && { stream: true, stream_options: { include_usage: true } }),
    ...request.fields,
  };
}

function responseFormat({ format, lengths }: Dialect, schema: JsonObject): JsonObject {
  if (format === "prompt alone") return {};
  if (format === "json_object") return { response_format: { type: format } };
  const sent =
    lengths === "maxLength"
      ? schema
      : JSON.parse(JSON.stringify(schema, (key, value) => (key === "maxLength" ? undefined : value)));
  return { response_format: { type: format, json_schema: { name: "reply", strict: true, schema: sent } } };
}
