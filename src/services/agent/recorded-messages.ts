import { cellAsText } from "../../ingest/cells.ts";
import type { JsonObject } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import type { Row, Step, Turn } from "../../model/row.ts";
import type { Tool } from "../../model/tool.ts";
import type { AgentRequest } from "./agent.ts";

/** What the agent was given when it began this turn. */
export function requestFor({ row, earlier }: Turn, tools: Tool[] | null): AgentRequest {
  const messages: JsonObject[] = row.system ? [{ role: "system", content: row.system }] : [];
  for (const turn of earlier) {
    messages.push({ role: "user", content: turn.query });
    for (const { text, calls } of stepsOf(turn)) {
      messages.push(
        ...stepMessages(
          text,
          calls.flatMap((at) => turn.calls?.[at] ?? []),
          messages.length,
        ),
      );
    }
  }
  messages.push({ role: "user", content: row.query });
  return tools?.length
    ? { messages, tools: tools.map((tool) => ({ type: "function", function: { ...tool } })) }
    : { messages };
}

/** Where the log does not keep the agent's messages apart, the calls are taken to come before the answer. */
function stepsOf({ steps, calls = [], answer }: Row): Step[] {
  if (steps?.length) return steps;
  return [...(calls.length > 0 ? [{ text: "", calls: [...calls.keys()] }] : []), { text: answer, calls: [] }];
}

function stepMessages(content: string, calls: Call[], place: number): JsonObject[] {
  if (calls.length === 0) return [{ role: "assistant", content }];
  const ids = calls.map((_, at) => callId(place + at));
  const tool_calls = calls.map((call, at) => writtenCall(call, ids[at] as string));
  return [
    { role: "assistant", content: content || null, tool_calls },
    ...calls.map((call, at) => resultMessage(call, ids[at] as string)),
  ];
}

/** Nine letters and digits, which is all that some servers accept. */
export function callId(number: number): string {
  return `call${String(number).padStart(5, "0")}`;
}

export function writtenCall(call: Call, id: string): JsonObject {
  return { id, type: "function", function: { name: call.name, arguments: cellAsText(call.arguments) } };
}

export function resultMessage({ result }: Call, id: string): JsonObject {
  return { role: "tool", tool_call_id: id, content: cellAsText(result) };
}
