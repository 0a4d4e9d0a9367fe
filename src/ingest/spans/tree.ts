import { timeOf } from "../times.ts";
import type { Span } from "./span.ts";

export interface SpanNode {
  span: Span;
  parent: SpanNode | undefined;
  children: SpanNode[];
  /** Its place among the trace's spans by start time. */
  order: number;
}

/** The roots of a trace, earliest first. A span whose parent was not exported is a root too. */
export function treesOf(spans: Span[]): SpanNode[] {
  const timed = spans.map((span) => ({ span, time: timeOf(span.start) ?? 0 }));
  const nodes = timed
    .sort((a, b) => a.time - b.time)
    .map(({ span }, order): SpanNode => ({ span, parent: undefined, children: [], order }));
  const byId = new Map(nodes.map((node) => [node.span.id, node]));
  byId.delete(undefined);
  for (const node of nodes) {
    const parent = byId.get(node.span.parent);
    node.parent = parent === node ? undefined : parent;
    node.parent?.children.push(node);
  }
  return nodes.filter((node) => !node.parent);
}

/** The roots and all below them, outermost first. A node that fails `enters` is left out with its subtree. */
export function nodesUnder(roots: SpanNode[], enters: (node: SpanNode) => boolean = () => true): SpanNode[] {
  const nodes = roots.filter(enters);
  for (const node of nodes) for (const child of node.children) if (enters(child)) nodes.push(child);
  return nodes;
}

/** Outermost first. */
export function ancestorsOf(node: SpanNode): SpanNode[] {
  const ancestors: SpanNode[] = [];
  for (let above = node.parent; above; above = above.parent) ancestors.push(above);
  return ancestors.reverse();
}
