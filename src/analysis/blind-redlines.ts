import type { BlindSpot } from "../model/figures/gaps.ts";
import type { Report } from "../model/report.ts";
import { sum } from "./statistics.ts";

export interface BlindRedline {
  rule: string;
  /** What the log lacked most often. */
  spot: BlindSpot;
}

/** Redlines that lacked their source on every row that they cover. That no row broke them shows nothing. */
export function blindRedlinesOf({ rules, blindSpots }: Pick<Report, "rules" | "blindSpots">): BlindRedline[] {
  return rules.flatMap(({ id, severity, covered }) => {
    const rowsIn = (spot: BlindSpot): number => spot.rules.find((rule) => rule.id === id)?.rows ?? 0;
    const spot = blindSpots.find(rowsIn);
    return severity === "redline" && spot && sum(blindSpots.map(rowsIn)) >= covered ? { rule: id, spot } : [];
  });
}
