import type { Interval } from "./compliance.ts";

export interface Estimate extends Interval {
  value: number;
}

/** How far a rule's verdicts can be believed. A figure is null where the labels do not define it. */
export interface Accuracy {
  /** The share of the rows that it failed which do break it. */
  precision: Estimate | null;
  /** The share of the rows that break it which it failed. */
  recall: Estimate | null;
  /** How many rows break it and were not failed. */
  missed: Estimate | null;
}

/** The accuracy of a rule of checks, from the labels on a weighted sample. */
export interface Measurement extends Accuracy {
  /** How many rows the sample was drawn from. `missed` is among these. */
  rows: number;
  labels: number;
  /** How many of the labels a model gave. */
  modelLabels: number;
  /** The figures are those of an earlier form of the rule. */
  ruleChanged: boolean;
}
