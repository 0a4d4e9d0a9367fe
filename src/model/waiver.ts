/** An owner's decision to accept a rule's failure on one row, or wherever one phrase causes it. Absent cells are empty. */
export interface Waiver {
  rule: string;
  rowId: string;
  phrase: string;
  reason: string;
  /** The last day on which it holds, as `2026-03-31`. */
  until: string;
  /** Of the row's text when the waiver was made. */
  rowFingerprint: string;
}

/** What became of a waiver in one run. */
export interface WaiverUse extends Waiver {
  /** Its file and line. */
  place: string;
  /** `lapsed`: its row's text has changed. */
  state: "used" | "unused" | "expired" | "lapsed";
  /** How many rows it was applied to. */
  rows: number;
}

/** The `cause` of a finding that would be a failure but for a waiver. Its status is NOT_APPLICABLE. */
export const WAIVED = "waived";
