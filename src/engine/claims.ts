// A claim is a quantifier, what it ranges over, and a test: `any "product" card.price > 500`.

import { Item } from "../evaluation/item.ts";
import { kindOf, placeOf, termNames } from "../evaluation/places.ts";
import { byOrder, quantityOf } from "../evaluation/quantities.ts";
import type { Evaluate, Predicate, Program, Scope } from "../evaluation/scope.ts";
import { absorb, evidenceOf, labelOf, MOST_EVIDENCE, newStep, type Step } from "../evaluation/trace.ts";
import { shownValue, sourcesOf, workingsOf } from "../evaluation/workings.ts";
import { facts } from "../messages/findings/facts.ts";
import { places } from "../messages/findings/places.ts";
import type { Test, TestCondition } from "../model/condition.ts";
import { isExpression, type Range } from "../model/expression.ts";
import { withoutWhere } from "../model/expression-shape.ts";
import { and, not, type Truth, type Unknown } from "../model/truth.ts";
import { isTimed } from "../model/value-types.ts";
import type { Evidence } from "../model/verdict.ts";
import { operatorNamed } from "../operators/lookup.ts";
import { isOwn } from "./blame.ts";
import { compileExpression, compileRowValues, compileWhere } from "./expressions.ts";

export function compileClaim({ quantifier, subject, test }: TestCondition, program: Program): Evaluate {
  const predicate = test ? compileTest(test, subject, program) : (item: Item): Truth => item.unknown ?? true;
  const operator = test && operatorNamed(test.name);
  const select = operator?.takesWholeList ? allCalls : compileExpression(withoutWhere(subject), program);
  const where = compileWhere(subject, program);
  const holds: Predicate = where
    ? (item, scope) =>
        item.standsForMany
          ? (item.unknown as Unknown)
          : and(where(item, scope), test ? predicate(item, scope) : true)
    : predicate;
  const seesMissing = operator?.ofMissing !== undefined;
  // One item for which the test has this value settles the whole.
  const decisive = quantifier === "any" || quantifier === "no";

  return (scope) => {
    const items = select(scope);
    let [settled, tested] = [0, 0];
    let unknown: Unknown | undefined;
    const undecisive = scope.step && newStep("");
    const setAside = scope.step && newStep("");
    for (const item of items) {
      if (item.value === undefined && !item.unknown && !seesMissing) continue;
      tested++;
      const probe = scope.step && newStep("");
      const truth = holds(item, probe ? { ...scope, step: probe } : scope);
      if (setAside && probe?.hasSetAside) absorb(setAside, probe);
      if (typeof truth !== "boolean") unknown ??= truth;
      else if (probe) record(item, probe, truth === decisive ? scope : { ...scope, step: undecisive });
      if (truth === decisive && (++settled === MOST_EVIDENCE || !probe)) break;
    }
    if (scope.step && undecisive && settled === 0)
      recordUnsettled({ subject, test }, items, undecisive, decisive, scope);
    if (scope.step && setAside && settled === 0) absorb(scope.step, setAside);
    if (settled > 0) return quantifier === "any";
    return unknown ?? (quantifier === "each" ? tested > 0 : quantifier !== "any");
  };
}

function compileTest(test: Test, subject: Range, program: Program): Predicate {
  const { compile, holdsFor, seesUnknown, says, takes } = operatorNamed(test.name);
  const rowValues = compileRowValues(test.terms, program);
  const isOfTimes = holdsFor && [subject, ...test.terms.filter(isExpression)].some(isTimed);
  const compiled = (isOfTimes ? byOrder(holdsFor) : compile)({ ...test, rowValues }, program);
  const written = termNames(test.terms);

  function recordFact(holds: boolean, item: Item, scope: Scope, step: Step): void {
    const others = rowValues?.(scope, item).slice(0, MOST_EVIDENCE) ?? [];
    const named = others.map((other) =>
      others.length > 1 || (other.working && !other.name)
        ? shownValue(other)
        : places.valued({ of: placeOf(other, scope.turn), value: shownValue(other) }),
    );
    const place = placeOf(item, scope.turn);
    // Only a comparison quotes the value, and a whole answer takes long to read as one.
    const [value, isTime] =
      holdsFor || takes === "terms"
        ? [shownValue(item), takes === "quantity" && quantityOf(item)?.type === "time"]
        : ["", false];
    const fact = { holds, place, value, isTime, terms: [...written, ...named], same: test.same };
    step.notes.push(item.value === undefined ? facts.absent({ place }) : says(fact));
    if (others.length === 0 && !item.working) return;
    absorb(step, { notes: [item, ...others].flatMap(workingsOf), evidence: [] });
    // Where an earlier value is compared with the agent's, the agent's is the one at fault.
    const [tested = [], compared = []] = [[item], others].map((side) =>
      side.flatMap((each) => evidenceFor(each, scope)),
    );
    if (!tested.some(isOwn) && compared.some(isOwn))
      absorb(step, { notes: [], evidence: [...compared.filter(isOwn), ...tested] });
  }

  return (item, scope) => {
    const truth = (!seesUnknown && item.unknown) || compiled(item, scope);
    if (scope.step?.notes.length === 0 && typeof truth === "boolean" && !item.message)
      recordFact(truth, item, scope, scope.step);
    return test.negated ? not(truth) : truth;
  };
}

/** The item itself, or those that it was counted or computed from. */
function evidenceFor(item: Item, scope: Scope): Evidence[] {
  const quotable = sourcesOf(item).filter(({ root }) => root.noun !== "turn" && root.noun !== "computed");
  return quotable.slice(0, MOST_EVIDENCE).map((each) => evidenceOf(each, scope));
}

function allCalls({ turn }: Scope): Item[] {
  return [new Item("call", turn.output.calls?.map(({ name }) => name) ?? null, turn, ["calls"])];
}

/** Keeps what the test or the `where` said of an item, and shows the item itself if they did not. */
function record(item: Item, probe: Step, scope: Scope): void {
  const step = scope.step as Step;
  const [inner] = probe.steps;
  if (inner && step.steps.length < MOST_EVIDENCE) step.steps.push(inner);
  if (item.message) probe.notes.push(item.message);
  else if (!inner && probe.notes.length === 0)
    probe.notes.push(facts.present({ place: placeOf(item, scope.turn) }));
  if (probe.evidence.length === 0) probe.evidence = evidenceFor(item, scope);
  absorb(step, probe);
  if (inner && !item.message) {
    const own = labelOf(item, scope.turn);
    absorb(step, {
      notes: inner.notes,
      evidence: inner.evidence.filter((each) => each.match || each.in !== own),
    });
  }
}

/**
 * No item decided the test, so each had a part in the result. One text is quoted, and so are the values of one
 * field. Of several cards, calls or sentences, none is.
 */
function recordUnsettled(
  { subject, test }: Pick<TestCondition, "subject" | "test">,
  items: Item[],
  seen: Step,
  seeksOne: boolean,
  scope: Scope,
): void {
  const step = scope.step as Step;
  const [first] = items;
  if (!first) step.notes.push(facts.none({ kind: kindOf(withoutWhere(subject)) }));
  else if (items.every(({ value }) => value === undefined)) {
    step.notes.push(facts.absent({ place: placeOf(first, scope.turn) }));
    absorb(step, {
      notes: [],
      evidence: first.root.type === undefined ? [] : [evidenceOf(first.root, scope)],
    });
  } else if (items.length === 1 || items.every(({ noun, root }) => noun === "field" && root === first.root)) {
    absorb(step, seen);
    step.steps.push(...seen.steps);
  } else if (seeksOne && test && isSearch(test) && subject.kind !== "where") {
    step.notes.push(facts.noneHas({ kind: kindOf(subject), terms: termNames(test.terms) }));
  } else step.notes.push((seeksOne ? facts.noneFits : facts.allFit)({ kind: kindOf(withoutWhere(subject)) }));
}

/** It looks for any one of some terms that are written in the rule. */
function isSearch({ name, negated, all, terms }: Test): boolean {
  return operatorNamed(name).takes === "choice" && !negated && !all && !terms.some(isExpression);
}
