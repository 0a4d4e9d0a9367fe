// What a claim writes into its step while a result is being explained: the facts found, and the evidence.

import type { Item } from "../evaluation/item.ts";
import { kindOf, pieceNamed, placeOf, termNames, wholeOf } from "../evaluation/places.ts";
import { quantityOf } from "../evaluation/quantities.ts";
import type { Scope, Select } from "../evaluation/scope.ts";
import { absorb, evidenceOf, labelOf, MOST_EVIDENCE, type Step } from "../evaluation/trace.ts";
import { shownValue, sourcesOf, workingsOf } from "../evaluation/workings.ts";
import { facts } from "../messages/findings/facts.ts";
import { places } from "../messages/findings/places.ts";
import type { Test, TestCondition } from "../model/condition.ts";
import { isExpression, type Range } from "../model/expression.ts";
import { withoutWhere } from "../model/expression-shape.ts";
import type { Message } from "../model/message.ts";
import type { Evidence } from "../model/verdict.ts";
import { operatorNamed } from "../operators/lookup.ts";
import { isOwn } from "./blame.ts";

/** Records what this test found of one item. `rowValues` are those of its terms that are values of the row. */
export function factRecorder(
  test: Test,
  rowValues: Select | undefined,
): (holds: boolean, item: Item, scope: Scope, step: Step) => void {
  const { holdsFor, says, takes } = operatorNamed(test.name);
  const written = termNames(test.terms);
  return (holds, item, scope, step) => {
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
  };
}

/** The item itself, or those that it was counted or computed from. */
function evidenceFor(item: Item, scope: Scope): Evidence[] {
  const quotable = sourcesOf(item).filter(({ root }) => root.noun !== "turn" && root.noun !== "computed");
  return quotable.slice(0, MOST_EVIDENCE).map((each) => evidenceOf(each, scope));
}

/** Keeps what the test or the `where` said of an item, and shows the item itself if they did not. */
export function record(item: Item, probe: Step, scope: Scope): void {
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
export function recordUnsettled(
  { subject, test }: Pick<TestCondition, "subject" | "test">,
  items: Item[],
  seen: Step,
  seeksOne: boolean,
  scope: Scope,
): void {
  const step = scope.step as Step;
  const [first] = items;
  if (!first) step.notes.push(noneOf(withoutWhere(subject)));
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

function noneOf(range: Range): Message {
  return range.kind === "pieces"
    ? facts.noneIn({ kind: pieceNamed(range), place: wholeOf(range.of) })
    : facts.none({ kind: kindOf(range) });
}

/** It looks for any one of some terms that are written in the rule. */
function isSearch({ name, negated, all, terms }: Test): boolean {
  return operatorNamed(name).takes === "choice" && !negated && !all && !terms.some(isExpression);
}
