/** A figure's failures among its trials, with the sums over conversations that tell how much these cluster. */
export interface Sums {
  fails: number;
  trials: number;
  failsSquared: number;
  failsByTrials: number;
  trialsSquared: number;
}

export function noSums(): Sums {
  return { fails: 0, trials: 0, failsSquared: 0, failsByTrials: 0, trialsSquared: 0 };
}

export function addConversation(sums: Sums, fails: number, trials: number): void {
  sums.fails += fails;
  sums.trials += trials;
  sums.failsSquared += fails * fails;
  sums.failsByTrials += fails * trials;
  sums.trialsSquared += trials * trials;
}

export function pooled(all: Sums[]): Sums {
  const total = noSums();
  for (const sums of all) for (const key of Object.keys(total) as (keyof Sums)[]) total[key] += sums[key];
  return total;
}

/**
 * The two-sided p-value for two periods failing at one rate, or null if no trial differs from the others.
 * Turns of a conversation fail together, so the counts are first divided by their design effect (Rao and
 * Scott). `compare` deals conversations at random instead, which would take minutes for a year of days.
 */
export function pValueOf(before: Sums, after: Sums): number | null {
  const both = pooled([before, after]);
  const rate = both.fails / both.trials;
  if (!(rate > 0 && rate < 1)) return null;
  const scatter = both.failsSquared - 2 * rate * both.failsByTrials + rate ** 2 * both.trialsSquared;
  const designEffect = Math.max(1, scatter / (both.trials * rate * (1 - rate)));
  const effective = (count: number): number => Math.round(count / designEffect);
  return fisherExact(
    effective(after.fails),
    effective(after.trials),
    effective(both.fails),
    effective(both.trials),
  );
}

/** Twice the smaller tail of the chance that `drawn` of `trials` hold `seen` of the `fails`. */
export function fisherExact(seen: number, drawn: number, fails: number, trials: number): number {
  const mean = (drawn * fails) / trials;
  const reach = 8 * Math.sqrt(mean * (1 - drawn / trials) * (1 - fails / trials)) + 8;
  const first = Math.max(0, drawn + fails - trials, Math.floor(mean - reach));
  const last = Math.min(drawn, fails, Math.ceil(mean + reach));
  let [total, below, above, weight] = [0, 0, 0, 1];
  for (let count = first; count <= last; count++) {
    total += weight;
    if (count <= seen) below += weight;
    if (count >= seen) above += weight;
    weight *= ((fails - count) * (drawn - count)) / ((count + 1) * (trials - fails - drawn + count + 1));
  }
  return Math.min(1, (2 * Math.min(below, above)) / total);
}
