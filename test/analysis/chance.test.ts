import { expect, test } from "vitest";
import { holm, testUnits } from "../../src/analysis/compare/chance.ts";
import { alarmRates } from "../support/simulated-runs.ts";

const units = (count: number, before: [number, number], after: [number, number]) =>
  Array.from({ length: count }, () => ({
    before: { hits: before[0], total: before[1] },
    after: { hits: after[0], total: after[1] },
  }));

/** Within the error of dealing at random. */
function expectNear(p: number, exact: number) {
  expect(p / exact).toBeGreaterThan(0.85);
  expect(p / exact).toBeLessThan(1.15);
}

test("on paired rows that stand alone it is McNemar's exact test", () => {
  const { p, direction } = testUnits([
    ...units(10, [1, 1], [0, 1]),
    ...units(2, [0, 1], [1, 1]),
    ...units(500, [1, 1], [1, 1]),
  ]);
  expectNear(p, (2 * (1 + 12 + 66)) / 2 ** 12);
  expect(direction).toBe(-1);
});

test("a conversation counts once, however many of its turns flip", () => {
  expectNear(testUnits([...units(1, [40, 40], [0, 40]), ...units(100, [1, 1], [1, 1])]).p, 1);
  expectNear(testUnits(units(6, [10, 10], [0, 10])).p, 2 / 2 ** 6);
});

test("on large separate samples it agrees with the test of two proportions", () => {
  const before = [...units(90_000, [1, 1], [0, 0]), ...units(10_000, [0, 1], [0, 0])];
  const after = [...units(89_700, [0, 0], [1, 1]), ...units(10_300, [0, 0], [0, 1])];
  // z = 0.003 / √(0.1015 × 0.8985 × 2 / 100,000) = 2.221
  expectNear(testUnits([...before, ...after]).p, 0.0263);
});

test("Holm's correction", () => {
  expect(holm([0.04, 0.01, 0.03, 0.9]).map((p) => p.toFixed(2))).toEqual(["0.09", "0.04", "0.09", "0.90"]);
});

// A few seeded trials catch a gross fault. `test/bench/compare.ts` measures the rates.
test.each([
  { replayed: 40 },
  { before: 40, after: 40 },
  { replayed: 20, before: 20, after: 20 },
  { before: 8, after: 80, rate: 0.02 },
])("one and the same agent raises an alarm in few comparisons: %j", (scenario) => {
  expect(alarmRates(scenario, 40).any).toBeLessThanOrEqual(0.05);
});

test("a rule that is broken four times as often is found", () => {
  expect(alarmRates({ replayed: 100, laterRate: 0.4 }, 10).worse).toBeGreaterThanOrEqual(0.9);
});
