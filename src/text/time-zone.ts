export const DAY = 86_400_000;

/** Clocks change only on a quarter of an hour, so one look-up serves that long. */
const QUARTER = 900_000;
const OFFSETS_KEPT = 50_000;

const zones = new Map<string, { format: Intl.DateTimeFormat; offsets: Map<number, number> }>();

/** The usual spelling of an IANA name such as `asia/shanghai`. Undefined if there is no such zone. */
export function zoneNamed(name: string): string | undefined {
  // The runtime also takes abbreviations, and reads CST as Chicago where many mean China.
  if (!/\/|^(?:utc|gmt)$/i.test(name)) return undefined;
  try {
    const known = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
    return known.toLowerCase() === name.toLowerCase() ? known : name;
  } catch {
    return undefined;
  }
}

/** How many milliseconds a zone's clocks are ahead of UTC at this time. No zone means UTC. */
export function offsetAt(time: number, zone: string | undefined): number {
  if (zone === undefined) return 0;
  const known = zones.get(zone) ?? {
    format: new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" }),
    offsets: new Map<number, number>(),
  };
  zones.set(zone, known);
  const quarter = Math.floor(time / QUARTER);
  let offset = known.offsets.get(quarter);
  if (offset === undefined) {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(known.format.format(time)) ?? [];
    offset = (sign === "-" ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes));
    if (known.offsets.size >= OFFSETS_KEPT) known.offsets.clear();
    known.offsets.set(quarter, offset);
  }
  return offset;
}

/**
 * The time at which a zone's clocks show `clock`, which is given as if it were UTC.
 * In an hour that is repeated or skipped, the offset from before the change applies.
 */
export function timeOnClock(clock: number, zone: string | undefined): number {
  if (zone === undefined) return clock;
  const [before, after] = [offsetAt(clock - DAY, zone), offsetAt(clock + DAY, zone)];
  const fits = (offset: number): boolean => offsetAt(clock - offset, zone) === offset;
  return clock - (!fits(before) && fits(after) ? after : before);
}

/** The calendar day of a time in a zone, counted from 1 January 1970. */
export function dayNumber(time: number, zone: string | undefined): number {
  return Math.floor((time + offsetAt(time, zone)) / DAY);
}

/** `2026-03-02 07:30:00+08:00` */
export function writtenTime(time: number, zone: string | undefined): string {
  const offset = offsetAt(time, zone);
  const clock = new Date(time + offset).toISOString().slice(0, 19).replace("T", " ");
  return `${clock}${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;
}
