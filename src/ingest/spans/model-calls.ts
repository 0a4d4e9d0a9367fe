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
  const isModel = ({ span }: SpanNode): boolean => span.kind === "model";
  // Of a model's span inside another, the inner one is the request if it has the messages.
  const wraps = ({ children }: SpanNode): boolean =>
    children.some(
      (child) => isModel(child) && holdsMessages(child.span.input) && !isEmpty(child.span.output),
    );
  const isEcho = ({ parent }: SpanNode): boolean =>
    !!parent && isModel(parent) && !isEmpty(parent.span.output) && !wraps(parent);
  const hasContent = ({ span }: SpanNode): boolean => !isEmpty(span.input) || !isEmpty(span.output);
  let prompt = "";
  const calls = nodes
    .filter((node) => isModel(node) && hasContent(node) && !wraps(node) && !isEcho(node))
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

function makesTitle(asked: Event[]): boolean {
  return [...textsOf(asked, "system"), ...textsOf(asked, "user").slice(-1)].some(isTitleTask);
}

/** What follows the last user message. */
export function sinceUser(events: Event[]): Event[] {
  const after = events.slice(events.findLastIndex(({ kind }) => kind === "user") + 1);
  return after.filter(({ kind }) => kind !== "system");
}
