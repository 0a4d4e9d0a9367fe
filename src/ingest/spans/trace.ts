import { type Cell, isEmpty } from "../cells.ts";
import type { Reading } from "../formats/format.ts";
import { idOf } from "../ids.ts";
import { isTitleName } from "../messages/request.ts";
import { textsOf } from "../messages/turns.ts";
import { modelCallsIn, speakingNodes } from "./model-calls.ts";
import { askedIn } from "./payloads.ts";
import type { Span } from "./span.ts";
import { nodesUnder, type SpanNode, treesOf } from "./tree.ts";
import { turnUnder } from "./turn.ts";

/** The turns of one trace: as a rule one, and none if it only made a title. `id` names the first. */
export function readTrace(spans: Span[], id?: Cell): Reading[] {
  const roots = treesOf(spans).filter(({ span }) => span.kind === "tool" || !isTitleName(span.name));
  const session = spans.map((span) => span.session).find(idOf) ?? null;
  return turnsAmong(roots).map((nodes, at, all) => {
    const { span } = nodes.find((node) => node.span.kind !== "tool") ?? (nodes[0] as SpanNode);
    return {
      ...turnUnder(nodes),
      record: span.record,
      id: (at === 0 ? id : undefined) ?? span.id ?? null,
      session: session ?? (all.length > 1 ? (id ?? null) : null),
      time: span.start,
    };
  });
}

/**
 * Divides a trace's spans into turns. Below a root without content, a span opens a new turn if its history
 * has the previous turn's query. Where the export left the root out, any new query opens one. A turn that
 * waits for a call's result goes on.
 */
function turnsAmong(roots: SpanNode[]): SpanNode[][] {
  const [root] = roots;
  if (!root) return [];
  if (roots.length === 1 && !isHollow(root)) return [roots];
  const isRootless = roots.length > 1 && roots.every(({ span }) => span.parent !== undefined);
  const isTop = (node: SpanNode): boolean => !isHollow(node);
  const tops = [...roots, ...nodesUnder(roots, isHollow).flatMap(({ children }) => children)].filter(isTop);
  const turns: SpanNode[][] = [[]];
  let [query, depth, isAnswered] = ["", 0, false];
  for (const top of tops.sort((a, b) => a.order - b.order)) {
    const nodes = speakingNodes([top]);
    const models = modelCallsIn(nodes);
    const queries = textsOf(models[0]?.asked ?? (nodes.length > 0 ? askedIn(top.span) : []), "user");
    const continues = queries.length > depth && queries.at(-2) === query;
    const differs = isRootless && queries.length > 0 && queries.at(-1) !== query;
    const opens = query !== "" && isAnswered && (continues || differs);
    if (opens) turns.push([]);
    if (query === "" || opens) [query, depth] = [queries.at(-1) ?? "", queries.length];
    if (queries.length > 0) isAnswered = !models.at(-1)?.replied.some(({ kind }) => kind === "call");
    turns.at(-1)?.push(top);
  }
  return turns.length > 1 ? turns : [roots];
}

function isHollow({ span }: SpanNode): boolean {
  return span.kind === "other" && isEmpty(span.input) && isEmpty(span.output);
}
