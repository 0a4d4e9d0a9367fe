import type { Count, Operand, Selection, Term } from "../model/condition.ts";
import type { Unknown } from "../model/truth.ts";
import { isOperand } from "../model/walk.ts";
import { CUTTERS } from "../text/pieces.ts";
import { compileWhere } from "./conditions.ts";
import { Item } from "./item.ts";
import type { Program, Scope } from "./scope.ts";
import {
  compileSearch,
  type Occurrence,
  occurrencesIn,
  type Placing,
  type Search,
  type Sought,
  soughtOf,
} from "./search.ts";
import { compileSelection, type Select } from "./selections.ts";

export function compileOperand(operand: Operand, program: Program): Select {
  return operand.kind === "count" ? compileCount(operand, program) : compileSelection(operand, program);
}

/** The terms that are values of the row, as in `answer contains reference`; undefined if there are none. */
export function compileRowTerms(terms: Term[], program: Program): Select | undefined {
  const selects = terms.filter(isOperand).map((operand) => compileOperand(operand, program));
  if (selects.length === 0) return undefined;
  return (scope, tested) =>
    selects
      .flatMap((select) => select({ ...scope, step: undefined }, tested))
      .filter((item) => item.unknown || item.value !== undefined);
}

/** The search for these terms in one row, and why it may be incomplete. */
export type SearchFor = (scope: Scope, tested: Item) => { search: Search; unknown?: Unknown };

export function compileTerms(terms: Term[], placing: Placing, program: Program): SearchFor {
  const fixed = { search: compileSearch(terms, placing, program) };
  const rowTerms = compileRowTerms(terms, program);
  if (!rowTerms) return () => fixed;
  return (scope, tested) => {
    const items = rowTerms(scope, tested);
    const texts = items.flatMap((item) => (item.unknown ? [] : item.passages));
    const sought = texts.map(
      ({ text }): Sought => ({ ...soughtOf({ kind: "string", text: text.trim() }, placing), ofRow: true }),
    );
    const search = { ...fixed.search, others: [...fixed.search.others, ...sought] };
    return { search, unknown: items.find((item) => item.unknown)?.unknown };
  };
}

function compileCount({ of, terms, apart }: Count, program: Program): Select {
  const holder = of.within ?? (of.path.length > 0 && terms.length === 0 ? { ...of, path: [] } : undefined);
  const holders = compileSelection(holder ?? of, program);
  const count =
    terms.length > 0 ? compileOccurrences(of, terms, program) : compileItemCount(of, holder, program);
  return (scope, tested) => {
    const items = holders(scope, tested);
    return apart ? items.map((item) => count([item], scope)) : [count(items, scope)];
  };
}

type Counter = (holders: Item[], scope: Scope) => Item;

function compileItemCount(of: Selection, holder: Selection | undefined, program: Program): Counter {
  const holding: Selection = { ...of, noun: "item", from: "tested", picks: [], path: [], within: null };
  const inside =
    holder &&
    compileSelection(of.within ? { ...of, within: holding } : { ...holding, path: of.path }, program);
  const where = compileWhere(of.where, program);
  const shortcut = of.where ? undefined : CUTTERS[of.noun]?.count;
  return (holders, scope) => {
    const text = holders.length === 1 && holders[0]?.value;
    const quick = typeof text === "string" ? shortcut?.(text) : undefined;
    if (quick !== undefined) return countItem(quick, holders, undefined, scope);
    const counted: Item[] = [];
    let unknown: Unknown | undefined;
    for (const item of inside ? holders.flatMap((each) => inside(scope, each)) : holders) {
      const truth =
        item.unknown ?? (item.value !== undefined && (where?.(item, { ...scope, step: undefined }) ?? true));
      if (truth === true) counted.push(item);
      else if (truth !== false) unknown ??= truth;
    }
    return countItem(counted.length, holder && !of.where ? holders : counted, unknown, scope);
  };
}

function compileOccurrences(of: Selection, terms: Term[], program: Program): Counter {
  const searchFor = compileTerms(terms, "anywhere", program);
  const where = compileWhere(of.where, program);
  return (holders, scope) => {
    let total = 0;
    let unknown: Unknown | undefined;
    for (const item of holders) {
      const truth = item.unknown ?? where?.(item, { ...scope, step: undefined }) ?? true;
      if (typeof truth !== "boolean") unknown ??= truth;
      if (truth !== true) continue;
      const { search, unknown: unshown } = searchFor(scope, item);
      unknown ??= unshown;
      for (const passage of item.passages)
        total += withoutOverlap(occurrencesIn(passage, search, program, Infinity));
    }
    return countItem(total, holders, unknown, scope);
  };
}

function withoutOverlap(occurrences: Occurrence[]): number {
  let [count, reached] = [0, 0];
  for (const { start, end } of occurrences.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < reached || start === end) continue;
    [count, reached] = [count + 1, end];
  }
  return count;
}

function countItem(count: number, shown: Item[], unknown: Unknown | undefined, scope: Scope): Item {
  const item = new Item("count", count, scope.turn, ["count"]);
  item.unknown = unknown;
  item.counted = shown;
  return item;
}
