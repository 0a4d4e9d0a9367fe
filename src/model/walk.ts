import type { Condition, TestCondition, WordList } from "./condition.ts";
import type { Range, Term } from "./expression.ts";
import type { Noun } from "./noun.ts";
import { termsOfPhrase } from "./phrase.ts";
import type { Rule, Ruleset } from "./ruleset.ts";

export type TreeNode = Condition | Range | Term;

export function conditionsOf({ each, when, checks }: Rule): Condition[] {
  return [...(each ? [each] : []), ...when, ...checks.map(({ condition }) => condition)];
}

export function allConditions({ rules, intents }: Ruleset): Condition[] {
  return [...intents.flatMap(({ when }) => when ?? []), ...rules.flatMap(conditionsOf)];
}

export function childrenOf(node: TreeNode): TreeNode[] {
  switch (node.kind) {
    case "and":
    case "or":
      return node.parts;
    case "not":
    case "named":
      return [node.part];
    case "test":
      return [node.subject, ...(node.test?.terms ?? []), ...(node.test?.except ?? [])];
    case "where":
      return [node.of, node.condition];
    case "occurrences":
      return [node.of, ...node.terms];
    case "for each":
      return [node.of, node.value];
    case "pieces":
      return [node.of, ...(node.units ?? [])];
    case "any number":
    case "forms":
    case "amount":
    case "one of":
    case "then":
    case "near":
      return termsOfPhrase(node);
    case "pick":
    case "field":
    case "count":
    case "first":
    case "last":
    case "let":
      return [node.of];
    case "arithmetic":
    case "sum":
    case "smallest":
    case "largest":
    case "date":
    case "lookup":
      return node.operands;
    case "constant":
    case "duration":
    case "read":
    case "bound":
    case "tested":
    case "list":
    case "string":
    case "number":
    case "pattern":
      return [];
  }
}

/** The node and all below it, parents first. */
export function nodesIn(node: TreeNode): TreeNode[] {
  return [node, ...childrenOf(node).flatMap(nodesIn)];
}

/** Every node of one kind in these trees. */
export function nodesOfKind<Kind extends TreeNode["kind"]>(
  kind: Kind,
  ...roots: TreeNode[]
): (TreeNode & { kind: Kind })[] {
  return roots.flatMap(nodesIn).filter((node): node is TreeNode & { kind: Kind } => node.kind === kind);
}

/** The word lists that these trees name, and those that the phrases of those lists name. */
export function listsNamedIn(roots: TreeNode[], lists: WordList[]): WordList[] {
  const names = new Set(nodesOfKind("list", ...roots).map(({ name }) => name));
  const byName = new Map(lists.map((list) => [list.name, list]));
  for (const name of names) {
    const { terms = [], except = [] } = byName.get(name) ?? {};
    for (const inner of [...terms, ...except].flatMap(nodesIn))
      if (inner.kind === "list") names.add(inner.name);
  }
  return [...names].flatMap((name) => byName.get(name) ?? []);
}

/** Every test in a condition, those inside `where` too. */
export function testsIn(condition: Condition): TestCondition[] {
  return nodesOfKind("test", condition);
}

/** What lies below one test, without the conditions of its `where`s. */
export function ownNodes(node: TreeNode): TreeNode[] {
  const children = node.kind === "where" ? [node.of] : childrenOf(node);
  return [node, ...children.flatMap(ownNodes)];
}

export function nounsIn(condition: Condition): Noun[] {
  return nodesIn(condition).flatMap((node) => ("noun" in node ? node.noun : []));
}
