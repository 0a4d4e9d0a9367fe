import { facts } from "../messages/findings/facts.ts";
import type { Json } from "../model/json.ts";
import type { Evidence } from "../model/verdict.ts";
import type { Stretch } from "../text/pattern.ts";
import { excerpt } from "../text/printable.ts";
import type { Path } from "../toolcalls/problem.ts";
import type { Item } from "./item.ts";
import { placeOf } from "./places.ts";
import { quoteOf } from "./quotes.ts";
import type { Scope } from "./scope.ts";
import type { Occurrence } from "./search.ts";
import { absorb, labelOf, MOST_EVIDENCE, turnNamed } from "./trace.ts";

/** How many occurrences in one text a finding marks. */
export const MOST_MARKED = 500;

/** Records the occurrences in the item's text with this number: the first few with quotes, the rest as offsets. */
export function recordOccurrences(
  found: Occurrence[],
  item: Item,
  textNumber: number,
  { step, turn }: Scope,
): void {
  const text = item.texts[textNumber]?.text;
  if (!step || text === undefined) return;
  const place = labelOf(item, turn, leafPaths(item.content)[textNumber]);
  const ordered = outermost(found);
  const evidence = ordered.slice(0, MOST_EVIDENCE).map(({ start, end, trigger: written }): Evidence => {
    const stretch = { start, end };
    const quoted = quoteOf(text, stretch);
    const trigger = written && excerpt(written, 60);
    return {
      in: place,
      ...turnNamed(item, turn),
      ...quoted,
      ...inWholeText(item, stretch),
      ...(trigger && { trigger }),
    };
  });
  const more = ordered.slice(MOST_EVIDENCE).flatMap((each) => inWholeText(item, each) ?? []);
  if (evidence[0] && more.length > 0) evidence[0].more = more.map(({ start, end }) => [start, end]);
  absorb(step, { notes: [], evidence });
}

/** Says which words were found where. */
export function noteOccurrences(found: Occurrence[], item: Item, text: string, { step, turn }: Scope): void {
  const place = placeOf(item.stretch && item.parent ? item.parent : item, turn);
  const notes = outermost(found).map(({ start, end }) =>
    facts.found({ words: excerpt(text.slice(start, end), 60), place }),
  );
  if (step) absorb(step, { notes, evidence: [] });
}

/** In the order of the text, without an occurrence that lies inside another. */
function outermost(found: Occurrence[]): Occurrence[] {
  let reached = -1;
  return found
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ end }) => {
      const isNew = end > reached;
      reached = Math.max(reached, end);
      return isNew;
    });
}

/** A piece that differs from its stretch of the text, as by lacking its markup, is marked whole. */
function inWholeText({ stretch, parent, value }: Item, { start, end }: Stretch): Stretch | undefined {
  if (!stretch) return { start, end };
  if (typeof parent?.value !== "string") return undefined;
  const isVerbatim = parent.value.slice(stretch.start, stretch.end) === value;
  return isVerbatim
    ? { start: stretch.start + start, end: stretch.start + end }
    : { start: stretch.start, end: stretch.end };
}

/** The path of each value that `leavesOf` gives. */
function leafPaths(value: Json | undefined, path: Path = []): Path[] {
  if (value === null || value === undefined) return [];
  if (typeof value !== "object") return [path];
  return Object.entries(value).flatMap(([key, inner]) =>
    leafPaths(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}
