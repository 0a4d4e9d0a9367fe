// A text with n matches of each of two terms has n² pairings. A few for each match stand for them all: the
// tightest, which fits wherever another would, and the widest, which covers whatever another would.

import type { Stretch } from "../pattern.ts";
import { bestSoFar, countWhile } from "./sorted.ts";

/** A stretch from the first of its parts to the last. */
export interface Match<Part extends Stretch = Stretch> extends Stretch {
  parts: Part[];
}

/** Whether two matches are close enough. The first starts no later than the second. */
export type AreClose = (first: Stretch, second: Stretch) => boolean;

/** How many matches that start inside another are tried, to find one that shares no part with it. */
const MOST_TRIED_INSIDE = 16;

export function inOrder(a: Stretch, b: Stretch): number {
  return a.start - b.start || a.end - b.end;
}

/** Pairings of a first with a second that starts after it has ended. */
export function pairInOrder<Part extends Stretch>(
  firsts: Match<Part>[],
  seconds: Match<Part>[],
  areClose: AreClose,
): Match<Part>[] {
  const pairs: Match<Part>[] = [];
  const add = (first: Match<Part> | undefined, second: Match<Part> | undefined): void => {
    if (first && second && first.end <= second.start && areClose(first, second))
      pairs.push(joined(first, second));
  };
  const byStart = seconds.toSorted(inOrder);
  const endsSoonest = bestSoFar(byStart.toReversed(), ({ end }) => -end).reverse();
  for (const first of firsts) {
    const next = countWhile(byStart, ({ start }) => start < first.end);
    const last = countWhile(byStart, (second) => second.start < first.end || areClose(first, second)) - 1;
    for (const second of new Set([byStart[next], endsSoonest[next], byStart[last]])) add(first, second);
  }
  const byEnd = firsts.toSorted((a, b) => a.end - b.end || a.start - b.start);
  const startsLatest = bestSoFar(byEnd, ({ start }) => start);
  for (const second of seconds) {
    const previous = countWhile(byEnd, ({ end }) => end <= second.start) - 1;
    for (const first of new Set([byEnd[previous], startsLatest[previous]])) add(first, second);
  }
  return pairs;
}

/** Pairings of a match of several parts with one that starts between those parts. */
export function pairInside<Part extends Stretch>(
  outers: Match<Part>[],
  inners: Match<Part>[],
  areClose: AreClose,
): Match<Part>[] {
  const byStart = inners.toSorted(inOrder);
  return outers.flatMap((outer) => {
    if (outer.parts.length === 1) return [];
    const next = countWhile(byStart, ({ start }) => start < outer.start);
    const inner = byStart
      .slice(next, next + MOST_TRIED_INSIDE)
      .find((each) => each.start < outer.end && !shareText(outer, each) && areClose(outer, each));
    return inner ? [joined(outer, inner)] : [];
  });
}

/** The shortest and the longest match for each start and for each end, so that nesting never multiplies them. */
export function extremesOf<Found extends Stretch>(matches: Found[]): Found[] {
  const kept = new Set<Found>();
  for (const [side, other] of [
    ["start", "end"],
    ["end", "start"],
  ] as const) {
    const sorted = matches.toSorted((a, b) => a[side] - b[side] || a[other] - b[other]);
    for (const [at, match] of sorted.entries()) {
      if (sorted[at - 1]?.[side] !== match[side] || sorted[at + 1]?.[side] !== match[side]) kept.add(match);
    }
  }
  return [...kept]
    .sort(inOrder)
    .filter((match, at, all) => at === 0 || inOrder(all[at - 1] as Found, match) !== 0);
}

/** The leftmost shortest match, then the same of those after it, and so on. */
export function leftmostShortest<Found extends Stretch>(matches: Found[]): Found[] {
  let reached = 0;
  return matches.toSorted(inOrder).filter(({ start, end }) => {
    if (start < reached) return false;
    reached = end;
    return true;
  });
}

function joined<Part extends Stretch>(first: Match<Part>, second: Match<Part>): Match<Part> {
  return {
    start: first.start,
    end: Math.max(first.end, second.end),
    parts: [...first.parts, ...second.parts],
  };
}

function shareText(one: Match, other: Match): boolean {
  return one.parts.some((a) => other.parts.some((b) => a.start < b.end && b.start < a.end));
}
