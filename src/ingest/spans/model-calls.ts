import { isEmpty } from "../cells.ts";
import type { Event } from "../messages/event.ts";
import { isTitleName, isTitleTask } from "../messages/request.ts";
import { textsOf } from "../messages/turns.ts";
import { askedIn, holdsMessages, repliedIn } from "./payloads.ts";
import { nodesUnder, type SpanNode } from "./tree.ts";

export interface ModelCall {
  node: SpanNode;
  asked: Event[];
  replied: Event[];
  /** Its last user message. A call that was sent only results has that of the call before it. */
  prompt: string;
}

/** The spans that may hold what the user wrote or saw: none inside a tool, an aside or the making of a title. */
export function speakingNodes(roots: SpanNode[]): SpanNode[] {
  return nodesUnder(
    roots,
    ({ span }) => (span.kind === "model" || span.kind === "other") && !isTitleName(span.name),
  );
}

/** The requests to a model, earliest first, each once. */
export function modelCallsIn(nodes: SpanNode[]): ModelCall[] {
  const echoes = echoesAmong(nodes);
  let prompt = "";
  const calls = nodes
    .filter((node) => isModel(node) && hasContent(node) && !wraps(node) && !echoes.has(node))
    .sort((a, b) => a.order - b.order)
    .map((node): ModelCall => {
      const asked = askedIn(node.span);
      prompt = textsOf(asked, "user").at(-1) ?? prompt;
      return { node, asked, replied: sinceUser(repliedIn(node.span)), prompt };
    });
  const spoken = calls.filter((call) => !makesTitle(call.asked));
  return (spoken.length > 0 ? spoken : calls).map((call) =>
    call.replied.length > 0 ? { ...call, replied: [{ kind: "step" }, ...call.replied] } : call,
  );
}

function isModel({ span }: SpanNode): boolean {
  return span.kind === "model";
}

function hasContent({ span }: SpanNode): boolean {
  return !isEmpty(span.input) || !isEmpty(span.output);
}

/** A model's span is only a frame if it holds several requests, or one that is logged better than itself. */
function wraps({ span, children }: SpanNode): boolean {
  const requests = children.filter(
    (child) => isModel(child) && holdsMessages(child.span.input) && !isEmpty(child.span.output),
  );
  const isWhole = holdsMessages(span.input) && holdsMessages(span.output);
  return requests.length > (isWhole ? 1 : 0);
}

/** The spans in which a second tracer logged a request again. `nodes` come outermost first. */
function echoesAmong(nodes: SpanNode[]): Set<SpanNode> {
  const echoes = new Set<SpanNode>();
  for (const node of nodes.filter(isModel)) {
    if (!echoes.has(node) && (isEmpty(node.span.output) || wraps(node))) continue;
    for (const child of node.children.filter(isModel)) echoes.add(child);
  }
  return echoes;
}

function makesTitle(asked: Event[]): boolean {
  return [...textsOf(asked, "system"), ...textsOf(asked, "user").slice(-1)].some(isTitleTask);
}

/** What follows the last user message. */
export function sinceUser(events: Event[]): Event[] {
  const after = events.slice(events.findLastIndex(({ kind }) => kind === "user") + 1);
  return after.filter(({ kind }) => kind !== "system");
}
