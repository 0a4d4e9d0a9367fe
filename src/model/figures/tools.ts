import type { Json } from "../json.ts";

/** `of` is 0 where the log does not allow the figure. */
export interface Share {
  right: number;
  of: number;
}

export interface ThreeFigures {
  /** Rows that called just the expected tools, each as often as expected. For one tool: the rows that expected or called it. */
  selection: Share;
  /** Calls to the right tool whose arguments were all as expected. */
  parameters: Share;
  /** Calls that parse and fit their schema. */
  validity: Share;
}

/** Null stands for no call. */
export interface Confusion {
  expected: string | null;
  called: string | null;
  count: number;
}

export interface ToolFigures extends ThreeFigures {
  calls: number;
  /** The part of `selection` where no call should be made. */
  noCall: Share;
  /** The most called first. */
  byTool: (ThreeFigures & { tool: string; calls: number })[];
  /** The most frequent first. */
  confusions: Confusion[];
  unexercised: Unexercised;
}

/** What no row asks for: by its expected calls where it has them, else by the calls that it made. */
export interface Unexercised {
  tools: string[];
  /** Of the tools that are exercised. */
  enumValues: { tool: string; parameter: string; values: Json[] }[];
  /** Rows have expected calls, but in none is it right to make no call. */
  noCallRows: boolean;
}
