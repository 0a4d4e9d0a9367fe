import { estimateAccuracy } from "../../src/analysis/calibration/misses.ts";
import { drawOrder, stratify } from "../../src/analysis/calibration/strata.ts";

export interface World {
  rows: number;
  /** Failed rows that break the rule, and failed rows that do not. */
  caught: number;
  falseAlarms: number;
  missed: number;
  /** The share of the missed rows that look like the failures. The rest look like any row. */
  alike: number;
  labels: number;
}

/** How often, in so many draws from one synthetic log, each interval holds the truth. */
export function coverageIn({ rows, caught, falseAlarms, missed, alike, labels }: World, trials: number) {
  const failed = caught + falseAlarms;
  const log = Array.from({ length: rows }, (_, at) => {
    const miss = at - failed;
    const look = (at * 0.618_033_988_75) % 1;
    return {
      rowId: `r${at}`,
      failed: at < failed,
      breaks: at < caught || (miss >= 0 && miss < missed),
      resemblance: miss >= 0 && miss < alike * missed ? 1 - 0.3 * look ** 3 : look,
    };
  });
  const strata = stratify(log);
  const truth = { precision: caught / failed, recall: caught / (caught + missed), missed };
  const held = { precision: 0, recall: 0, missed: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const picks = drawOrder(log, strata, `trial ${trial}`, labels);
    const [first, ...others] = strata.map((members, at) => {
      const drawn = picks.filter(({ stratum }) => stratum === at);
      const breaking = drawn.filter(({ index }) => log[index].breaks).length;
      return { rows: members.length, labelled: drawn.length, breaking };
    });
    // A figure that is withheld claims nothing.
    for (const [name, figure] of Object.entries(estimateAccuracy(first, others)))
      if (!figure || (figure.low <= truth[name] && truth[name] <= figure.high)) held[name]++;
  }
  return { precision: held.precision / trials, recall: held.recall / trials, missed: held.missed / trials };
}
