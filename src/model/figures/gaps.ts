import type { Reasoned } from "../message.ts";

/** What a run could not decide. */
export interface Gaps {
  /** The most rows first. */
  unjudged: Unjudged[];
  /** The most rows first. */
  blindSpots: BlindSpot[];
}

export interface Gap {
  rows: number;
  rules: { id: string; rows: number }[];
}

/** Rows with rules that were left open for one cause. The reason is that of the first such finding. */
export interface Unjudged extends Gap, Reasoned {
  status: "NOT_RUN" | "NEEDS_REVIEW";
  cause: string;
}

/** Something that the log does not show, and the rules that could have been decided with it. */
export interface BlindSpot extends Gap {
  missing: string;
  /** Its name, where it is a column. */
  column?: string;
}
