import type { Condition, Operand, Selection, Term } from "./condition.ts";
import type { Rule, Ruleset } from "./ruleset.ts";

export type TestCondition = Condition & { kind: "test" };

export function conditionsOf({ when, checks }: Rule): Condition[] {
  return [...when, ...checks.map(({ condition }) => condition)];
}

export function allConditions({ rules, intents }: Ruleset): Condition[] {
  return [...intents.flatMap(({ when }) => when ?? []), ...rules.flatMap(conditionsOf)];
}

/** Every test in a condition, those inside `where` too. */
export function testsIn(condition: Condition): TestCondition[] {
  if ("parts" in condition) return condition.parts.flatMap(testsIn);
  if ("part" in condition) return testsIn(condition.part);
  return [condition, ...ownSelections(condition).flatMap(({ where }) => (where ? testsIn(where) : []))];
}

/** What one test reads, without what its `where` reads. */
export function ownSelections({ subject, test }: TestCondition): Selection[] {
  return [subject, ...(test?.terms ?? [])].flatMap(selectionsOfTerm);
}

export function selectionsIn(condition: Condition): Selection[] {
  return testsIn(condition).flatMap(ownSelections);
}

export function isOperand(term: Term): term is Operand {
  return term.kind === "selection" || term.kind === "count";
}

function selectionsOfTerm(term: Term): Selection[] {
  if (term.kind === "count") return [term.of, ...term.terms].flatMap(selectionsOfTerm);
  if (term.kind !== "selection") return [];
  return term.within ? [term, term.within] : [term];
}
