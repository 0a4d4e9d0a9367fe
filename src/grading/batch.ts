import type { GradedRow } from "../model/split-turn.ts";

export interface Batch {
  /** A `plain` row has no calls and no new names, so the summary need not split it. */
  rows: (GradedRow & { plain?: boolean })[];
  /** The verdicts as JSON lines, if another thread has written them. */
  jsonl?: string;
}
