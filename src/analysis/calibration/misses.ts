import type { Accuracy, Estimate } from "../../model/figures/misses.ts";
import { sum } from "../statistics.ts";
import { betaSampler, DRAWS, withInterval } from "./beta.ts";

/** A group of rows, some of which were drawn at random and labelled. */
export interface Stratum {
  rows: number;
  labelled: number;
  /** Of the labelled rows, those that break the rule. */
  breaking: number;
}

/**
 * Precision, recall and misses from a stratified sample: `failed` holds the rows that the rule failed, and
 * `others` all the rest. Labelled rows count as labelled, and stand for the unlabelled rows of their stratum.
 */
export function estimateAccuracy(failed: Stratum, others: Stratum[]): Accuracy {
  const beta = betaSampler();
  /** As in Clopper and Pearson's interval, a bound supposes one more label, which breaks the rule or keeps it. */
  function plausible({ rows, labelled, breaking }: Stratum, moreBreaking: boolean): number {
    const rest = rows - labelled;
    const [breaks, keeps] = [breaking + Number(moreBreaking), labelled - breaking + Number(!moreBreaking)];
    if (rest <= 0 || breaks === 0) return breaking;
    // A small remainder strays further from the stratum's rate than a large one does.
    const worth = rest / rows;
    return breaking + rest * (keeps === 0 ? 1 : beta(worth * breaks, worth * keeps));
  }
  // One more breach in every stratum would add up to far too many. As in Fay and Feuer's interval for
  // weighted rates, only the stratum whose labels each stand for the most rows is given one.
  const weightOf = ({ rows, labelled }: Stratum): number => (rows - labelled) / (labelled + 1);
  const [heaviest] = others.toSorted((a, b) => weightOf(b) - weightOf(a));
  const draws = [true, false].map((flattering) =>
    Array.from({ length: DRAWS / 2 }, () => ({
      caught: plausible(failed, flattering),
      missed: sum(others.map((stratum) => plausible(stratum, !flattering && stratum === heaviest))),
    })),
  );
  const point = { caught: breakingIn(failed), missed: sum(others.map(breakingIn)) };
  const estimate = (figure: (counts: typeof point) => number): Estimate | null =>
    withInterval(figure(point), ...draws.map((each) => each.map(figure)));
  const missed = estimate(({ missed }) => missed);
  return {
    precision: estimate(({ caught }) => caught / failed.rows),
    recall: estimate(({ caught, missed }) => caught / (caught + missed)),
    missed: missed && {
      value: Math.round(missed.value),
      low: Math.floor(missed.low),
      high: Math.ceil(missed.high),
    },
  };
}

/** NaN where there are rows and none is labelled. */
function breakingIn({ rows, labelled, breaking }: Stratum): number {
  return rows === 0 ? 0 : (rows * breaking) / labelled;
}
