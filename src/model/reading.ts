export type DecimalSign = "." | ",";

/** The settings that say how the values in a log are read. */
export interface Reading {
  /** The default is the point. */
  decimalSign?: DecimalSign | undefined;
  /** Words by which the owner's own tools report a failure. */
  errorResults?: string[] | undefined;
}
