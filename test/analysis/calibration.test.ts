import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  agreementOf,
  cellOf,
  correctedPassRate,
  emptyConfusion,
} from "../../src/analysis/calibration/agreement.ts";
import { betaSampler } from "../../src/analysis/calibration/beta.ts";
import { createCalibrationTally } from "../../src/analysis/calibration/tally.ts";

const NONE = { pass: 0, fail: 0 };

test("the figures of a table worked out by hand", () => {
  const { balancedAccuracy, f1, kappa } = agreementOf({
    bothFail: 20,
    missed: 5,
    falseAlarm: 10,
    bothPass: 15,
  });
  expect(balancedAccuracy.value).toBeCloseTo((20 / 25 + 15 / 25) / 2);
  expect(f1.value).toBeCloseTo(40 / 55);
  // 70% agree, where 50% would by chance. The large-sample interval is 0.15 to 0.65.
  expect(kappa).toEqual({
    value: expect.closeTo(0.4),
    low: expect.closeTo(0.15, 1),
    high: expect.closeTo(0.63, 1),
  });
});

test("a judge that passes everything scores as chance does, however often it is right", () => {
  const { balancedAccuracy, f1, kappa } = agreementOf({
    bothFail: 0,
    missed: 5,
    falseAlarm: 0,
    bothPass: 95,
  });
  expect([balancedAccuracy.value, f1.value, kappa.value]).toEqual([0.5, 0, 0]);
});

test("no figure is made up where people failed nothing, and a few perfect labels prove little", () => {
  expect(agreementOf({ ...emptyConfusion(), bothPass: 50 })).toEqual({
    balancedAccuracy: null,
    f1: null,
    kappa: null,
    precision: null,
    recall: null,
  });
  expect(agreementOf({ ...emptyConfusion(), bothPass: 5, bothFail: 2 }).kappa.low).toBeLessThan(0.5);
});

test("the corrected pass rate weighs each of the judge's verdicts by its share of the run", () => {
  const table = { bothPass: 72, missed: 8, falseAlarm: 10, bothFail: 10 };
  expect(correctedPassRate(table, { pass: 900, fail: 100 }, NONE).value).toBeCloseTo(0.9 * 0.9 + 0.1 * 0.5);
  expect(correctedPassRate(table, { pass: 900, fail: 100 }, { pass: 0, fail: 1000 }).value).toBeCloseTo(0.43);
  expect(correctedPassRate(table, { pass: 80, fail: 20 }, NONE)).toEqual({
    value: 0.82,
    low: 0.82,
    high: 0.82,
  });
  expect(correctedPassRate({ ...emptyConfusion(), bothPass: 9 }, { pass: 90, fail: 10 }, NONE)).toBeNull();
});

test("beta draws have the mean and variance of their distribution", () => {
  const beta = betaSampler();
  const draws = Array.from({ length: 50_000 }, () => beta(0.5, 3.5));
  const mean = (numbers) => numbers.reduce((total, number) => total + number) / numbers.length;
  expect(mean(draws)).toBeCloseTo(0.125, 2);
  expect(mean(draws.map((draw) => (draw - 0.125) ** 2))).toBeCloseTo(1.75 / 80, 2);
});

test("about 95 in 100 intervals hold the truth", () => {
  // Of 100 rows, 20 fail; the judge catches 16 of those, and wrongly fails 8 of the others.
  const kindOf = (lot) => cellOf(lot < 16 || lot >= 92 ? "FAIL" : "PASS", lot < 20 ? "FAIL" : "PASS");
  const truth = {
    precision: 16 / 24,
    recall: 0.8,
    balancedAccuracy: 0.85,
    f1: 32 / 44,
    kappa: (0.88 - 0.656) / (1 - 0.656),
    corrected: 0.8,
  };
  const lots = fc.array(fc.noBias(fc.integer({ min: 0, max: 99 })), { minLength: 100, maxLength: 100 });
  const held = { precision: 0, recall: 0, balancedAccuracy: 0, f1: 0, kappa: 0, corrected: 0 };
  for (const sample of fc.sample(lots, { seed: 1, numRuns: 200 })) {
    const table = emptyConfusion();
    for (const lot of sample) table[kindOf(lot)]++;
    const figures = {
      ...agreementOf(table),
      corrected: correctedPassRate(table, { pass: 76_000, fail: 24_000 }, NONE),
    };
    for (const [name, { low, high }] of Object.entries(figures))
      held[name] += low <= truth[name] && truth[name] <= high;
  }
  for (const count of Object.values(held))
    expect(count / 200).toSatisfy((share) => share >= 0.91 && share <= 0.99);
});

describe("trust", () => {
  function calibrated(table, { random = true, unlabelled = 100 } = {}) {
    const tally = createCalibrationTally([{ id: "KIND", title: null }]);
    const add = (count, status, label) => {
      const verdict = {
        rowId: "1",
        rules: { KIND: status },
        findings: [{ rule: "KIND", by: "judge", status }],
      };
      for (let added = 0; added < count; added++)
        tally.add(verdict, "", label && new Map([["KIND", { label, random }]]));
    };
    add(table[0], "PASS", "PASS");
    add(table[1], "PASS", "FAIL");
    add(table[2], "FAIL", "PASS");
    add(table[3], "FAIL", "FAIL");
    add(unlabelled, "PASS");
    return tally.rules()[0];
  }

  test.each([
    [[76, 1, 2, 21], "trusted"],
    [[50, 15, 25, 10], "not_trusted"],
    [[30, 3, 3, 10], "needs_labels"],
    [[300, 0, 0, 9], "needs_labels"],
    [[0, 3, 3, 0], "needs_labels"],
  ])("in the table %j is %s", (table, trust) => {
    expect(calibrated(table).trust).toBe(trust);
  });

  test("rests on no label that was picked by hand, unless every row was", () => {
    expect(calibrated([76, 1, 2, 21], { random: false })).toMatchObject({
      trust: "needs_labels",
      kappa: null,
      correctedPassRate: null,
      otherLabels: { bothPass: 76 },
      disagreements: { length: 3 },
    });
    expect(calibrated([76, 1, 2, 21], { random: false, unlabelled: 0 }).trust).toBe("trusted");
  });
});
