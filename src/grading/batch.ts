import type { GradedRow } from "../model/split-turn.ts";

export interface Batch {
  /** A plain row's split has nothing for the summary. */
  rows: (GradedRow & { plain?: boolean })[];
  /** The verdicts as JSON lines, if another thread has written them. */
  jsonl?: string;
}
