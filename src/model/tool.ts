import type { JsonObject } from "./json.ts";

/** A tool's definition, whichever form it was written in. */
export interface Tool {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: JsonObject;
}

/** The ways in which calling tools goes wrong. One fault is of one class. */
export const FAULT_CLASSES = [
  "wrong_tool",
  "invented_parameter",
  "unfaithful_value",
  "broken_format",
  "needless_call",
  "broken_chain",
] as const;

export type FaultClass = (typeof FAULT_CLASSES)[number];
