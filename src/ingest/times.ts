import { type DateOrder, readTime } from "../text/time.ts";
import { DAY, timeOnClock } from "../text/time-zone.ts";
import type { Cell } from "./cells.ts";

const COMPACT_DATE = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:T?(\d\d)(\d\d)(\d\d)?(Z?))?$/;
/** What programs write. Up to the 28th, `Date.parse` cannot mistake one, and it is ten times quicker. */
const PLAIN_ISO =
  /^20\d\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?Z$/;
const WORKBOOK_EPOCH = Date.UTC(1899, 11, 30);

export function timeOf(cell: Cell, order?: DateOrder, zone?: string): number | undefined {
  if (typeof cell !== "string" && typeof cell !== "number") return undefined;
  if (typeof cell === "string" && PLAIN_ISO.test(cell)) return Date.parse(cell);
  const text = String(cell).replaceAll('"', "").trim();
  const compact = COMPACT_DATE.test(text)
    ? readTime(
        text.replace(
          COMPACT_DATE,
          (_, y, m, d, h = 0, min = 0, s = 0, utc = "") => `${y}-${m}-${d} ${h}:${min}:${s}${utc}`,
        ),
        order,
        zone,
      )
    : undefined;
  return (
    compact ?? (/^\d+(?:\.\d+)?$/.test(text) ? timeOfNumber(Number(text), zone) : readTime(text, order, zone))
  );
}

/** The size tells the unit: days in a workbook, then seconds, milli-, micro- and nanoseconds since 1970. */
function timeOfNumber(number: number, zone: string | undefined): number {
  if (number > 30_000 && number < 80_000) return timeOnClock(Math.round(WORKBOOK_EPOCH + number * DAY), zone);
  if (number < 1e11) return number * 1000;
  if (number < 1e14) return number;
  return number < 1e17 ? number / 1e3 : number / 1e6;
}

/** A date such as 13/01/2026 can be read only one way, and the rest of its column follows it. */
export function provenDateOrder(times: Cell[]): DateOrder | undefined {
  const readable = (order: DateOrder): number =>
    times.filter((time) => timeOf(time, order) !== undefined).length;
  const either = times.filter(
    (time) => (timeOf(time, "day first") ?? timeOf(time, "month first")) !== undefined,
  );
  const fitting = (["day first", "month first"] as const).filter(
    (order) => readable(order) === either.length,
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}
