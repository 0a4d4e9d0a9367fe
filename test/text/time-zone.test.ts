import fc from "fast-check";
import { expect, test } from "vitest";
import { readTime } from "../../src/text/time.ts";
import { writtenTime, zoneNamed } from "../../src/text/time-zone.ts";

test.each([
  ["2026-03-02 07:30", "Asia/Shanghai", "2026-03-01T23:30Z"],
  ["2026-03-02", "America/New_York", "2026-03-02T05:00Z"],
  ["2026-03-02T07:30Z", "Asia/Shanghai", "2026-03-02T07:30Z"],
  ["2026-03-02 07:30 +01:00", "Asia/Shanghai", "2026-03-02T06:30Z"],
  ["2026-03-08 02:30", "America/New_York", "2026-03-08T07:30Z"],
  ["2026-03-08 09:00", "America/New_York", "2026-03-08T13:00Z"],
  ["2026-11-01 01:30", "America/New_York", "2026-11-01T05:30Z"],
])("%s in %s is %s", (text, zone, time) => {
  expect(readTime(text, undefined, zone)).toBe(Date.parse(time));
});

test("a written time reads back in any zone", () => {
  const zones = fc.constantFrom(undefined, "Asia/Kathmandu", "America/St_Johns", "Europe/London");
  fc.assert(
    fc.property(fc.integer({ min: 1e9, max: 2e9 }), zones, zones, (seconds, from, to) => {
      expect(readTime(writtenTime(seconds * 1000, from), undefined, to)).toBe(seconds * 1000);
    }),
    { seed: 15 },
  );
});

test("a zone is an IANA name, and no abbreviation", () => {
  expect(["asia/shanghai", "utc", "CST", "Asia/Beijing"].map(zoneNamed)).toEqual([
    "Asia/Shanghai",
    "UTC",
    undefined,
    undefined,
  ]);
});
