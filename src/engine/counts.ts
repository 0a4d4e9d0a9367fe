import { Item } from "../evaluation/item.ts";
import { kindOf, termNames, wholeOf } from "../evaluation/places.ts";
import { compileRowSearch } from "../evaluation/row-search.ts";
import type { Program, Scope, Select } from "../evaluation/scope.ts";
import { type Occurrence, occurrencesIn } from "../evaluation/search.ts";
import { places } from "../messages/findings/places.ts";
import type { Count, Occurrences } from "../model/expression.ts";
import { withoutWhere } from "../model/expression-shape.ts";
import type { Message } from "../model/message.ts";
import type { Unknown } from "../model/truth.ts";
import { CUTTERS } from "../text/pieces.ts";
import { compileExpression, compileRowValues, compileWhere } from "./expressions.ts";

export function compileCount({ of: range }: Count, program: Program): Select {
  const counted = withoutWhere(range);
  const select = compileExpression(counted, program);
  const where = compileWhere(range, program);
  // The evidence of "too many words" is the text that holds them, not its first five words.
  const isInside = !where && (counted.kind === "pieces" || counted.kind === "field");
  const holdersOf = isInside ? compileExpression(counted.of, program) : undefined;
  const title = places.numberOf({ of: kindOf(range, true) });
  const shortcut = counted.kind === "pieces" ? CUTTERS[counted.noun]?.count : undefined;
  return (scope, tested) => {
    const holders = holdersOf?.(scope, tested);
    const text = holders?.length === 1 && holders[0]?.value;
    const quick = typeof text === "string" ? shortcut?.(text) : undefined;
    if (holders && quick !== undefined) return countItem(title, quick, holders, undefined, scope);
    const kept: Item[] = [];
    let unknown: Unknown | undefined;
    for (const item of select(scope, tested)) {
      const truth =
        item.unknown ?? (item.value !== undefined && (where?.(item, { ...scope, step: undefined }) ?? true));
      if (truth === true) kept.push(item);
      else if (truth !== false) unknown ??= truth;
    }
    return countItem(title, kept.length, holders ?? kept, unknown, scope);
  };
}

export function compileOccurrences({ of: range, terms }: Occurrences, program: Program): Select {
  const select = compileExpression(withoutWhere(range), program);
  const where = compileWhere(range, program);
  const title = places.timesIn({ terms: termNames(terms), of: wholeOf(range) });
  const searchFor = compileRowSearch(
    { terms, rowValues: compileRowValues(terms, program) },
    "anywhere",
    program,
  );
  return (scope, tested) => {
    const items = select(scope, tested);
    const holders: Item[] = [];
    let total = 0;
    let unknown: Unknown | undefined;
    for (const item of items) {
      const truth = item.unknown ?? where?.(item, { ...scope, step: undefined }) ?? true;
      if (typeof truth !== "boolean") unknown ??= truth;
      if (truth !== true) continue;
      const row = searchFor(scope, item);
      unknown ??= row.unknown;
      const before = total;
      for (const text of item.texts)
        total += withoutOverlap(occurrencesIn(text, row.search, program, Infinity));
      if (total > before) holders.push(item);
    }
    return countItem(title, total, total > 0 ? holders : items, unknown, scope);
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

function countItem(
  title: Message,
  count: number,
  shown: Item[],
  unknown: Unknown | undefined,
  scope: Scope,
): Item[] {
  const item = new Item("count", count, scope.turn, ["count"]);
  item.unknown = unknown;
  item.title = title;
  item.counted = shown;
  return [item];
}
