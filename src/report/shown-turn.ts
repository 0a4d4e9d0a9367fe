import { isObject, type Json } from "../model/json.ts";
import type { Call, Card } from "../model/output.ts";
import type { ExpectedCall } from "../model/row.ts";
import type { SplitRow } from "../model/split-turn.ts";
import { isErrorResult } from "../toolcalls/results.ts";

/** A turn as its user saw it, with long parts cut short. */
export interface ShownTurn {
  query: string;
  answer: string;
  closingQuery?: string;
  thinking: string;
  thinkingLeaked: boolean;
  cards: (Pick<Card, "type" | "broken"> & { data: Json })[];
  questions: string[];
  calls: ShownCall[];
  truncated: boolean;
  error: boolean;
}

export interface ShownCall extends Pick<Call, "name" | "arguments" | "result"> {
  broken: boolean;
  failed: boolean;
}

const CUT = " […]";
const MOST_ITEMS = 40;
const LONGEST_LINE = 500;
const LONGEST_RESULT = 1500;

/** `limit` is in characters, for each of the turn's texts and for its cards and calls together. */
export function showTurn({ row, output }: SplitRow, limit: number): ShownTurn {
  const room = { left: limit };
  return {
    query: clip(row.query, limit),
    answer: clip(output.formalAnswer, limit),
    ...(row.closingQuery && { closingQuery: clip(row.closingQuery, limit) }),
    thinking: clip(output.thinking, limit / 2),
    thinkingLeaked: output.thinkingLeaked,
    cards: output.cards.slice(0, MOST_ITEMS).map(({ type, broken, data: { card: _type, ...data } }) => ({
      type: clip(type, LONGEST_LINE),
      broken,
      data: clipJson(data, room),
    })),
    questions: output.questions.slice(0, MOST_ITEMS).map((question) => clip(question, LONGEST_LINE)),
    calls: (output.calls ?? []).slice(0, MOST_ITEMS).map((call) => ({
      name: clip(call.name, LONGEST_LINE),
      arguments: clipJson(call.arguments, room),
      result: clipJson(call.result, { left: Math.min(limit, LONGEST_RESULT) }),
      broken: call.broken === true,
      failed: isErrorResult(call) === true,
    })),
    truncated: output.truncated,
    error: output.error,
  };
}

export function showExpected(calls: ExpectedCall[], limit: number): Json[] {
  const room = { left: limit };
  return calls
    .slice(0, MOST_ITEMS)
    .map((call) => ({ [clip(call.name, LONGEST_LINE)]: clipJson(call.arguments, room) }));
}

export function showValue(value: Json, limit: number): string {
  return clip(typeof value === "string" ? value : JSON.stringify(value), limit);
}

export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // Copied character by character: a slice would keep the whole text in memory, and may halve an emoji.
  return `${[...text.slice(0, limit + 1)].slice(0, -1).join("")}${CUT}`;
}

function clipJson(value: Json, room: { left: number }): Json {
  if (Array.isArray(value)) {
    const entries = clipEntries(Object.entries(value), room);
    return entries.map(([, item]) => item);
  }
  if (isObject(value)) return Object.fromEntries(clipEntries(Object.entries(value), room));
  const shown = typeof value === "string" ? clip(value, Math.max(room.left, LONGEST_LINE)) : value;
  room.left -= String(shown).length;
  return shown;
}

function clipEntries(entries: [string, Json][], room: { left: number }): [string, Json][] {
  const kept: [string, Json][] = [];
  for (const [key, value] of entries) {
    if (room.left <= 0) return [...kept, ["…", CUT.trim()]];
    room.left -= key.length + 1;
    kept.push([clip(key, LONGEST_LINE), clipJson(value, room)]);
  }
  return kept;
}
