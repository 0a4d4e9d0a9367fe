import { cellAsText } from "../cells.ts";
import { callOf } from "../split/call.ts";
import type { Dialect } from "./event.ts";
import { plainContent } from "./tool-parts.ts";

/** The items of OpenAI's Responses API, other than its messages, which are like chat's. */
export const responses: Dialect = (item) => {
  const type = cellAsText(item.type);
  // An OpenTelemetry part, which is no item, is typed `tool_call`.
  if (item.role !== undefined || type === "tool_call") return undefined;
  if (type === "reasoning") {
    const texts = [item.summary, item.content].map(plainContent).filter((text) => typeof text === "string");
    return texts.map((text) => ({ kind: "thinking", text }));
  }
  if (/_output$|_call_result$/.test(type))
    return [{ kind: "result", result: plainContent(item.output), id: item.call_id ?? item.callId }];
  if (!type.endsWith("_call"))
    return /^(?:item_reference|compaction|additional_tools|mcp_\w+)$/.test(type) ? [] : undefined;

  // Built-in tools, such as `web_search_call`, have no name, and hold their own result.
  const name = cellAsText(item.name) || type.replace(/_call$/, "");
  const written = item.arguments ?? item.action ?? (item.input ? { input: item.input } : undefined);
  const id = item.call_id ?? item.callId ?? item.id;
  const call = { kind: "call", call: callOf(name, written), id } as const;
  const result = item.output ?? item.results ?? item.error;
  const failed = item.status === "failed" || Boolean(item.error);
  return result || failed ? [call, { kind: "result", result, id, failed }] : [call];
};
