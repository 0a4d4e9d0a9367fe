import type { Call } from "../../model/output.ts";
import type { RowSide, Step } from "../../model/row.ts";
import { cellAsText, decoded, isEmpty } from "../cells.ts";
import type { Exchange, Reading } from "../formats/format.ts";
import type { Event } from "../messages/event.ts";
import { toolsIn } from "../messages/request.ts";
import { textsOf, turnsOf, unreadSides } from "../messages/turns.ts";
import { TurnCalls } from "./calls.ts";
import { type ModelCall, modelCallsIn, sinceUser, speakingNodes } from "./model-calls.ts";
import { askedIn, holdsMessages, isGarbled, repliedIn, wordsIn } from "./payloads.ts";
import { ancestorsOf, nodesUnder, type SpanNode } from "./tree.ts";

export type TraceTurn = Pick<Reading, "turns" | "before" | "tools">;

const FINAL_TOOL = /^final_(?:answer|result|output)$/;
/** Google's ADK adds a span of this name over calls that ran side by side. */
const MERGED_CALLS = "(merged tools)";
const isUser = ({ kind }: Event): boolean => kind === "user";

/**
 * The turn that some spans recorded. The outermost span that has the user's words or the reply is believed,
 * since it is nearest to the user. The model calls inside it supply what it lacks.
 */
export function turnUnder(roots: SpanNode[]): TraceTurn {
  const nodes = speakingNodes(roots);
  const models = modelCallsIn(nodes);
  const around = (model: ModelCall | undefined, side: "input" | "output"): SpanNode[] =>
    model
      ? ancestorsOf(model.node).filter(
          ({ span }) => !isGarbled(span[side], side === "input" ? "query" : "answer"),
        )
      : nodes.filter(({ span }) => span.kind !== "model");

  const outerReply = firstFound(around(models.at(-1), "output"), repliedIn, (events) => events.length > 0);
  const outerRequest = firstFound(around(models[0], "input"), askedIn, (events) => events.some(isUser));
  // A graph's output is its whole state, with the input in it.
  const request = outerRequest ?? (outerReply?.some(isUser) ? outerReply : requestAmong(models));
  const before = turnsOf([...request, { kind: "step" }]).turns;
  const asked = before.pop();
  const query = asked?.query ?? wholePayload(roots, "input");

  const main = mainCalls(models, query, outerReply);
  const reply = outerReply ? sinceUser(outerReply) : main.flatMap(({ replied }) => replied);
  const earlier = outerReply && !outerReply.some(isUser) && models.length === 0 ? sinceUser(request) : [];
  const said = exchangeOf([...earlier, ...reply]);
  const inner = exchangeOf(models.flatMap(({ replied }) => replied));
  const calls = callsUnder(roots, models, [sinceUser(request), [...earlier, ...reply]]);
  const answer = said.answer || finalAnswer(calls) || (reply.length > 0 ? "" : wholePayload(roots, "output"));
  const hasMessages = nodes.some(({ span }) => holdsMessages(span.output));
  const hasModelSpans = nodes.some(({ span }) => span.kind === "model");
  // Where the model's replies were not logged, the agent's own reply does not show what was called.
  const showsCalls =
    calls.length > 0 || (hasModelSpans ? models.some(({ replied }) => replied.length > 0) : hasMessages);
  const failed = roots.at(-1)?.span.failed || (answer === "" && nodes.some(({ span }) => span.failed));

  const unread = new Set<RowSide>([...(asked?.unread ?? []), ...(unreadSides(reply) ?? [])]);
  if (inner.unread?.includes("calls")) unread.add("calls");
  if (!asked && query === "" && (answer !== "" || calls.length > 0)) unread.add("query");
  const hasRun = calls.length > 0 || (query !== "" && hasModelSpans);
  if (answer === "" && reply.length === 0 && hasRun && !failed) unread.add("answer");

  const last = main.at(-1);
  const turn: Exchange = {
    ...said,
    query,
    answer,
    system: (last && textsOf(last.asked, "system").join("\n\n")) || asked?.system,
    thinking: inner.thinking ?? said.thinking,
    calls: showsCalls ? calls : undefined,
    steps: inner.steps?.length ? stepsAmong(inner, calls) : hasMessages ? stepsAmong(said, calls) : undefined,
    unread: unread.size > 0 ? [...unread] : undefined,
    truncated: said.truncated ?? exchangeOf(last?.replied ?? []).truncated,
    error: failed ? true : said.error,
  };
  const { span } = last?.node ?? roots[0] ?? {};
  return { turns: [turn], before, tools: span?.tools ?? toolsIn(decoded(span?.input)) };
}

function firstFound(
  nodes: SpanNode[],
  read: (span: SpanNode["span"]) => Event[],
  isFound: (events: Event[]) => boolean,
): Event[] | undefined {
  for (const { span } of nodes) {
    const events = read(span);
    if (isFound(events)) return events;
  }
  return undefined;
}

function exchangeOf(replied: Event[]): Exchange {
  const [turn] = turnsOf([{ kind: "user", text: "" }, ...replied]).turns;
  return turn ?? { query: "", answer: "" };
}

/** The first prompt, unless a later one has the same words without a template around them. */
function requestAmong(models: ModelCall[]): Event[] {
  const [first, ...later] = models.filter(({ prompt }) => prompt !== "");
  const isBare = ({ prompt }: ModelCall): boolean =>
    prompt !== first?.prompt && !!first?.prompt.includes(prompt);
  return (later.find(isBare) ?? first)?.asked ?? [];
}

/** The model call that wrote the reply, and the calls of its tool loop before it. */
function mainCalls(models: ModelCall[], query: string, reply: Event[] | undefined): ModelCall[] {
  const answer = textsOf(reply ?? [], "answer").at(-1) ?? "";
  const wroteIt = ({ replied }: ModelCall): boolean =>
    answer !== "" && textsOf(replied, "answer").some((text) => text.includes(answer.trim()));
  const answersIt = ({ asked, replied }: ModelCall): boolean =>
    textsOf(replied, "answer").length > 0 &&
    !replied.some(({ kind }) => kind === "call") &&
    (!asked.some(isUser) || textsOf(asked, "user").some((text) => text.includes(query)));
  const end = [wroteIt, answersIt, () => true]
    .map((test) => models.findLastIndex(test))
    .find((at) => at >= 0);
  if (end === undefined) return [];
  const isLoop = (model: ModelCall | undefined): boolean =>
    model?.prompt === models[end]?.prompt && !!model?.replied.some(({ kind }) => kind === "call");
  let start = end;
  while (isLoop(models[start - 1])) start--;
  return models.slice(start, end + 1);
}

function callsUnder(roots: SpanNode[], models: ModelCall[], [asked = [], replied = []]: Event[][]): Call[] {
  const calls = new TurnCalls();
  for (const model of models) calls.addMade(model.replied, model.node.order);
  for (const model of models) calls.addRepeated(sinceUser(model.asked), model.node.order - 0.5);
  calls.addRepeated(asked, -1);
  calls.addRepeated(replied, Number.MAX_SAFE_INTEGER);
  // Two tracers may each wrap the same run of a tool.
  const isRun = ({ span, parent }: SpanNode): boolean =>
    span.kind === "tool" &&
    span.name !== MERGED_CALLS &&
    !(parent?.span.kind === "tool" && parent.span.name === span.name);
  const runs = nodesUnder(roots).filter(isRun);
  calls.addRuns(runs.sort((a, b) => a.order - b.order));
  return calls.list();
}

/** Some agents end by handing their reply to a tool. */
function finalAnswer(calls: Call[]): string {
  const last = calls.at(-1);
  return last && FINAL_TOOL.test(last.name) ? cellAsText(wordsIn(last.arguments, "answer")) : "";
}

/** An object in which no name marks the words is itself the query or the answer. */
function wholePayload(roots: SpanNode[], side: "input" | "output"): string {
  const payload = decoded(roots.find(({ span }) => span.kind !== "tool" && !isEmpty(span[side]))?.span[side]);
  return holdsMessages(payload) ? "" : cellAsText(wordsIn(payload, side === "input" ? "query" : "answer"));
}

/** The steps with their calls numbered as in the whole turn. Undefined if only the spans of tools show calls. */
function stepsAmong({ steps, calls: own = [] }: Exchange, calls: Call[]): Step[] | undefined {
  const places = new Map(calls.map((call, at) => [call, at]));
  if (own.length === 0 && calls.length > 0) return undefined;
  return steps?.map(({ text, calls }) => ({
    text,
    calls: calls.flatMap((at) => places.get(own[at] as Call) ?? []),
  }));
}
