import { LRUCache } from "lru-cache";
import type { Json } from "../model/json.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { isBlank } from "../text/fold.ts";
import { readTime } from "../text/time.ts";
import { type DataRecord, recordsOf } from "./records.ts";
import { callsBefore } from "./results.ts";
import { type Sought, Source, soughtOf } from "./source.ts";

export type Grounding = boolean | { missing: "calls" | "results" } | { cause: "date" };

/** A month, a day without its year, or a time of day, which are reworded as freely as a whole date. */
const PART_OF_A_DATE = /^(?:\d{4}[-/年]\d\d?月?|\d\d?月\d\d?[日号]|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)$/i;

/** A message or a result: as one text, and record by record. */
interface Origin {
  whole: Source;
  records: DataRecord[];
}

/** Keyed by the row or the call that holds it, so that each later turn finds it read already. */
const origins = new WeakMap<object, Origin>();
const systemPrompts = new LRUCache<string, Origin>({ max: 16 });
const recordSources = new WeakMap<DataRecord, Source>();

/** Whether a value comes from the user's words, the system prompt or an earlier result. */
export function isGrounded(value: Json, turn: SplitTurn, beforeCall?: number): Grounding {
  const known = originsBefore(turn, beforeCall);
  let dateMissed = false;
  for (const record of recordsOf(value)) {
    // The plain items of a list need not have come from one place.
    const ofList = !record.parent && Array.isArray(value);
    for (const values of ofList ? record.values.map((item) => [item]) : [valuesOf(record, value)]) {
      if (heldTogether(values, known)) continue;
      if (
        !heldTogether(
          values.filter((each) => !isDate(each)),
          known,
        )
      )
        return unseenBefore(turn, beforeCall) ?? false;
      dateMissed = true;
    }
  }
  return dateMissed ? { cause: "date" } : true;
}

/** All that a value may have been taken from, folded. */
export function sourceTexts(turn: SplitTurn, beforeCall: number): string[] {
  return originsBefore(turn, beforeCall).map(({ whole }) => whole.folded);
}

function valuesOf(record: DataRecord | undefined, whole: Json): (string | number)[] {
  if (!record || (!record.parent && Array.isArray(whole))) return [];
  return [...record.values, ...valuesOf(record.parent, whole)];
}

function heldTogether(values: (string | number)[], known: Origin[]): boolean {
  const sought = values.filter((value) => !isBlank(String(value))).map(soughtOf);
  if (sought.length === 0) return true;
  return known.some(
    ({ whole, records }) =>
      sought.every((each) => whole.holds(each)) &&
      (sought.length === 1 || records.some((record) => sought.every((each) => recordHolds(record, each)))),
  );
}

function recordHolds(record: DataRecord | undefined, sought: Sought): boolean {
  if (!record) return false;
  let source = recordSources.get(record);
  if (!source) {
    source = new Source(record.values.join("\n"));
    recordSources.set(record, source);
  }
  return source.holds(sought) || recordHolds(record.parent, sought);
}

function isDate(value: string | number): boolean {
  if (typeof value !== "string") return false;
  const time = readTime(value, "day first") ?? readTime(value, "month first");
  return time !== undefined || PART_OF_A_DATE.test(value.trim());
}

/** The latest first, since a value mostly comes from the step before. */
function originsBefore(turn: SplitTurn, beforeCall: number | undefined): Origin[] {
  const rows = [...turn.earlier, turn].map(({ row }) => row);
  const prompts = new Set(rows.flatMap((row) => row.system ?? []));
  return [
    ...[...prompts].map((prompt) => originIn(systemPrompts, prompt, prompt)),
    ...rows.map((row) => originIn(origins, row, row.query)),
    ...callsBefore(turn, beforeCall).map((call) => originIn(origins, call, call.result)),
  ].reverse();
}

function originIn<Key>(
  cache: { get(key: Key): Origin | undefined; set(key: Key, origin: Origin): unknown },
  key: Key,
  content: Json,
): Origin {
  let origin = cache.get(key);
  if (!origin) {
    const records = recordsOf(content);
    origin = { records, whole: new Source(records.flatMap(({ values }) => values).join("\n")) };
    cache.set(key, origin);
  }
  return origin;
}

/** What the log does not show, and so may have held the value. */
function unseenBefore(
  turn: SplitTurn,
  beforeCall: number | undefined,
): { missing: "calls" | "results" } | undefined {
  if ([...turn.earlier, turn].some(({ output }) => output.calls === null)) return { missing: "calls" };
  const unanswered = callsBefore(turn, beforeCall).some(
    (call) => call.result === null && !call.broken && !call.failed,
  );
  return unanswered ? { missing: "results" } : undefined;
}
