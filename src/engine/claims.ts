// A claim is a quantifier, what it ranges over, and a test: `any "product" card.price > 500`.

import { Item } from "../evaluation/item.ts";
import { byOrder } from "../evaluation/quantities.ts";
import type { Evaluate, Predicate, Program, Scope } from "../evaluation/scope.ts";
import { absorb, MOST_EVIDENCE, newStep } from "../evaluation/trace.ts";
import type { Test, TestCondition } from "../model/condition.ts";
import { isExpression, type Range } from "../model/expression.ts";
import { withoutWhere } from "../model/expression-shape.ts";
import { and, not, type Truth, type Unknown } from "../model/truth.ts";
import { isTimed } from "../model/value-types.ts";
import { operatorNamed } from "../operators/lookup.ts";
import { factRecorder, record, recordUnsettled } from "./claim-notes.ts";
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
  const { compile, holdsFor, seesUnknown } = operatorNamed(test.name);
  const rowValues = compileRowValues(test.terms, program);
  const isOfTimes = holdsFor && [subject, ...test.terms.filter(isExpression)].some(isTimed);
  const compiled = (isOfTimes ? byOrder(holdsFor) : compile)({ ...test, rowValues }, program);
  const recordFact = factRecorder(test, rowValues);

  return (item, scope) => {
    const truth = (!seesUnknown && item.unknown) || compiled(item, scope);
    if (scope.step?.notes.length === 0 && typeof truth === "boolean" && !item.message)
      recordFact(truth, item, scope, scope.step);
    return test.negated ? not(truth) : truth;
  };
}

function allCalls({ turn }: Scope): Item[] {
  return [new Item("call", turn.output.calls?.map(({ name }) => name) ?? null, turn, ["calls"])];
}
