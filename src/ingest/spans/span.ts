import type { Cell } from "../cells.ts";
import type { LogRecord } from "../columns.ts";

/** An `aside` serves the turn without speaking to the user: a retriever, a guardrail, an evaluator. */
export type SpanKind = "model" | "tool" | "aside" | "other";

/** One step of a trace, whichever tracer recorded it. */
export interface Span {
  record: LogRecord;
  id: string | undefined;
  parent: string | undefined;
  /** For a tool, the tool's name. */
  name: string;
  kind: SpanKind;
  /** As the log wrote it. */
  start: Cell;
  input: Cell;
  output: Cell;
  failed?: boolean;
  callId?: Cell;
  system?: Cell;
  tools?: Cell;
  session?: Cell;
}

const KINDS: [RegExp, SpanKind][] = [
  [
    /^(?:generation|llm|chat|chat_model|call_llm|text_completion|completion|generate_content|model_generation)$/i,
    "model",
  ],
  [/^(?:tool|execute_tool|(?:mcp_)?tool_call)$/i, "tool"],
  [
    /^(?:retriever|retrieval|reranker|embeddings?|guardrail|evaluator|parser|prompt|processor_run)$/i,
    "aside",
  ],
];

/** The kind that the first telling one of a span's labels names. */
export function kindOf(...labels: Cell[]): SpanKind {
  for (const label of labels) {
    const kind = typeof label === "string" && KINDS.find(([names]) => names.test(label))?.[1];
    if (kind) return kind;
  }
  return "other";
}
