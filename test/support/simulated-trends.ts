// Synthetic weeks of conversations, to measure how often `trend` marks a shift.
import { addConversation, noSums } from "../../src/analysis/trend/chance.ts";
import { countsOf, markShifts } from "../../src/analysis/trend/shifts.ts";
import { seeded } from "../bench/log.ts";
import { times } from "./graded.ts";

const WEEKS = 5;
const RULES = times(10, (at) => ({ kind: "rule", id: `R${at}` }));
const UNCHANGED = { changes: [], affects: () => false };

/**
 * The share of trials in which the last week shows a shift in any of ten rules. Conversations have 1 to 8 turns,
 * and in half of them all turns fare alike. `lastRate` is the first rule's in the last week.
 */
export function trendAlarmRate({ conversations, rate, lastRate = rate }, trials: number) {
  const random = seeded(conversations);
  function sumsAt(chance) {
    const sums = noSums();
    for (let at = 0; at < conversations; at++) {
      const turns = 1 + Math.floor(random() * 8);
      const fails =
        random() < 0.5
          ? turns * Number(random() < chance)
          : times(turns, random).filter((each) => each < chance).length;
      addConversation(sums, fails, turns);
    }
    return sums;
  }
  function alarms() {
    const steps = times(WEEKS, (week) => {
      const sums = new Map(
        RULES.map((rule, at) => [rule, sumsAt(week === WEEKS - 1 && at === 0 ? lastRate : rate)]),
      );
      const rules = Object.fromEntries([...sums].map(([{ id }, each]) => [id, countsOf(each)]));
      return {
        period: { rules, shifts: [] },
        sumsOf: (rule) => sums.get(rule),
        changed: UNCHANGED,
        mixed: UNCHANGED,
      };
    });
    markShifts(steps, RULES);
    return steps.at(-1).period.shifts.length > 0;
  }
  return times(trials, alarms).filter(Boolean).length / trials;
}
