import { statusOf } from "../diff/flip.ts";
import type { Proportion } from "../statistics.ts";
import { holm, testUnits, type Unit } from "./chance.ts";
import type { Measure, RunResults } from "./run-results.ts";

/** The most often that two runs of one and the same agent may show any change as real. */
const FALSE_ALARMS = 0.05;

export interface RateChange {
  /** Rows that passed, among those that count. */
  before: Proportion;
  after: Proportion;
  /** Corrected for the number of rates tested. Null where a run has no row that counts, or no row differs. */
  p: number | null;
  /** `untested`: one of the runs has no row that counts. */
  change: "worse" | "better" | "chance" | "untested";
  /** The rate rests on so few conversations that no change in it could count as more than chance. */
  tooFew: boolean;
}

export interface Rates {
  passRate: RateChange;
  rules: ({ rule: string } & RateChange)[];
  /** How many rates the p-values are corrected for. */
  tested: number;
}

/** For a conversation of the later run, the one of the earlier that it replays. */
export type Replays = ReadonlyMap<number, number>;

/** The pass rate and each rule's compliance in two runs, and which of them moved by more than chance. */
export function compareRates(
  before: RunResults,
  after: RunResults,
  replays: Replays,
  rules: string[],
): Rates {
  const replayed = new Set(replays.values());
  const measures: Measure[] = [({ outcome }) => outcome === "PASS", ...rules.map(keeps)];
  const rates = measures.map((measure) => {
    const [inBefore, inAfter] = [before.measured(measure), after.measured(measure)];
    function* units(): Generator<Unit> {
      for (let at = 0; at < after.conversations; at++)
        yield { before: inBefore(replays.get(at) ?? -1), after: inAfter(at) };
      for (let at = 0; at < before.conversations; at++)
        if (!replayed.has(at)) yield { before: inBefore(at), after: inAfter(-1) };
    }
    const [was, is] = [totalOf(inBefore, before.conversations), totalOf(inAfter, after.conversations)];
    // A rule that no row broke in either run cannot raise an alarm, so the others need not pay for it.
    const hits = was.hits + is.hits;
    const isTestable = was.total > 0 && is.total > 0 && hits > 0 && hits < was.total + is.total;
    return { was, is, evidence: isTestable ? testUnits(units()) : null };
  });

  const tested = rates.flatMap(({ evidence }) => evidence ?? []);
  const corrected = holm(tested.map(({ p }) => p));
  const [passRate, ...ofRules] = rates.map(({ was, is, evidence }): RateChange => {
    const p = evidence && (corrected[tested.indexOf(evidence)] as number);
    const direction = Math.sign(is.hits / is.total - was.hits / was.total);
    const isReal = p !== null && p <= FALSE_ALARMS && direction === evidence?.direction;
    const change = isReal ? (direction > 0 ? "better" : "worse") : "chance";
    const tooFew = !isReal && evidence !== null && evidence.least * tested.length > FALSE_ALARMS;
    return { before: was, after: is, p, change: was.total > 0 && is.total > 0 ? change : "untested", tooFew };
  });
  return {
    passRate: passRate as RateChange,
    rules: ofRules.map((rate, at) => ({ rule: rules[at] as string, ...rate })),
    tested: tested.length,
  };
}

function keeps(rule: string): Measure {
  return (result) => {
    const status = statusOf(result, rule);
    return status === "PASS" || status === "FAIL" ? status === "PASS" : null;
  };
}

function totalOf(measured: (conversation: number) => Proportion, conversations: number): Proportion {
  const all = { hits: 0, total: 0 };
  for (let at = 0; at < conversations; at++) {
    const { hits, total } = measured(at);
    all.hits += hits;
    all.total += total;
  }
  return all;
}
