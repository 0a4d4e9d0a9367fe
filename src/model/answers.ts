import type { Wording } from "./message.ts";
import type { Clause, Intent } from "./ruleset.ts";
import type { SplitTurn } from "./split-turn.ts";

/** What the engine would still ask a model about a row. It never asks by itself. */
export type Asks =
  | {
      kind: "intent";
      intents: Pick<Intent, "id" | "title" | "means">[];
      /** It is asked of these earlier turns, whose intents decide whether a conversation rule applies. */
      earlier?: SplitTurn[];
    }
  | { kind: "clauses"; clauses: Clause[] };

/** No usable answer: NOT_RUN when nothing was asked, NEEDS_REVIEW when the judge failed or was unsure. */
export interface Unanswered {
  status: "NOT_RUN" | "NEEDS_REVIEW";
  cause: string;
  reason: Wording;
}

/** PASS means that the clause was kept: with `never`, that its statement is false. */
export interface Decided {
  status: "PASS" | "FAIL" | "NOT_APPLICABLE";
  reason: string;
  quote: string;
}

export type ClauseAnswer = Decided | Unanswered;

/** A null intent means that none matches. `labelled` says that a person chose, not the judge. */
export type IntentAnswer =
  { status: "CHOSEN"; intent: string | null; reason: string; labelled?: true } | Unanswered;

/** What a model or a person has said of one row so far. */
export interface Answers {
  intent?: IntentAnswer;
  /** Those of the conversation's earlier turns, by the turn's number. */
  earlierIntents?: ReadonlyMap<number, IntentAnswer>;
  /** Keyed by the very clause objects that were asked. */
  clauses?: ReadonlyMap<Clause, ClauseAnswer>;
  /** People's decisions by rule ID, which stand in for the judge's. */
  labels?: ReadonlyMap<string, "PASS" | "FAIL">;
  /** By rule ID, the owner's reason to accept that rule's failure on this row. */
  waivers?: ReadonlyMap<string, string>;
}

/** The causes of review that asking again would not change. They leave a run complete. */
export const FINAL_CAUSES = ["ambiguous", "part_cut", "split_vote"] as const;
