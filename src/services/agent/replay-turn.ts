import { listOf } from "../../ingest/cells.ts";
import { callFromJson } from "../../ingest/split/call.ts";
import { canonicalJson, isObject, type Json } from "../../model/json.ts";
import type { Wording } from "../../model/message.ts";
import type { Call } from "../../model/output.ts";
import type { Step } from "../../model/row.ts";
import type { Agent, AgentRequest } from "./agent.ts";
import { callId, resultMessage, writtenCall } from "./recorded-messages.ts";

/** What the agent did in one turn. */
export interface Replayed {
  steps: Step[];
  calls: Call[];
  thinking: string;
  /** The turn ended at a call, since nothing could answer it. */
  endedAtCall: boolean;
}

/** An agent that repeats a recorded call would otherwise never stop. */
const SPARE_STEPS = 10;

/** Lets the agent take one turn. No tool is run: a call gets its recorded result, or else ends the turn. */
export async function replayTurn(
  agent: Agent,
  request: AgentRequest,
  recorded: Call[],
): Promise<Replayed | { failure: Wording }> {
  const messages = [...request.messages];
  const turn: Replayed = { steps: [], calls: [], thinking: "", endedAtCall: true };
  const used = new Set<Call>();

  function withRecordedResult(made: Call): Call {
    const twins = recorded.filter((call) => call.result !== null && isSameCall(made, call));
    const twin = twins.find((call) => !used.has(call)) ?? twins.at(-1);
    if (twin) used.add(twin);
    const { failed: _failed, ...call } = made;
    return { ...call, result: twin?.result ?? null, ...(twin?.failed && { failed: true }) };
  }

  while (turn.steps.length < recorded.length + SPARE_STEPS) {
    const reply = await agent.ask({ ...request, messages });
    if ("failure" in reply) return reply;
    const { content, message } = reply;
    const written = listOf(message.tool_calls);
    const calls = written.map(callFromJson).map(withRecordedResult);
    const thinking = message.reasoning_content ?? message.reasoning;
    if (typeof thinking === "string") turn.thinking += thinking;
    turn.steps.push({ text: content, calls: calls.map((call) => turn.calls.push(call) - 1) });
    if (calls.length === 0) return { ...turn, endedAtCall: false };
    if (calls.some(({ result }) => result === null)) break;

    // The agent's own fields go back to it, as some servers need the signatures of their thinking.
    const own = written.map((call) => (isObject(call) ? call : {}));
    const ids = own.map(({ id }, at) => (typeof id === "string" && id ? id : callId(messages.length + at)));
    const tool_calls = calls.map((call, at) => ({ ...own[at], ...writtenCall(call, ids[at] as string) }));
    messages.push({ ...message, role: "assistant", tool_calls });
    messages.push(...calls.map((call, at) => resultMessage(call, ids[at] as string)));
  }
  return turn;
}

/** The same tool with the same arguments. Where the log wrote every argument as text, so are the new ones read. */
function isSameCall(made: Call, recorded: Call): boolean {
  const asText = (_key: string, value: Json): Json => (typeof value === "object" ? value : String(value));
  const spelt = ({ arguments: given }: Call): string =>
    canonicalJson(recorded.untyped ? JSON.parse(JSON.stringify(given), asText) : given);
  return made.name === recorded.name && spelt(made) === spelt(recorded);
}
