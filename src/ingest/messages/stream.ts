import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { parseJson } from "../../text/parse-json.ts";
import { type Cell, cellAsText, listOf, unpacked } from "../cells.ts";
import { valueAt } from "../columns.ts";

const SERVER_EVENTS = /^\s*(?:event: ?\S+\s+)?data: ?\{/;
const CHUNK_TYPE = /^(?:message_start|content_block_\w+|response\.\w+.*|start|text-(?:start|delta))$/;

/** A message as its chunks build it up. Calls are found by their place in the stream. */
interface Draft {
  content: string;
  reasoning: string;
  calls: Map<string, { id: string; name: string; arguments: string }>;
  status?: Cell;
}

/** The message that a logged stream adds up to. Undefined if the cell holds no stream. */
export function joinedStream(cell: Cell): Json[] | undefined {
  const chunks = chunksIn(cell);
  if (!chunks?.slice(0, 3).some(isChunk)) return undefined;
  const objects = chunks.filter(isObject);
  // The last event of a Responses stream repeats the whole output.
  const output = listOf(valueAt(objects.at(-1), "response.output"));
  if (output.length > 0) return output;
  const draft: Draft = { content: "", reasoning: "", calls: new Map() };
  for (const chunk of objects) addChunk(draft, chunk);
  const { content, reasoning, calls, status } = draft;
  const finish_reason = status ?? (objects.length < chunks.length ? "truncated" : null);
  return [{ role: "assistant", content, reasoning, tool_calls: [...calls.values()], finish_reason }];
}

/** A chunk that does not parse is null. */
function chunksIn(cell: Cell): Json[] | undefined {
  if (typeof cell !== "string") return Array.isArray(cell) ? cell : undefined;
  if (!SERVER_EVENTS.test(cell))
    return /^\s*\[\s*\{[\s\S]*delta/.test(cell) ? listOf(unpacked(cell)) : undefined;
  const lines = cell.split("\n").map((line) => line.trim());
  return lines
    .filter((line) => line.startsWith("data:") && !line.endsWith("[DONE]"))
    .map((line) => parseJson(line.slice("data:".length)) ?? null);
}

function isChunk(chunk: Json): boolean {
  if (!isObject(chunk)) return false;
  const choice = listOf(chunk.choices)[0];
  const isDify = typeof chunk.event === "string" && ("answer" in chunk || "task_id" in chunk);
  return (
    (isObject(choice) && "delta" in choice) ||
    "candidates" in chunk ||
    isDify ||
    CHUNK_TYPE.test(cellAsText(chunk.type))
  );
}

function addChunk(draft: Draft, chunk: JsonObject): void {
  if (chunk.error || chunk.event === "error" || chunk.type === "error") draft.status = "error";
  const choice = listOf(chunk.choices ?? chunk.candidates)[0];
  if (isObject(choice)) addChoice(draft, choice);
  else if (/^(?:agent_)?message$/.test(cellAsText(chunk.event))) draft.content += cellAsText(chunk.answer);
  else if (chunk.event === "message_replace") draft.content = cellAsText(chunk.answer);
  else addTypedChunk(draft, chunk);
}

/** OpenAI's and Gemini's chunks. Only the first of several alternative replies is read. */
function addChoice(draft: Draft, choice: JsonObject): void {
  if (choice.index) return;
  draft.status = choice.finish_reason ?? choice.finishReason ?? draft.status;
  const delta = isObject(choice.delta) ? choice.delta : {};
  draft.content += cellAsText(delta.content ?? delta.refusal);
  draft.reasoning += cellAsText(delta.reasoning_content ?? delta.reasoning);
  for (const call of listOf(delta.tool_calls).filter(isObject))
    addCall(draft, call.index ?? call.id, call.id, call.function);
  addCall(draft, "function", undefined, delta.function_call);
  for (const part of listOf(valueAt(choice.content, "parts")).filter(isObject)) {
    draft[part.thought ? "reasoning" : "content"] += cellAsText(part.text);
    addCall(draft, draft.calls.size, undefined, part.functionCall ?? part.function_call);
  }
}

/** The chunks of Anthropic, of OpenAI's Responses and of the Vercel AI SDK. */
function addTypedChunk(draft: Draft, chunk: JsonObject): void {
  const { delta, index, content_block: block, item } = chunk;
  const type = cellAsText(chunk.type);
  const piece = cellAsText(delta ?? chunk.textDelta ?? chunk.text);
  if (isObject(block) && /tool_use$/.test(cellAsText(block.type)))
    addCall(draft, index, block.id, { name: block.name ?? "" });
  else if (isObject(delta)) {
    draft.content += cellAsText(delta.text);
    draft.reasoning += cellAsText(delta.thinking);
    draft.status = delta.stop_reason ?? draft.status;
    if (delta.partial_json) addCall(draft, index, undefined, { arguments: delta.partial_json });
  } else if (/^reasoning-delta$|reasoning\w*\.delta$/.test(type)) draft.reasoning += piece;
  else if (/^text-delta$|output_text\.delta$/.test(type)) draft.content += piece;
  else if (/^tool-(?:call|input-available)$/.test(type))
    addCall(draft, chunk.toolCallId, chunk.toolCallId, { ...chunk, name: chunk.toolName ?? "" });
  else if (type === "response.output_item.done" && isObject(item) && item.call_id)
    addCall(draft, item.call_id, item.call_id, item);
}

function addCall({ calls }: Draft, place: Cell, id: Cell, piece: Cell): void {
  if (!isObject(piece)) return;
  const call = calls.get(cellAsText(place)) ?? { id: "", name: "", arguments: "" };
  call.id ||= cellAsText(id);
  call.name ||= cellAsText(piece.name);
  call.arguments += cellAsText(piece.arguments ?? piece.args ?? piece.input);
  calls.set(cellAsText(place), call);
}
