/** Exit statuses other than 0, which means done, even if rows failed. */
export const EXIT = {
  /** A gate, `check`, `test` or `fmt --check` found something. */
  found: 1,
  couldNotRun: 2,
  /** Finished, but with unreadable rows, failed judge calls or a spent budget. */
  incomplete: 3,
} as const;
