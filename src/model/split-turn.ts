import type { ParsedOutput } from "./output.ts";
import type { Row } from "./row.ts";
import type { Verdict } from "./verdict.ts";

export interface SplitRow {
  row: Row;
  output: ParsedOutput;
  /** What made `output`. The row's steps are split with it, if a rule reads them. */
  splitter?: ((row: Row) => ParsedOutput) | undefined;
  /** What rules have read of it, so that it is not folded again for each later turn that looks back. */
  items?: Map<string, unknown> | undefined;
}

/** A turn with its answer and those before it split, as the rules and the judge see it. */
export interface SplitTurn extends SplitRow {
  /** Oldest first. */
  earlier: SplitRow[];
  position: number;
  last: boolean | null;
  /** A conversation rule is looking at it, so places are named by the number of their turn. */
  asWhole?: true;
}

export interface GradedRow {
  turn: SplitTurn;
  verdict: Verdict;
}

/** Whether there may be calls that the row does not list. */
export function mayHideCalls({ row, output }: SplitRow): boolean {
  return output.calls === null || row.unread?.includes("calls") === true;
}

/** Whether the conversation has turns that lie further back than rules can see. */
export function hasLostTurns({ position, earlier }: SplitTurn): boolean {
  return position - 1 > earlier.length;
}
