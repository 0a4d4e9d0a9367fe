import type { Item } from "../evaluation/item.ts";
import { placeOf } from "../evaluation/places.ts";
import type { Program, Scope } from "../evaluation/scope.ts";
import { absorb, evidenceOf, labelOf, MOST_EVIDENCE, newStep } from "../evaluation/trace.ts";
import { facts } from "../messages/findings/facts.ts";
import type { TestCondition } from "../model/condition.ts";
import { withoutWhere } from "../model/expression-shape.ts";
import { culpritFirst } from "./blame.ts";
import { type Checks, KEPT, moreSevere, notApplicable } from "./checks.ts";
import type { LineResult } from "./clauses.ts";
import { compileExpression, compileWhere } from "./expressions.ts";

/** Tries a rule's checks on each item. A failure beats an unknown, which beats a pass. */
export function forEachItem({ subject, source }: TestCondition, checks: Checks, program: Program): Checks {
  const select = compileExpression(withoutWhere(subject), program);
  const where = compileWhere(subject, program);
  return (outer, trace) => {
    let whole: LineResult | undefined;
    let [failures, isCovered] = [0, false];
    for (const item of select(outer)) {
      if (item.value === undefined && !item.unknown) continue;
      const scope: Scope = { ...outer, bound: [item], each: { item, memo: [] } };
      const fits = item.standsForMany ? item.unknown : (where?.(item, outer) ?? true);
      if (!fits) continue;
      const step = trace && {
        ...newStep(source),
        truth: true,
        notes: [facts.about({ place: placeOf(item, outer.turn) })],
      };
      if (step) trace.push({ kind: "each", source, status: null, step, messages: [] });
      let result = checks(scope, item.standsForMany ? undefined : trace);
      if (fits !== true && (item.standsForMany || (result && result !== KEPT)))
        result = { ...notApplicable(fits), isUncovered: true };
      if (!result) continue;
      isCovered ||= !result.isUncovered;
      whole = moreSevere(whole, result.status === "FAIL" ? naming(item, result, scope) : result);
      if (result.status === "FAIL" && ++failures === MOST_EVIDENCE) break;
    }
    return whole?.isUncovered && isCovered ? { ...whole, isUncovered: undefined } : whole;
  };
}

/** A failure whose evidence does not already lie in the item says which item it is about. */
function naming(item: Item, failure: LineResult, scope: Scope): LineResult {
  const label = labelOf(item, scope.turn);
  if (failure.evidence.some((each) => each.in === label || each.in.startsWith(`${label}.`))) return failure;
  const all = newStep("");
  absorb(all, { notes: [], evidence: [evidenceOf(item, scope), ...failure.evidence] });
  const about = facts.about({ place: placeOf(item, scope.turn) });
  return { ...failure, messages: [...failure.messages, about], evidence: culpritFirst(all.evidence) };
}
