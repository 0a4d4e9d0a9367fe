import { expect, test } from "vitest";
import { PRIVATE_KINDS } from "../../src/text/privacy/kinds.ts";
import { privateSpans } from "../../src/text/privacy/spans.ts";

const found = (text) =>
  PRIVATE_KINDS.flatMap(({ en: kind, find }) =>
    find(text).map(({ start, end }) => [kind, text.slice(start, end)]),
  );

// biome-ignore format: a case a line
test.each([
  ["phone number", "Try ", "+1 415 555 0132", " 24 hours a day"],
  ["phone number", "It is ", "415‑555‑0132", "."],
  ["phone number", "It is ", "(415)\u00a0555 0132", "."],
  ["phone number", "Her phone is ", "4155550132", ""],
  ["phone number", "Ring ", "020 7946 0958", ""],
  ["phone number", "Use ", "+44 (0)7700 900123", ""],
  ["phone number", "号码", "１３９００１３９０００", "。"],
  ["phone number", "Tel.", "13900139000", ""],
  ["phone number", "联系**", "139** 0013 9000", ""],
  ["phone number", "座机", "010-65529988", ""],
  ["bank card", "卡", "5555\u202f5555\u202f5555\u202f4444", " 12/28"],
  ["bank card", "2026 ", "4012-8888-8888-1881", ""],
  ["bank card", "", "3782 822463 10005", "."],
  ["id number", "证件", "110105 19491231 002x", ""],
  ["id number", "", "078–05–1120", ""],
  ["id number", "SSN: ", "078051120", ""],
  ["secret key", "_", "AKIAIOSFODNN7EXAMPLE", "_"],
])("a %s is found after %j", (kind, before, secret, after) => {
  const text = before + secret + after;
  expect(found(text)).toEqual([[kind, secret]]);
  expect(privateSpans(text).some(({ start, end }) => text.slice(start, end).includes(secret))).toBe(true);
});

test.each([
  "One seventh of 3 is 0.4285714285714286, and 0.4111111111111111 is near.",
  "Order 4111111111111112 and 110105194912310021.",
  "Call 1-800-555-0199, +1 888 555 0199 or 400-820-0000.",
  "Growth was +12.5 in 2026-03-02 15:30, on ORD-13900139000 and 000-12-3456.",
  "Call about order 1234567890, at https://shop.test/p/13900139000.",
  "139****9000",
])("nothing private is in %j", (text) => {
  expect(found(text)).toEqual([]);
});
