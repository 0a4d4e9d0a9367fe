import type { JsonObject } from "../../model/json.ts";
import type { Prompt } from "./prompt.ts";

/** The form of request that a model accepts, as far as its refusals have shown. */
export interface Dialect {
  format: "json_schema" | "json_object" | "prompt alone";
  temperature: "temperature 0" | "default temperature";
  limit: "max_tokens" | "max_completion_tokens" | "no token limit";
}

export const STRICTEST: Dialect = {
  format: "json_schema",
  temperature: "temperature 0",
  limit: "max_tokens",
};

const FORMAT_WORDS = /response.?format|json.?(?:schema|object|mode)|structured.output|grammar|\$ref|\$defs/i;

/**
 * The next form down from one that was refused in these words, if there is one.
 * `blind` gives up the format even though the words do not name it, as some gateways never say why.
 */
export function stepDown(sent: Dialect, words: string, blind: boolean): Partial<Dialect> | undefined {
  if (/temperature/i.test(words) && sent.temperature === "temperature 0") {
    return { temperature: "default temperature" };
  }
  if (words.includes(sent.limit)) {
    return { limit: sent.limit === "max_tokens" ? "max_completion_tokens" : "no token limit" };
  }
  if (sent.format !== "prompt alone" && (blind || FORMAT_WORDS.test(words))) {
    return { format: sent.format === "json_schema" ? "json_object" : "prompt alone" };
  }
  return undefined;
}

export function stepsTaken(dialect: Dialect): string[] {
  return (["format", "temperature", "limit"] as const)
    .filter((aspect) => dialect[aspect] !== STRICTEST[aspect])
    .map((aspect) => `${STRICTEST[aspect]} → ${dialect[aspect]}`);
}

export function requestFields(
  { format, temperature, limit }: Dialect,
  prompt: Prompt,
  maxTokens: number,
): JsonObject {
  const schema = { name: "verdicts", strict: true, schema: prompt.schema };
  return {
    messages: prompt.messages,
    ...(format === "json_schema" && { response_format: { type: format, json_schema: schema } }),
    ...(format === "json_object" && { response_format: { type: format } }),
    ...(temperature === "temperature 0" && { temperature: 0 }),
    ...(limit !== "no token limit" && { [limit]: maxTokens }),
  };
}
