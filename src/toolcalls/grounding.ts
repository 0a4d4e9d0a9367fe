import type { Json } from "../model/json.ts";
import { hasLostTurns, type SplitTurn } from "../model/split-turn.ts";
import { missing, TOO_FAR_BACK, type Truth, type Unknown } from "../model/truth.ts";
import { isBlank } from "../text/fold.ts";
import { readTime } from "../text/time.ts";
import { callHistoryOf } from "./call-history.ts";
import { type PointOfUse, someOriginHolds } from "./origins.ts";
import { type DataRecord, recordsOf } from "./records.ts";
import { type SearchValue, type Source, searchValueOf, sourceOf, type TextOptions } from "./source.ts";

/** A month, a day without its year, or a time of day, which are reworded as freely as a whole date. */
const PART_OF_A_DATE = /^(?:\d{4}[-/年]\d\d?月?|\d\d?月\d\d?[日号]|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)$/i;

const recordSources = new WeakMap<DataRecord, Source>();

/** Whether a value comes from the user's words, the system prompt or an earlier result. */
export function isGrounded(
  value: Json,
  turn: SplitTurn,
  beforeCall?: number,
  options: TextOptions = {},
): Truth {
  const point = { turn, call: beforeCall, options };
  let dateMissed = false;
  for (const record of recordsOf(value)) {
    // The plain items of a list need not have come from one place.
    const ofList = !record.parent && Array.isArray(value);
    for (const values of ofList ? record.values.map((item) => [item]) : [valuesOf(record, value)]) {
      if (heldTogether(values, point)) continue;
      const withoutDates = values.filter((each) => !isDate(each));
      if (!heldTogether(withoutDates, point)) return unseenBefore(turn, beforeCall) ?? false;
      dateMissed = true;
    }
  }
  return dateMissed ? { cause: "date" } : true;
}

function valuesOf(record: DataRecord | undefined, whole: Json): (string | number)[] {
  if (!record || (!record.parent && Array.isArray(whole))) return [];
  return [...record.values, ...valuesOf(record.parent, whole)];
}

function heldTogether(written: (string | number)[], point: PointOfUse): boolean {
  const { options } = point;
  const values = written
    .filter((value) => !isBlank(String(value)))
    .map((value) => searchValueOf(value, options));
  if (values.length <= 1) return values.length === 0 || someOriginHolds(values, point);
  return someOriginHolds(values, point, ({ records }) =>
    records.some((record) => values.every((value) => recordHolds(record, value, options))),
  );
}

function recordHolds(record: DataRecord | undefined, value: SearchValue, options: TextOptions): boolean {
  if (!record) return false;
  if (!recordSources.has(record)) recordSources.set(record, sourceOf(record.values, options));
  return recordSources.get(record)?.holds(value) || recordHolds(record.parent, value, options);
}

function isDate(value: string | number): boolean {
  if (typeof value !== "string") return false;
  const text = value.replace(/[‐-―]/g, "-").trim();
  return (
    (readTime(text, "day first") ?? readTime(text, "month first")) !== undefined || PART_OF_A_DATE.test(text)
  );
}

/** What cannot be seen, and so may have held the value. */
function unseenBefore(turn: SplitTurn, beforeCall: number | undefined): Unknown | undefined {
  if ([...turn.earlier, turn].some(({ output }) => output.calls === null)) return missing("calls");
  if (callHistoryOf(turn).lacksResultBefore(beforeCall)) return missing("results");
  return hasLostTurns(turn) ? TOO_FAR_BACK : undefined;
}
