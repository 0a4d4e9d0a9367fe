// How often `rubric compare` and `rubric trend` raise an alarm on simulated runs: npx tsx test/bench/compare.ts
import { alarmRates, type Scenario } from "../support/simulated-runs.ts";
import { trendAlarmRate } from "../support/simulated-trends.ts";

const SCENARIOS: [Scenario, trials: number][] = [
  [{ replayed: 100 }, 1000],
  [{ before: 100, after: 100 }, 1000],
  [{ replayed: 50, before: 50, after: 50 }, 1000],
  [{ before: 20, after: 300, rate: 0.01 }, 1000],
  [{ before: 300, after: 20, rate: 0.01 }, 1000],
  [{ replayed: 100, laterRate: 0.3 }, 200],
  [{ before: 100, after: 100, laterRate: 0.3 }, 200],
  [{ replayed: 300, laterRate: 0.2 }, 200],
];

for (const [scenario, trials] of SCENARIOS)
  console.log(JSON.stringify({ ...scenario, trials, ...alarmRates(scenario, trials) }));

for (const [conversations, rate, lastRate] of [
  [100, 0.1, 0.1],
  [300, 0.01, 0.01],
  [300, 0.1, 0.2],
  [1000, 0.1, 0.15],
]) {
  const alarms = trendAlarmRate({ conversations, rate, lastRate }, rate === lastRate ? 1000 : 200);
  console.log(JSON.stringify({ trend: { conversations, rate, lastRate }, alarms }));
}
