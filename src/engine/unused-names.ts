import { asJson } from "../evaluation/item.ts";
import { itemsOf } from "../evaluation/row-items.ts";
import { unusedNames } from "../messages/findings/names.ts";
import { general } from "../messages/general.ts";
import type { Selection } from "../model/expression.ts";
import { type Origin, originOf, selectionOf } from "../model/expression-shape.ts";
import { isObject, type Json } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import type { Noun } from "../model/noun.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { allConditions, childrenOf, conditionsOf, type TreeNode, testsIn } from "../model/walk.ts";
import { operatorNamed } from "../operators/lookup.ts";
import { fold } from "../text/fold.ts";
import { nearest } from "../text/nearest.ts";
import { excerpt } from "../text/printable.ts";
import { intentLookup } from "./intents.ts";
import { needsOf } from "./needs.ts";
import { watchScripts } from "./other-script.ts";

const MOST_NAMES = 2000;

/** The names of one kind that the rules use and no row has had yet, and those that rows did have. */
class UnusedNameTracker {
  readonly seen = new Set<string>();

  constructor(
    readonly warning: (data: { name: string }) => Message,
    readonly unseen: Set<string>,
    readonly namesIn: (turn: SplitTurn) => string[],
  ) {}

  add(turn: SplitTurn): void {
    if (this.unseen.size === 0) return;
    for (const name of this.namesIn(turn)) {
      this.unseen.delete(name);
      if (this.seen.size < MOST_NAMES) this.seen.add(name);
    }
  }
}

export interface UnusedNames {
  add(turn: SplitTurn): void;
  /** `headers` are the log's columns, for suggestions. */
  warnings(headers: string[]): Message[];
  /** Columns that a condition names and no row had. */
  absentColumns(): string[];
}

/** A misspelt name in a rule passes every row. This watches a run for the names that never occur. */
export function watchNames(ruleset: Ruleset): UnusedNames {
  const conditions = allConditions(ruleset);
  const origins = [
    ...ruleset.intents.flatMap(({ when }) => (when ? originsIn(when, []) : [])),
    ...ruleset.rules.flatMap((rule) => {
      const each = rule.each && selectionOf(rule.each.subject);
      return conditionsOf(rule).flatMap((condition) =>
        originsIn(condition, each && condition !== rule.each ? [each] : []),
      );
    }),
  ];
  const picks = (...nouns: Noun[]): string[] =>
    origins.flatMap((each) => (nouns.includes(each.noun) ? each.picks : []));
  const followed = conditions
    .flatMap(testsIn)
    .flatMap(({ test }) => (test && operatorNamed(test.name).takes === "tools" ? test.terms : []))
    .flatMap((term) => ("text" in term ? term.text : []));
  const withFields = origins.filter(
    ({ noun, path }) => path.length > 0 && noun !== "fault" && noun !== "item",
  );
  const roots = [...new Map(withFields.map((each) => [rootName(each), each])).values()];

  const columns = new UnusedNameTracker(unusedNames.column, new Set(needsOf(ruleset).columns), ({ row }) =>
    Object.keys(row.columns),
  );
  const trackers = [
    columns,
    new UnusedNameTracker(unusedNames.cardType, new Set(picks("card").map(fold)), ({ output }) =>
      output.cards.map(({ type }) => fold(type)),
    ),
    new UnusedNameTracker(
      unusedNames.tool,
      new Set([...picks("call", "result"), ...followed]),
      ({ output }) => output.calls?.map(({ name }) => name) ?? [],
    ),
    new UnusedNameTracker(
      unusedNames.field,
      new Set(withFields.map((each) => [rootName(each), ...each.path].join("."))),
      (turn) =>
        roots.flatMap((root) =>
          itemsOf(turn, root.noun, root.column ?? "").flatMap(({ value }) =>
            fieldNames(value, rootName(root)),
          ),
        ),
    ),
  ];
  const intentOf = intentLookup(ruleset.intents);
  const strayIntents = new Set<string>();
  const scripts = watchScripts(ruleset);

  return {
    add(turn) {
      scripts.add(turn);
      for (const tracker of trackers) tracker.add(turn);
      const { intent } = turn.row;
      const strays = strayIntents.size;
      if (intent && ruleset.intents.length > 0 && strays < 10 && !intentOf(intent)) strayIntents.add(intent);
    },
    warnings(headers) {
      for (const header of headers) columns.seen.add(header);
      const spellings = ruleset.intents.flatMap(({ id, title, aliases }) => [id, title ?? id, ...aliases]);
      return [
        ...trackers.flatMap(({ warning, unseen, seen }) =>
          [...unseen].map((name) => withSuggestion(warning({ name }), name, seen)),
        ),
        ...[...strayIntents].map((value) =>
          withSuggestion(unusedNames.intent({ name: excerpt(value, 40) }), value, spellings),
        ),
        ...scripts.warnings(),
      ];
    },
    absentColumns: () => [...columns.unseen].filter((name) => origins.some(({ column }) => column === name)),
  };
}

function withSuggestion(warning: Message, name: string, candidates: Iterable<string>): Message {
  const meant = nearest(
    name,
    [...candidates].filter((candidate) => candidate !== name),
  );
  return meant
    ? general.sentences({ parts: [warning, unusedNames.didYouMean({ meant: excerpt(meant, 60) })] })
    : warning;
}

function rootName({ noun, column }: Origin): string {
  return column ?? noun;
}

/** Where in the log each selection below a node reads. */
function originsIn(node: TreeNode, enclosing: Selection[], tested?: Selection): Origin[] {
  const below = (children: TreeNode[], inner = tested): Origin[] =>
    children.flatMap((child) => originsIn(child, enclosing, inner));
  switch (node.kind) {
    case "read":
    case "pick":
      return [originOf(node, enclosing, tested)];
    case "field":
      return [originOf(node, enclosing, tested), ...below([node.of])];
    case "let":
      return originsIn(node.of, enclosing.slice(-1));
    case "test":
      return [...below([node.subject]), ...below(node.test?.terms ?? [], selectionOf(node.subject))];
    case "for each":
      return [...below([node.of]), ...below([node.value], node.of)];
    case "where": {
      const range = selectionOf(node);
      const binder = range && tested && withHolder(range, tested);
      return [
        ...below([node.of]),
        ...originsIn(node.condition, range ? [binder ?? range, ...enclosing] : enclosing),
      ];
    }
    default:
      return below(childrenOf(node));
  }
}

/** The selection with its `tested` item replaced by the selection that the item comes from. */
function withHolder(selection: Selection, holder: Selection): Selection {
  if (selection.kind === "tested" && selection.noun === "item") return holder;
  const isDerived = selection.kind === "field" || selection.kind === "pieces";
  return isDerived ? { ...selection, of: withHolder(selection.of, holder) } : selection;
}

function fieldNames(found: Json | undefined, path: string): string[] {
  const value = asJson(found);
  if (Array.isArray(value)) return value.flatMap((inner) => fieldNames(inner, path));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    `${path}.${key}`,
    ...fieldNames(inner, `${path}.${key}`),
  ]);
}
