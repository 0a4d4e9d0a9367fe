import type { Reasoned } from "./message.ts";

export const STATUSES = ["FAIL", "NEEDS_REVIEW", "NOT_RUN", "NOT_APPLICABLE", "PASS"] as const;

/** In the order of precedence among a rule's lines. */
export type Status = (typeof STATUSES)[number];

export type Outcome = "PASS" | "FAIL" | "UNDECIDED";

/** A conversation's outcome, from those of its rows. It is clean if this is PASS. */
export function worstOutcome(outcomes: Outcome[]): Outcome {
  return (["FAIL", "UNDECIDED"] as const).find((outcome) => outcomes.includes(outcome)) ?? "PASS";
}

export interface Evidence {
  /** `query`, `answer`, `cards[0].items[1].url`, `questions[2]`, `calls[0].amount`, `earlier[-1].answer`, … */
  in: string;
  /** For a conversation rule: the number of the turn that `in` lies in, from 1. */
  turn?: number;
  /** Copied from the original text. `…` stands where a sentence is cut short. */
  quote: string;
  /** The words within the quote that decided it. */
  match?: string;
  /** Where the match, or else the quote, lies in the text that `in` names, in UTF-16 units. */
  start?: number;
  end?: number;
  /** Where the match starts in the quote. */
  startInQuote?: number;
  /** Further occurrences in the same text, past those that are quoted. */
  more?: [start: number, end: number][];
  /** The term, card type or tool that set the rule off. A cluster counts its patterns by this. */
  trigger?: string;
}

/** `answer`, for `earlier[-2].answer`. */
export function placeInTurn(place: string): string {
  return place.replace(/^earlier\[-\d+\]\./, "");
}

export interface Finding extends Reasoned {
  rule: string;
  status: Status;
  /** On a failure: the same in every run in which this rule fails on this row, with the same ID and text. */
  key?: string;
  by: "check" | "judge" | "label";
  /** A stable code for why the rule is undecided or does not apply. */
  cause?: string;
  /** What the log would have to show: `column "NAME"`, `reference`, `calls`, `expected calls`, `tools`, `results`. */
  missing?: string;
  /** The column's name, where `missing` is a column. */
  column?: string;
  evidence: Evidence[];
}

export interface Verdict {
  rowId: string;
  sessionId: string | null;
  intent: string | null;
  intentSource: "column" | "when" | "judge" | "label" | "none" | "open";
  /** Why the intent is open, where the judge was asked for it. */
  intentCause?: string;
  outcome: Outcome;
  score: number;
  worstScore: number;
  redline: boolean;
  rules: Readonly<Record<string, Status>>;
  findings: Finding[];
  questionsCheck: "NONE" | "ISSUE" | "UNDECIDED" | "PASS";
  questionsIssues: string[];
  clusters: string[];
}

/** Whether the judge was asked for the intent, and was unsure or failed. A person can then choose it. */
export function intentAwaitsReview({ intentCause }: Verdict): boolean {
  return (
    intentCause !== undefined && !["no_judge", "dry_run", "budget_spent", "interrupted"].includes(intentCause)
  );
}
