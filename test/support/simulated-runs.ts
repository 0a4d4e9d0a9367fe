import { compareRates } from "../../src/analysis/compare/rates.ts";
import { RunResults } from "../../src/analysis/compare/run-results.ts";
import type { Verdict } from "../../src/model/verdict.ts";

export interface Scenario {
  /** Conversations that both runs replay, and those that only one has. */
  replayed?: number;
  before?: number;
  after?: number;
  /** The share of conversations in which a rule is broken, on most of their turns. */
  rate?: number;
  /** That share for the first rule in the later run. */
  laterRate?: number;
}

const RULES = Array.from({ length: 10 }, (_, at) => `R${at}`);

/** The share of so many seeded pairs of runs in which `compare` calls a change real, and a change for the worse. */
export function alarmRates(
  { replayed = 0, before = 0, after = 0, rate = 0.1, laterRate = rate }: Scenario,
  trials: number,
) {
  let state = 8;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };

  function converse(ledger: RunResults, turns: number, luck: number[], firstRate: number) {
    // Half the time a replay goes the way of its twin, as a hard request stays hard.
    const broken = luck.map(
      (drawn, at) => (random() < 0.5 ? drawn : random()) < (at === 0 ? firstRate : rate),
    );
    const conversation = ledger.conversations;
    for (let turn = 0; turn < turns; turn++) {
      const statuses = broken.map((isBroken) => (isBroken && random() < 0.8 ? "FAIL" : "PASS"));
      const rules = Object.fromEntries(statuses.map((status, at) => [RULES[at], status]));
      ledger.add(
        { outcome: statuses.includes("FAIL") ? "FAIL" : "PASS", score: 0, rules } as Verdict,
        conversation,
      );
    }
  }

  const alarms = { any: 0, worse: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const [earlier, later] = [new RunResults(), new RunResults()];
    for (let at = 0; at < replayed + before + after; at++) {
      const [turns, luck] = [1 + Math.floor(10 * random() ** 2), RULES.map(random)];
      if (at < replayed + before) converse(earlier, turns, luck, rate);
      if (at < replayed || at >= replayed + before) converse(later, turns, luck, laterRate);
    }
    const replays = new Map(Array.from({ length: replayed }, (_, at) => [at, at]));
    const { passRate, rules } = compareRates(earlier, later, replays, RULES);
    const changes = [passRate, ...rules].map(({ change }) => change);
    if (changes.includes("worse")) alarms.worse++;
    if (changes.includes("worse") || changes.includes("better")) alarms.any++;
  }
  return { any: alarms.any / trials, worse: alarms.worse / trials };
}
