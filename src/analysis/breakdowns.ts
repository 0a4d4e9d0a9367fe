import type { Breakdown, Dimension, Group, GroupFigures } from "../model/figures/breakdowns.ts";
import type { Row } from "../model/row.ts";
import type { Verdict } from "../model/verdict.ts";
import { isBlank } from "../text/fold.ts";
import { DAY, dayNumber } from "../text/time-zone.ts";

export interface BreakdownTally {
  add(row: Row, verdict: Verdict): void;
  figures(): Breakdown[];
}

/** A day is kept as its number, since writing it out for every row would cost more than all the rest. */
type Key = string | number | null;

const MOST_GROUPS = 1000;
const LONGEST_VALUE = 200;

export function dimensionsOf(columns: string[]): Dimension[] {
  return [
    { by: "intent" },
    { by: "day" },
    ...[...new Set(columns)].map((column) => ({ by: "column" as const, column })),
  ];
}

export function createBreakdownTally(columns: string[]): BreakdownTally {
  const tallies = dimensionsOf(columns).map((dimension) => ({
    dimension,
    groups: new Map<Key, GroupFigures>(),
    rest: noRows(),
  }));

  return {
    add(row, verdict) {
      for (const { dimension, groups, rest } of tallies) {
        const key = groupKey(dimension, row, verdict);
        let group = groups.get(key);
        if (!group && groups.size < MOST_GROUPS) {
          group = noRows();
          groups.set(key, group);
        }
        group ??= rest;
        group.rows++;
        group.outcomes[verdict.outcome]++;
        if (verdict.redline) group.redlines++;
      }
    },
    figures: () =>
      tallies
        .map(({ dimension, groups, rest }) => ({
          ...dimension,
          groups: [...groups]
            .map(([key, group]) => ({ value: written(key), ...copy(group) }))
            .sort(dimension.by === "day" ? byValue : (a, b) => b.rows - a.rows || byValue(a, b)),
          rest: rest.rows > 0 ? copy(rest) : null,
        }))
        .filter(({ by, groups }) => by === "column" || groups.some((group) => group.value !== null)),
  };
}

/** The `value` of the group that a row belongs to. */
export function groupOf(dimension: Dimension, row: Row, verdict: Verdict): string | null {
  return written(groupKey(dimension, row, verdict));
}

/** The same for all rows of a group, and cheaper than its value. */
export function groupKey(dimension: Dimension, row: Row, verdict: Verdict): Key {
  if (dimension.by !== "column") {
    if (dimension.by === "intent") return verdict.intent;
    return row.time === undefined ? null : dayNumber(row.time, row.timezone);
  }
  const value = Object.hasOwn(row.columns, dimension.column) ? row.columns[dimension.column] : null;
  if (value === null || value === undefined) return null;
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return isBlank(text) ? null : text.trim().slice(0, LONGEST_VALUE);
}

function written(key: Key): string | null {
  return typeof key === "number" ? new Date(key * DAY).toISOString().slice(0, 10) : key;
}

function noRows(): GroupFigures {
  return { rows: 0, outcomes: { PASS: 0, FAIL: 0, UNDECIDED: 0 }, redlines: 0 };
}

function copy(group: GroupFigures): GroupFigures {
  return { ...group, outcomes: { ...group.outcomes } };
}

function byValue(a: Group, b: Group): number {
  if (a.value === null || b.value === null) return a.value === null ? 1 : -1;
  return a.value < b.value ? -1 : 1;
}
