// Several parts of a condition may be needed to break a rule. These tell the culprit from the guards around it.

import type { Condition } from "../model/condition.ts";
import { headOf, selectionOf } from "../model/expression-shape.ts";
import type { Noun } from "../model/noun.ts";
import type { Evidence } from "../model/verdict.ts";
import { placeInTurn } from "../model/verdict.ts";
import { nodesIn } from "../model/walk.ts";
import { operatorNamed } from "../operators/lookup.ts";

/** What the agent was given, as against what it said and did. */
const GIVEN: ReadonlySet<Noun> = new Set(["query", "reference", "column", "turn", "system", "time"]);
const CONTEXT = /^(?:earlier|query|closingQuery|reference|column|turn|system|time)/;

/** It looks at nothing that the agent said or did in this turn. */
export function readsOnlyContext(condition: Condition): boolean {
  return !nodesIn(condition).some(
    (node) =>
      node.kind === "bound" ||
      (node.kind === "read" && (node.turn === "this" || node.turn === "all") && !GIVEN.has(node.noun)),
  );
}

/**
 * Whether a part that has this value only sets the scene for the parts beside it: it reads the context, says
 * that a field is there, or picks out an item by a value that it has.
 */
export function isGuard(condition: Condition, truth: boolean): boolean {
  if (readsOnlyContext(condition)) return true;
  if ("part" in condition) return isGuard(condition.part, condition.kind === "not" ? !truth : truth);
  if ("parts" in condition) return condition.parts.every((part) => isGuard(part, truth));
  const { subject, test, quantifier } = condition;
  const selection = selectionOf(subject);
  if (!test || !selection || (selection.kind !== "field" && headOf(selection).kind !== "bound")) return false;
  const held = (truth !== test.negated) !== (quantifier === "no");
  const { ofMissing, comparesWhole } = operatorNamed(test.name);
  return ofMissing !== undefined ? held !== ofMissing : comparesWhole === true && held;
}

/** Whether the evidence lies in what the agent said or did in this turn, or for a conversation rule in any turn. */
export function isOwn({ in: place, turn }: Evidence): boolean {
  return !CONTEXT.test(turn === undefined ? place : placeInTurn(place));
}

/** The agent's own words and calls come first, and a field or a match before the whole that holds it. */
export function culpritFirst(evidence: Evidence[]): Evidence[] {
  const holdsAnother = (whole: Evidence): boolean =>
    !whole.match &&
    evidence.some((part) => (part.in === whole.in ? part.match : part.in.startsWith(whole.in)));
  const rank = (each: Evidence): number => (isOwn(each) ? 0 : 2) + (holdsAnother(each) ? 1 : 0);
  return evidence.toSorted((a, b) => rank(a) - rank(b));
}
