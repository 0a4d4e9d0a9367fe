import fc from "fast-check";
import { expect, test } from "vitest";
import { say } from "../../src/messages/say.ts";
import { mismatches } from "../../src/toolcalls/expected.ts";
import { call, shop } from "./support.ts";

const matches = (given, wanted, marks, tools = shop) =>
  mismatches([call("refund", given, null, marks)], [call("refund", wanted)], tools).length === 0;

test.each([
  [{ order_id: "Ａ 1" }, { order_id: "a1" }, true],
  [{ order_id: "A-1" }, { order_id: "A1" }, false],
  [{ reason: "Late" }, { reason: "late" }, false],
  [{ amount: 100.00001 }, { amount: 100 }, true],
  [{ amount: 100.001 }, { amount: 100 }, false],
  [{ amount: 1e-9 }, { amount: 2e-9 }, false],
  [{ amount: "5" }, { amount: 5 }, false],
  [{ lines: [{ count: 20260001 }] }, { lines: [{ count: 20260002 }] }, false],
  [{ amount: 5 }, {}, false],
  [{}, { amount: 5 }, false],
  [{ constructor: 1 }, {}, false],
  [{}, { amount: { $any: [5], $optional: true } }, true],
  [{ amount: 6 }, { amount: { $any: [5], $optional: true } }, false],
  [{ amount: 6 }, { amount: { $optional: true } }, true],
  [{}, { amount: { $any: [5] } }, false],
  [{ lines: [{ count: 2 }] }, { lines: [{ count: { $any: [1, 2] } }] }, true],
  [{ lines: [1, 2] }, { lines: [2, 1] }, false],
])("%j against %j: %s", (given, wanted, verdict) => {
  expect(matches(given, wanted)).toBe(verdict);
});

test("arguments written as text match with or without a schema", () => {
  expect(matches({ amount: "5.0" }, { amount: 5 }, { untyped: true })).toBe(true);
  expect(matches({ amount: "5" }, { amount: 5 }, { untyped: true }, null)).toBe(true);
});

test("names the call and the field of the nearest pairing", () => {
  const refund = (order_id, amount) => call("refund", { order_id, amount });
  const found = mismatches(
    [refund("B", 3), refund("A", 9), call("ping")],
    [refund("A", 1), refund("B", 2)],
    null,
  );
  expect(found.map((each) => [each.call, say(each.message, "en")])).toEqual([
    [0, "amount is 3, where 2 was expected."],
    [1, "amount is 9, where 1 was expected."],
    [2, 'This call to "ping" was not expected.'],
  ]);
});

test("calls match exactly when some order of them does", () => {
  const orders = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
  const value = fc.integer({ min: 1, max: 4 });
  const pair = fc.tuple(value, fc.array(value, { minLength: 1, maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(pair, { maxLength: 5 }), (pairs) => {
      const values = pairs.map(([given]) => given);
      const possible = orders(values).some((order) =>
        order.every((given, at) => pairs[at][1].includes(given)),
      );
      const calls = values.map((a) => call("f", { a }));
      const expected = pairs.map(([, $any]) => call("f", { a: { $any } }));
      expect(mismatches(calls, expected, null).length === 0).toBe(possible);
    }),
    { seed: 5, numRuns: 500 },
  );
});
