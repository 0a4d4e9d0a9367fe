import type { Json, JsonObject } from "./json.ts";

export interface Card {
  type: string;
  data: JsonObject;
  /** Cut off or beyond repair; `data` then holds what could be read. */
  broken: boolean;
}

export interface Call {
  /** Empty when the call is too broken to name a tool. */
  name: string;
  /** An object, unless the call is broken: then the text as written. */
  arguments: Json;
  /** Null when the log does not show it. A result that is JSON in a string is parsed. */
  result: Json;
  /** The call is cut off, or its arguments are not a JSON object. */
  broken?: true;
  /** The log itself marks the result as an error. */
  failed?: true;
  /** Its format writes every argument as text, so `7` may stand for the number or the string. */
  untyped?: true;
}

/** A raw answer, split into its parts. */
export interface ParsedOutput {
  formalAnswer: string;
  thinking: string;
  thinkingLeaked: boolean;
  cards: Card[];
  questions: string[];
  /** Null when the log does not show whether there were any. */
  calls: Call[] | null;
  truncated: boolean;
  error: boolean;
}
