import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, listOf, unpacked } from "../cells.ts";
import { messagesIn } from "../messages/events.ts";
import type { Attributes } from "./attributes.ts";
import { kindOf, type Span, type SpanKind } from "./span.ts";

// The names below are those of OpenTelemetry GenAI, OpenInference, OpenLLMetry, the Vercel AI SDK,
// Google's ADK, Pydantic AI, MLflow and Langfuse.
const KIND = [
  "openinference.span.kind",
  "gen_ai.operation.name",
  "traceloop.span.kind",
  "langsmith.span.kind",
  "langfuse.observation.type",
  "llm.request.type",
];
const INPUT = [
  "gen_ai.input.messages",
  "gcp.vertex.agent.llm_request",
  "ai.prompt.messages",
  "input.value",
  "traceloop.entity.input",
  "langfuse.observation.input",
  "langfuse.trace.input",
  "mlflow.spanInputs",
  "ai.prompt",
  "gen_ai.prompt",
];
const OUTPUT = [
  "gen_ai.output.messages",
  "gcp.vertex.agent.llm_response",
  "output.value",
  "traceloop.entity.output",
  "langfuse.observation.output",
  "langfuse.trace.output",
  "mlflow.spanOutputs",
  "gen_ai.completion",
  "gen_ai.output",
  "final_result",
];
const TOOL_NAME = ["gen_ai.tool.name", "tool.name", "ai.toolCall.name", "tool_name"];
const TOOL_INPUT = [
  "gen_ai.tool.call.arguments",
  "gen_ai.tool.args",
  "gcp.vertex.agent.tool_call_args",
  "ai.toolCall.args",
  "tool_arguments",
];
const TOOL_OUTPUT = [
  "gen_ai.tool.call.result",
  "gcp.vertex.agent.tool_response",
  "ai.toolCall.result",
  "tool_response",
];
const SESSION = [
  "gen_ai.conversation.id",
  "session.id",
  "langfuse.session.id",
  "traceloop.association.properties.session_id",
  "traceloop.association.properties.thread_id",
  "langsmith.metadata.session_id",
  "ai.telemetry.metadata.sessionId",
];

export type SpanContent = Pick<
  Span,
  "kind" | "input" | "output" | "callId" | "system" | "tools" | "session"
> & {
  toolName: string | undefined;
};

/** What a span's attributes say. `label` is the kind that its record names, if any. */
export function contentOf(attributes: Attributes, label: Cell): SpanContent {
  const kind = kindIn(attributes, label);
  const isTool = kind === "tool";
  return {
    kind,
    toolName: isTool
      ? cellAsText(attributes.first(...TOOL_NAME, "traceloop.entity.name")) || undefined
      : undefined,
    input: isTool
      ? attributes.first(...TOOL_INPUT, ...INPUT)
      : fullest(attributes.first(...INPUT), numbered(attributes, "llm.input_messages", "gen_ai.prompt")),
    output: isTool
      ? attributes.first(...TOOL_OUTPUT, ...OUTPUT)
      : fullest(
          attributes.first(...OUTPUT),
          numbered(attributes, "llm.output_messages", "gen_ai.completion") ?? vercelReply(attributes),
        ),
    callId: attributes.first("gen_ai.tool.call.id", "ai.toolCall.id", "tool_call.id", "tool.id"),
    system: attributes.first("gen_ai.system_instructions", "system_prompt"),
    tools: toolsOf(attributes),
    session: attributes.first(...SESSION),
  };
}

function kindIn(attributes: Attributes, label: Cell): SpanKind {
  const mlflow = cellAsText(attributes.first("mlflow.spanType")).replaceAll('"', "");
  const labels = [...KIND.map((name) => attributes.first(name)), mlflow || undefined];
  const named = kindOf(label, ...labels);
  if (named !== "other" || labels.some((each) => each !== undefined) || label === "AGENT") return named;
  if (attributes.first(...TOOL_NAME)) return "tool";
  return attributes.first("gen_ai.request.model", "llm.model_name") ? "model" : "other";
}

/** A vendor's own messages keep more than a tracer's copy of them, but are not always logged as JSON. */
export function fullest(raw: Cell, copy: Cell): Cell {
  if (messagesIn(raw)) return raw;
  return messagesIn(copy) ? copy : (raw ?? copy);
}

/** The messages of OpenInference or of OpenLLMetry, in OpenAI's form. */
function numbered(attributes: Attributes, openInference: string, openLlmetry: string): Json[] | undefined {
  const messages = [...attributes.list(openInference), ...attributes.list(openLlmetry)].map((item) => {
    const field = (name: string): Json => item.first(`message.${name}`, name) ?? null;
    const parts = item.list("message.contents").map((part) => ({
      type: part.first("message_content.type") ?? "text",
      text: part.first("message_content.text") ?? "",
    }));
    const calls = [...item.list("message.tool_calls"), ...item.list("tool_calls")].map((call) => ({
      id: call.first("tool_call.id", "id") ?? null,
      name: call.first("tool_call.function.name", "function.name", "name") ?? null,
      arguments: call.first("tool_call.function.arguments", "function.arguments", "arguments") ?? null,
    }));
    return {
      role: field("role") ?? (openLlmetry.endsWith("prompt") ? "user" : "assistant"),
      content: field("content") ?? parts,
      tool_calls: calls,
      tool_call_id: field("tool_call_id"),
      finish_reason: field("finish_reason"),
    };
  });
  return messages.length > 0 ? messages : undefined;
}

function vercelReply(attributes: Attributes): JsonObject | undefined {
  const field = (name: string): Json => attributes.first(`ai.response.${name}`) ?? null;
  const [content, toolCalls] = [field("text") ?? field("object"), field("toolCalls")];
  if (content === null && toolCalls === null) return undefined;
  const [reasoning, finish_reason] = [field("reasoning"), field("finishReason")];
  return { role: "assistant", content, toolCalls, reasoning, finish_reason };
}

function toolsOf(attributes: Attributes): Cell {
  const listed = listOf(attributes.first("gen_ai.tool.definitions", "ai.prompt.tools"));
  const numberedTools = attributes.list("llm.tools").map((tool) => tool.first("tool.json_schema"));
  const tools = [...listed, ...numberedTools].map(unpacked).filter(isObject);
  return tools.length > 0 ? tools : undefined;
}
