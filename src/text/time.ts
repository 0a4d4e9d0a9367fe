import { timeOnClock } from "./time-zone.ts";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

// Other abbreviations are left out because many name several zones, as CST does.
const ZONE = String.raw`(?<utc>z|utc|gmt)?(?:(?<sign>[+-])(?<zoneHour>\d{1,2})(?::?(?<zoneMinute>\d\d))?)?`;
const CLOCK = String.raw`(?<before>上午|下午)? ?(?<hour>\d{1,2})[:时点](?<minute>\d\d?)(?:[:分](?<second>\d\d?)(?:[.,](?<fraction>\d+))?)?[分秒]? ?(?<after>[ap]m)?`;
const WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";

const SPELLINGS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<year>\d{4}) ?年 ?(?<month>\d\d?) ?月 ?(?<day>\d\d?) ?[日号]`,
  String.raw`(?<first>\d\d?)[-/.](?<next>\d\d?)[-/.](?<year>\d{4})`,
  String.raw`${WEEKDAY}(?<day>\d\d?)(?:st|nd|rd|th)?[ -](?<name>[a-z]{3,9})\.?,?[ -](?<year>\d{4})`,
  String.raw`${WEEKDAY}(?<name>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})`,
].map((date) => new RegExp(`^${date}(?:(?:t|,? (?:at )?|(?<=[日号]))${CLOCK} ?${ZONE})?$`, "i"));

export type DateOrder = "day first" | "month first";

type Parts = Record<string, string | undefined>;

/**
 * A written date or time, in milliseconds since 1970. Without a zone of its own it is in `zone`, or else UTC.
 * `5/1/2026` could be in January or May, so it is read only when `order` says which.
 */
export function readTime(text: string, order?: DateOrder, zone?: string): number | undefined {
  if (text.length > 64) return undefined;
  const written = text.normalize("NFKC").trim().replace(/\s+/g, " ");
  for (const spelling of SPELLINGS) {
    const parts = spelling.exec(written)?.groups;
    if (!parts) continue;
    const time = dateOf(parts, order) + clockOf(parts);
    if (Number.isNaN(time)) return undefined;
    return parts.utc || parts.sign ? time : timeOnClock(time, zone);
  }
  return undefined;
}

function monthAndDay(parts: Parts, order: DateOrder | undefined): [number, number] {
  const name = parts.name?.toLowerCase();
  if (name) return [MONTHS.findIndex((month) => month.startsWith(name)) + 1, Number(parts.day)];
  if (!parts.first) return [Number(parts.month), Number(parts.day)];
  const [first, next] = [Number(parts.first), Number(parts.next)];
  if (order) return order === "day first" ? [next, first] : [first, next];
  if (first > 12 || first === next) return [next, first];
  return next > 12 ? [first, next] : [Number.NaN, Number.NaN];
}

function dateOf(parts: Parts, order: DateOrder | undefined): number {
  const [month, day] = monthAndDay(parts, order);
  const year = Number(parts.year);
  const date = Date.UTC(year, month - 1, day);
  // 30 February would roll over into March, and the year 26 would mean 1926.
  const exists = year >= 100 && month >= 1 && month <= 12 && day >= 1 && date < Date.UTC(year, month);
  return exists ? date : Number.NaN;
}

function clockOf(parts: Parts): number {
  if (!parts.hour) return 0;
  const half = (parts.before ?? parts.after)?.toLowerCase();
  const afternoon = half === "pm" || half === "下午";
  const written = Number(parts.hour);
  const hour = half && written <= 12 ? (written % 12) + (afternoon ? 12 : 0) : written;
  const [minute, second] = [Number(parts.minute), Number(parts.second ?? 0)];
  const offset = Number(parts.zoneHour ?? 0) * 60 + Number(parts.zoneMinute ?? 0);
  if (hour > 23 || minute > 59 || second > 59 || offset > 18 * 60) return Number.NaN;
  const minutes = hour * 60 + minute - (parts.sign === "-" ? -offset : offset);
  return (minutes * 60 + second) * 1000 + Number((parts.fraction ?? "").padEnd(3, "0").slice(0, 3));
}
