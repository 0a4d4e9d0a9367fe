import type { JsonObject } from "../../model/json.ts";

/** What to ask a chat model. The client adds the model's name, the limits and the settings' `extra_body`. */
export interface ChatRequest {
  /** In OpenAI's form. A request for JSON must have the word "JSON" in them. */
  messages: JsonObject[];
  /** The JSON Schema of the reply, if it is to be JSON. Not every server enforces it, so check the reply. */
  schema?: JsonObject;
  /** 0 unless given, and left out for a model that refuses it. */
  temperature?: number;
  /** More fields of the request, such as `tools`. They replace the client's own. */
  fields?: JsonObject;
  /** The reply's likely length, for the budget and for dry runs. */
  expectedTokens?: number;
}

/** An object as strict schemas demand it: every property required, and no other allowed. */
export function strictObject(properties: JsonObject): JsonObject {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/**
 * Logged text for a prompt. Servers read `<|im_end|>` or `[INST]` as the end of a message even inside a string.
 * Escaped, it is the same JSON.
 */
export function inertJson(value: unknown): string {
  return JSON.stringify(value)
    .replace(/<(?=[|｜/a-z])/gi, "\\u003c")
    .replace(/\[(?=\/?[A-Z_]{4,20}\])/g, "\\u005b");
}

/** Tells a model what was wrong with its last reply. */
export function complaintLine(complaints: string[]): string {
  return `Your last reply could not be used: ${complaints.join("; ")}.`;
}
