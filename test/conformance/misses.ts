// How often calibrate's 95% intervals hold the truth, on synthetic logs with common and with rare breaches.
// Usage: npx tsx test/conformance/misses.ts [TRIALS]
import { coverageIn } from "../support/simulated-misses.ts";

const trials = Number(process.argv[2] ?? 400);
const LOGS = [
  { rows: 1300, caught: 200, falseAlarms: 50, missed: 150 },
  { rows: 1300, caught: 40, falseAlarms: 2, missed: 60 },
  { rows: 1300, caught: 2, falseAlarms: 0, missed: 14 },
  { rows: 1300, caught: 30, falseAlarms: 30, missed: 0 },
  { rows: 4000, caught: 20, falseAlarms: 5, missed: 10 },
  { rows: 4000, caught: 100, falseAlarms: 4, missed: 330 },
  { rows: 300, caught: 30, falseAlarms: 8, missed: 20 },
];

console.table(
  LOGS.flatMap((log) =>
    [0, 0.8].flatMap((alike) =>
      [40, 150].map((labels) => {
        const { precision, recall, missed } = coverageIn({ ...log, alike, labels }, trials);
        return { ...log, alike, labels, holdsPrecision: precision, holdsRecall: recall, holdsMissed: missed };
      }),
    ),
  ),
);
