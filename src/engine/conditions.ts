import { Item } from "../evaluation/item.ts";
import type { Evaluate, Predicate, Program, Scope } from "../evaluation/scope.ts";
import {
  absorb,
  asText,
  evidenceOf,
  labelOf,
  MOST_EVIDENCE,
  newStep,
  placeOf,
  type Step,
} from "../evaluation/trace.ts";
import { reasons } from "../messages/findings/reasons.ts";
import { whyUnknown } from "../messages/findings/unknowns.ts";
import type { Condition, Test, TestCondition } from "../model/condition.ts";
import { withoutWhere } from "../model/expression-shape.ts";
import { and, not, type Truth, type Unknown } from "../model/truth.ts";
import { operatorNamed } from "../operators/lookup.ts";
import { excerpt } from "../text/printable.ts";
import { compileExpression, compileRowValues, compileWhere } from "./expressions.ts";

/** A condition as a closure. Given a scope with a step, the same closure records how it decided. */
export function compileCondition(condition: Condition, program: Program): Evaluate {
  const evaluate = compileKind(condition, program);
  return (scope) => {
    if (!scope.step) return evaluate(scope);
    const step = newStep(condition.source);
    scope.step.steps.push(step);
    const truth = evaluate({ ...scope, step });
    step.truth = typeof truth === "boolean" ? truth : null;
    if (typeof truth !== "boolean") step.notes = [whyUnknown(truth)];
    else if (condition.kind !== "test") {
      for (const part of step.steps) if (condition.kind === "not" || part.truth === truth) absorb(step, part);
    }
    return truth;
  };
}

function compileKind(condition: Condition, program: Program): Evaluate {
  if (condition.kind === "test") return compileClaim(condition, program);
  if ("parts" in condition) return compileChain(condition.parts, condition.kind === "or", program);
  const part = compileCondition(condition.part, program);
  return condition.kind === "not" ? (scope) => not(part(scope)) : part;
}

/** `decisive` is the value of a part that settles the whole: true for `or`, false for `and`. */
function compileChain(conditions: Condition[], decisive: boolean, program: Program): Evaluate {
  const parts = conditions.map((part) => compileCondition(part, program));
  return (scope) => {
    let whole: Truth = !decisive;
    for (const part of parts) {
      const truth = part(scope);
      if (truth === decisive && !scope.step) return decisive;
      if (truth === decisive || whole === !decisive) whole = truth;
    }
    return whole;
  };
}

function compileClaim({ quantifier, subject, test }: TestCondition, program: Program): Evaluate {
  const predicate = test ? compileTest(test, program) : (item: Item): Truth => item.unknown ?? true;
  const operator = test && operatorNamed(test.name);
  const select = operator?.takesWholeList ? allCalls : compileExpression(withoutWhere(subject), program);
  const where = compileWhere(subject, program);
  const holds: Predicate = where
    ? (item, scope) =>
        standsForMany(item)
          ? (item.unknown as Unknown)
          : and(where(item, scope), test ? predicate(item, scope) : true)
    : predicate;
  const seesMissing = operator?.seesMissing;
  // One item for which the test has this value settles the whole.
  const decisive = quantifier === "any" || quantifier === "no";

  return (scope) => {
    const items = select(scope);
    let [settled, tested] = [0, 0];
    let unknown: Unknown | undefined;
    const undecisive = scope.step && newStep("");
    for (const item of items) {
      if (item.value === undefined && !item.unknown && !seesMissing) continue;
      tested++;
      const probe = scope.step && newStep("");
      const truth = holds(item, probe ? { ...scope, step: probe } : scope);
      if (typeof truth !== "boolean") unknown ??= truth;
      else if (probe) record(item, probe, truth === decisive ? scope : { ...scope, step: undecisive });
      if (truth === decisive && (++settled === MOST_EVIDENCE || !probe)) break;
    }
    if (scope.step && undecisive && settled === 0) explainUnsettled(items, undecisive, scope);
    if (settled > 0) return quantifier === "any";
    return unknown ?? (quantifier === "each" ? tested > 0 : quantifier !== "any");
  };
}

function compileTest(test: Test, program: Program): Predicate {
  const { compile, seesUnknown, finding } = operatorNamed(test.name);
  const compiled = compile({ ...test, rowValues: compileRowValues(test.terms, program) }, program);
  const positive: Predicate = (item, scope) => {
    const truth = (!seesUnknown && item.unknown) || compiled(item, scope);
    if (finding && truth === true) scope.step?.notes.push(finding);
    return truth;
  };
  return test.negated ? (item, scope) => not(positive(item, scope)) : positive;
}

function allCalls({ turn }: Scope): Item[] {
  return [new Item("call", turn.output.calls?.map(({ name }) => name) ?? null, turn, ["calls"])];
}

/** Where the log shows no calls at all, there is no call for a `where` to look at. */
function standsForMany({ root }: Item): boolean {
  return root.unknown !== undefined && root.type === undefined;
}

/** Keeps what the test or the `where` said of an item, and shows the item itself if they did not. */
function record(item: Item, probe: Step, scope: Scope): void {
  const step = scope.step as Step;
  const [inner] = probe.steps;
  if (inner && step.steps.length < MOST_EVIDENCE) step.steps.push(inner);
  const place = placeOf(item, scope.turn);
  if (item.counted) probe.notes.push(reasons.count({ count: item.value as number }));
  else if (item.message) probe.notes.push(item.message);
  else if (item.value === undefined) probe.notes.push(reasons.absent({ place }));
  else if (
    !inner &&
    probe.notes.length === 0 &&
    (item.noun === "field" || item.noun === "column" || item.noun === "turn")
  ) {
    probe.notes.push(reasons.value({ place, value: excerpt(asText(item.value), 60) || '""' }));
  }
  if (probe.evidence.length === 0 && item.noun !== "turn") {
    probe.evidence = (item.counted ?? [item]).slice(0, MOST_EVIDENCE).map((each) => evidenceOf(each, scope));
  }
  absorb(step, probe);
  if (inner?.truth && !item.message)
    absorb(step, {
      notes: inner.notes,
      evidence: inner.evidence.filter((each) => each.match || each.in !== labelOf(item, scope.turn)),
    });
}

/** No item decided the test. A failed check on one text quotes it. On a list, no single item is quoted. */
function explainUnsettled(items: Item[], seen: Step, scope: Scope): void {
  const step = scope.step as Step;
  const [first] = items;
  if (!first) step.notes.push(reasons.none());
  else if (items.every(({ value }) => value === undefined))
    step.notes.push(reasons.absent({ place: placeOf(first, scope.turn) }));
  else if (items.length === 1) {
    absorb(step, seen);
    step.steps.push(...seen.steps);
  }
}
