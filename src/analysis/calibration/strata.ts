import { hash } from "node:crypto";
import { sum } from "../statistics.ts";

/** A row as the weighted draw sees it. */
export interface Candidate {
  rowId: string;
  failed: boolean;
  /** How much it looks like the rows that failed. Only the order counts. */
  resemblance: number;
}

export interface Pick {
  /** The row's place among the candidates. */
  index: number;
  stratum: number;
}

/** Each stratum's share of a sample: the failed rows, then the others from most to least like them. */
const SHARES = [0.28, 0.15, 0.15, 0.17, 0.25];
const BANDS = SHARES.length - 1;
const SMALLEST_BAND = 30;

/** The places of the rows in each stratum. The first stratum holds the rows that failed. */
export function stratify(candidates: Candidate[]): number[][] {
  const [failed, others]: [number[], number[]] = [[], []];
  for (const [index, candidate] of candidates.entries()) (candidate.failed ? failed : others).push(index);
  const likeness = (index: number): number => candidates[index]?.resemblance ?? 0;
  if (others.every((index) => likeness(index) === 0)) return [failed, others];

  others.sort((a, b) => likeness(b) - likeness(a));
  // Each band is larger than the last by the same factor, so a row's chance falls with its resemblance.
  const first = Math.min(Math.max(SMALLEST_BAND, failed.length / 2), others.length / 16);
  const ends = Array.from({ length: BANDS }, (_, band) =>
    Math.round(first * (others.length / first) ** (band / (BANDS - 1))),
  );
  return [failed, ...ends.map((end, band) => others.slice(ends[band - 1] ?? 0, end))];
}

/**
 * The first rows of one endless order, in which the strata take turns by their shares and each is shuffled.
 * So a larger sample holds a smaller one, and a file labelled only from the top down is still a fair sample.
 */
export function drawOrder(candidates: Candidate[], strata: number[][], seed: string, count: number): Pick[] {
  const lot = (purpose: string, index: number): number =>
    Number.parseInt(hash("sha1", `${purpose} ${seed} ${candidates[index]?.rowId}`).slice(0, 12), 16) /
    2 ** 48;
  const shares = strata.length === SHARES.length ? SHARES : [SHARES[0], sum(SHARES.slice(1))];
  return strata
    .flatMap((members, stratum) =>
      members
        .map((index) => ({ index, lot: lot("place", index) }))
        .sort((a, b) => a.lot - b.lot)
        .slice(0, count)
        // The turns are uneven, so that a row's place in the file does not give its verdict away.
        .map(({ index }, rank) => ({
          index,
          stratum,
          turn: (rank + lot("turn", index)) / (shares[stratum] ?? 1),
        })),
    )
    .sort((a, b) => a.turn - b.turn)
    .slice(0, count)
    .map(({ index, stratum }) => ({ index, stratum }));
}
