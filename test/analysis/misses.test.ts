import { expect, test } from "vitest";
import { estimateAccuracy } from "../../src/analysis/calibration/misses.ts";
import { drawOrder, stratify } from "../../src/analysis/calibration/strata.ts";
import { coverageIn } from "../support/simulated-misses.ts";

const stratum = (rows: number, labelled: number, breaking: number) => ({ rows, labelled, breaking });

test("each label stands for the rows of its stratum", () => {
  const { precision, recall, missed } = estimateAccuracy(stratum(50, 20, 16), [
    stratum(40, 20, 10),
    stratum(900, 45, 1),
  ]);
  expect([precision.value, missed.value, recall.value]).toEqual([0.8, 40, 0.5]);
});

test("a sample that shows no miss does not prove that there is none", () => {
  const { recall, missed } = estimateAccuracy(stratum(10, 10, 10), [stratum(1000, 30, 0)]);
  expect(missed).toEqual({ value: 0, low: 0, high: expect.closeTo(115, -2) });
  expect(recall.low).toBeLessThan(0.15);
});

test("no figure is given for rows of which none is labelled", () => {
  expect(estimateAccuracy(stratum(10, 4, 4), [stratum(30, 5, 1), stratum(900, 0, 0)])).toMatchObject({
    precision: { value: 1 },
    recall: null,
    missed: null,
  });
  expect(estimateAccuracy(stratum(0, 0, 0), [stratum(90, 9, 1)])).toMatchObject({
    precision: null,
    recall: { value: 0 },
  });
});

test.each([0, 1, 2, 17, 500])(
  "the strata of %i rows hold each once, and a larger sample holds a smaller",
  (rows) => {
    const log = Array.from({ length: rows }, (_, at) => ({
      rowId: `r${at}`,
      failed: at % 9 === 1,
      resemblance: at % 7,
    }));
    const strata = stratify(log);
    expect(strata.flat().sort((a, b) => a - b)).toEqual(log.map((_, at) => at));
    expect(drawOrder(log, strata, "seed", 40).slice(0, 15)).toEqual(drawOrder(log, strata, "seed", 15));
  },
);

test.each([
  { rows: 600, caught: 90, falseAlarms: 25, missed: 70, alike: 0.5, labels: 60 },
  { rows: 1000, caught: 2, falseAlarms: 1, missed: 10, alike: 0.8, labels: 60 },
  { rows: 1000, caught: 8, falseAlarms: 2, missed: 6, alike: 0, labels: 100 },
])("nine intervals in ten hold the truth, in %j", (world) => {
  for (const share of Object.values(coverageIn(world, 60))) expect(share).toBeGreaterThanOrEqual(0.9);
});
