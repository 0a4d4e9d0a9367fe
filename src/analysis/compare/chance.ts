import { scatter } from "../conversations.ts";
import { type Proportion, sum } from "../statistics.ts";

/** One conversation's failures among its rows. One that was replayed has both sides; any other, one. */
export interface Unit {
  before: Proportion;
  after: Proportion;
}

export interface Evidence {
  /** Two-sided. */
  p: number;
  /** 1 if the later run has more hits than chance would give it, -1 if fewer. */
  direction: number;
  /** The p-value that the runs would give if every conversation had gone the same way. None can be smaller. */
  least: number;
}

/** So many conversations that would each move the later run's excess by this much. */
interface Lot {
  value: number;
  count: number;
  /** Of each being dealt to the later run. */
  chance: number;
}

const MOST_DEALS = 100_000;
/** Once so many deals are as extreme as the runs, the p-value is known well enough (Besag and Clifford). */
const ENOUGH_AS_EXTREME = 400;
/** Deals within half a row of the runs count as ties. */
const TIE = 0.499;

/**
 * A randomisation test of whether two runs differ in a rate. Turns of a conversation fail together, so whole
 * conversations are dealt again: a replayed one swaps its sides or not, and any other falls to either run.
 */
export function testUnits(units: Iterable<Unit>): Evidence {
  const [paired, alone] = [new Map<string, [Unit, number]>(), new Map<string, [Unit, number]>()];
  for (const unit of units) {
    const { before, after } = unit;
    if (before.total + after.total === 0) continue;
    const kinds = before.total > 0 && after.total > 0 ? paired : alone;
    const key = `${before.hits} ${before.total} ${after.hits} ${after.total}`;
    kinds.set(key, [unit, (kinds.get(key)?.[1] ?? 0) + 1]);
  }
  const parts = [lotsOf([...paired.values()], true), lotsOf([...alone.values()], false)];
  const excess = sum(parts.map((part) => part.excess));
  const direction = Math.sign(excess);
  const least = leastP([...paired.values()], [...alone.values()]);
  if (Math.abs(excess) <= TIE) return { p: 1, direction, least };

  const random = seededRandom();
  const draws = parts.flatMap(({ lots }) => lots).map((lot) => drawer(lot, random));
  let [deals, asExtreme] = [1, 1];
  for (; deals < MOST_DEALS && asExtreme < ENOUGH_AS_EXTREME; deals++) {
    let dealt = 0;
    for (const draw of draws) dealt += draw();
    if (dealt * direction >= Math.abs(excess) - TIE) asExtreme++;
  }
  return { p: Math.min(1, (2 * asExtreme) / deals), direction, least };
}

/** Twice the chance of the one deal that leaves every conversation where it is. */
function leastP(paired: [Unit, number][], alone: [Unit, number][]): number {
  const countOf = (kinds: [Unit, number][]): number => sum(kinds.map(([, count]) => count));
  const [all, later] = [countOf(alone), countOf(alone.filter(([{ after }]) => after.total > 0))];
  const share = all === 0 ? 0 : later / all;
  return Math.min(1, 2 * 0.5 ** countOf(paired) * share ** later * (1 - share) ** (all - later));
}

/** Holm's correction: each p-value as it counts among so many tests. */
export function holm(values: number[]): number[] {
  const adjusted = [...values];
  let least = 0;
  for (const [rank, [index, p]] of [...values.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    least = Math.max(least, Math.min(1, p * (values.length - rank)));
    adjusted[index] = least;
  }
  return adjusted;
}

/** `excess` is the later run's hits beyond its share, were both runs at their joint rate. */
function lotsOf(kinds: [Unit, number][], arePaired: boolean): { lots: Lot[]; excess: number } {
  const total = (read: (unit: Unit) => number): number =>
    sum(kinds.map(([unit, count]) => read(unit) * count));
  const rate =
    total(({ before, after }) => before.hits + after.hits) /
    total(({ before, after }) => before.total + after.total);
  const chance = arePaired ? 0.5 : total(({ after }) => Number(after.total > 0)) / total(() => 1);
  const beyond = ({ hits, total }: Proportion): number => hits - rate * total;
  const movedBy = ({ before, after }: Unit): number =>
    beyond(after) + (arePaired ? -beyond(before) : beyond(before));
  return {
    lots: kinds
      .map(([unit, count]) => ({ value: movedBy(unit), count, chance }))
      .filter(({ value }) => value !== 0 && chance > 0 && chance < 1),
    excess: total((unit) => movedBy(unit) * (Number(unit.after.total > 0) - chance)),
  };
}

/** Draws a lot's part of the excess from its binomial distribution, in a time that hardly grows with its count. */
function drawer({ value, count, chance }: Lot, random: () => number): () => number {
  const mean = count * chance;
  const reach = 8 * Math.sqrt(mean * (1 - chance)) + 8;
  const [first, last] = [Math.max(0, Math.floor(mean - reach)), Math.min(count, Math.ceil(mean + reach))];
  const cumulative: number[] = [];
  let total = 0;
  for (let drawn = first, weight = 1; drawn <= last; drawn++) {
    total += weight;
    cumulative.push(total);
    weight *= ((count - drawn) / (drawn + 1)) * (chance / (1 - chance));
  }
  return () => {
    const target = random() * total;
    let [low, high] = [0, cumulative.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((cumulative[middle] as number) > target) high = middle;
      else low = middle + 1;
    }
    return value * (first + low - mean);
  };
}

/** The same two runs always give the same p-values. */
function seededRandom(): () => number {
  let state = 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scatter(state) / 2 ** 30;
  };
}
