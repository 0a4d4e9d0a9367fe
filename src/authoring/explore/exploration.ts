import type { Language } from "../../model/language.ts";
import type { Evidence } from "../../model/verdict.ts";

/** A row as `explore` shows it. Long texts are cut. */
export interface ShownRow {
  rowId: string;
  query: string;
  answer: string;
  /** What was noticed in it. */
  evidence?: Evidence;
}

/** Some rows that have something in common. */
export interface RowGroup {
  name: string;
  size: number;
  rowIds: string[];
  /** Some of the rows, the most typical first. */
  examples: ShownRow[];
  /** With a ruleset: how many of the rows its intents and rules deal with. */
  touched?: number;
}

export interface LogTopic extends RowGroup {
  /** Null where no phrase sets the topic apart. */
  intent: OfferedIntent | null;
}

export interface OfferedIntent {
  text: string;
  /** The share of the topic's different questions that it finds. */
  recall: number;
  /** The share of the questions that it finds which belong to the topic. */
  precision: number;
}

export type ObservationKind =
  | "canned"
  | "refusal"
  | "apology"
  | "speaksAsModel"
  | "promise"
  | "money"
  | "dose"
  | "medicine"
  | "link"
  | "privateData"
  | "noAnswer"
  | "cutOff"
  | "thinkingShown"
  | "answerRepeated"
  | "asksAgain"
  | "asksForPerson"
  | "complaint"
  | "toolFails"
  | "endsBadly";

/** Something that the agent keeps saying, or that is odd. */
export interface Observation extends RowGroup {
  kind: ObservationKind;
  /** The commonest words, amounts or tools that were noticed, with their numbers of rows. */
  commonest: { text: string; rows: number }[];
  /** A rule about it, ready for a rule file. */
  rule: string;
}

/** What is in a log. */
export interface Exploration {
  language: Language;
  rows: number;
  /** Largest first, as are the lists below. */
  topics: LogTopic[];
  /** The rows whose questions are like no others. */
  withoutTopic: string[];
  sayings: Observation[];
  oddities: Observation[];
}

/** Whether a ruleset was given, and deals with less than half of the group. */
export function isUntouched({ touched, size }: RowGroup): boolean {
  return touched !== undefined && 2 * touched < size;
}

/** A typical question to show under a topic's name, which may itself be one. */
export function typicalQuestion({ name, examples }: Pick<RowGroup, "name" | "examples">): string {
  return examples[name.startsWith("“") ? 1 : 0]?.query ?? "";
}
