// Run folder 1 holds conditions whose operands are flat records. These functions turn them into expression trees.

import type { Condition, Quantifier, Test } from "../../model/condition.ts";
import type { Literal, Range, Read, Reference, Selection, Term } from "../../model/expression.ts";
import { countedApart } from "../../model/expression-shape.ts";
import type { Noun } from "../../model/noun.ts";

export type ConditionV1 = { source: string } & (
  | { kind: "and" | "or"; parts: ConditionV1[] }
  | { kind: "not" | "named"; part: ConditionV1 }
  | {
      kind: "test";
      quantifier: Quantifier;
      subject: SelectionV1 | CountV1;
      test: (Omit<Test, "terms"> & { terms: TermV1[] }) | null;
    }
);

interface SelectionV1 {
  kind: "selection";
  noun: Noun;
  from: Read["turn"] | Reference["kind"];
  column: string | null;
  picks: string[];
  path: string[];
  within: SelectionV1 | null;
  where: ConditionV1 | null;
}

interface CountV1 {
  kind: "count";
  of: SelectionV1;
  terms: TermV1[];
}

type TermV1 = Literal | { kind: "list"; name: string } | SelectionV1 | CountV1;

export function upgradeCondition(old: ConditionV1): Condition {
  if ("parts" in old) return { ...old, parts: old.parts.map(upgradeCondition) };
  if ("part" in old) return { ...old, part: upgradeCondition(old.part) };
  const subject =
    old.subject.kind === "count" ? (upgradeTerm(old.subject) as Range) : upgradeRange(old.subject);
  return { ...old, subject, test: old.test && { ...old.test, terms: old.test.terms.map(upgradeTerm) } };
}

function upgradeTerm(old: TermV1): Term {
  if (old.kind === "selection") return upgradeSelection(old);
  if (old.kind !== "count") return old;
  const of = upgradeRange(old.of);
  const terms = old.terms.map(upgradeTerm);
  return countedApart(terms.length > 0 ? { kind: "occurrences", terms, of } : { kind: "count", of });
}

function upgradeRange(old: SelectionV1): Range {
  const of = upgradeSelection(old);
  return old.where ? { kind: "where", of, condition: upgradeCondition(old.where) } : of;
}

function upgradeSelection({ noun, from, column, picks, path, within }: SelectionV1): Selection {
  if (within) return { kind: "pieces", noun, of: upgradeSelection(within) };
  const head: Read | Reference =
    from === "bound" || from === "tested"
      ? { kind: from, noun }
      : { kind: "read", noun, turn: from, ...(column !== null && { column }) };
  const picked: Selection = picks.length > 0 ? { kind: "pick", of: head, names: picks } : head;
  return path.length > 0 ? { kind: "field", of: picked, path } : picked;
}
