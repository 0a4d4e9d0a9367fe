import type { Outcome } from "../verdict.ts";

export type Dimension = { by: "intent" | "day" } | { by: "column"; column: string };

export type Breakdown = Dimension & {
  /** Days in their order; other values with the most rows first. */
  groups: Group[];
  /** The rows of values that came after too many others. */
  rest: GroupFigures | null;
};

export interface GroupFigures {
  rows: number;
  outcomes: Record<Outcome, number>;
  redlines: number;
}

export interface Group extends GroupFigures {
  /** Null for rows without one. */
  value: string | null;
}
