import type { Interval } from "../model/figures/compliance.ts";

/** So many hits among so many trials. */
export interface Proportion {
  hits: number;
  total: number;
}

const Z = 1.959963984540054;

/**
 * An interval for trials that come in groups, such as the turns of conversations: Wilson's, on the number
 * of independent trials that would vary as much as these groups do (Korn and Graubard's effective size).
 * Where a group pools several conversations, `conversations` says how many there are in all.
 */
export function clusteredInterval(groups: Proportion[], conversations = 0): Interval | null {
  const filled = groups.filter((group) => group.total > 0);
  const total = sum(filled.map((group) => group.total));
  if (total === 0) return null;
  const rate = sum(filled.map((group) => group.hits)) / total;
  // What the trials are worth if each group only ever repeats itself.
  const least = total ** 2 / sum(filled.map((group) => group.total ** 2));
  if (rate === 0 || rate === 1 || filled.length === 1) return wilson(rate, Math.max(least, conversations));

  const freedom = filled.length - 1;
  const scatter = sum(filled.map((group) => (group.hits - rate * group.total) ** 2));
  const variance = ((filled.length / freedom) * scatter) / total ** 2;
  const effective = ((rate * (1 - rate)) / variance) * (Z / studentQuantile(freedom)) ** 2;
  return wilson(rate, Math.min(total, Math.max(least, effective)));
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export function wilson(rate: number, trials: number): Interval {
  const pull = Z ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return { low: rate === 0 ? 0 : centre - reach, high: rate === 1 ? 1 : centre + reach };
}

/** The 97.5th percentile of Student's t. Its series is within 1% from three degrees of freedom. */
function studentQuantile(freedom: number): number {
  if (freedom === 1) return 12.706;
  if (freedom === 2) return 4.303;
  return Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5558 / freedom ** 3;
}
