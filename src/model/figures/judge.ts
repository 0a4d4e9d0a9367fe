import type { Message } from "../message.ts";

/** Why a request gave no usable answer. These are also the `cause` of a finding. */
export type FailureClass =
  | "invalid_json"
  | "invalid_field"
  | "quote_not_found"
  | "cut_off"
  | "empty_reply"
  | "refused"
  | "filtered"
  | "too_long"
  | "bad_request"
  | "rate_limited"
  | "server_error"
  | "timeout"
  | "unreachable"
  | "wrong_key"
  | "unknown_model"
  | "quota_spent";

export type StopCause = FailureClass | "budget_spent";

/** Why something that was to be asked has no answer. */
export type UnansweredCause = StopCause | "dry_run" | "interrupted";

export interface Effort {
  calls: number;
  tokens: number;
}

/** What the judge did in one run. Plain data, with no key in it. */
export interface JudgeUsage {
  model: string;
  /** Requests sent, with every retry. */
  calls: number;
  /** How many of the calls went to the fallback model. */
  fallbackCalls: number;
  /** As the server counts them; estimated where it does not. */
  inputTokens: number;
  outputTokens: number;
  /** Answers that cost nothing: found in the cache, or already being asked for an equal row. */
  cacheHits: number;
  /** In the currency of the prices in the settings; null without them. */
  cost: number | null;
  /** The model's first reply to each call. */
  replies: number;
  /** Those of `replies` in which every answer could be used. */
  validFirstTry: number;
  /** Requests that failed, whether or not a later attempt made up for it. */
  failures: Partial<Record<FailureClass, number>>;
  /** Clauses and intent choices left without an answer by a failure or the budget. AMBIGUOUS is an answer. */
  unanswered: number;
  /** What the server refused and what was sent instead, such as `json_schema → json_object`. */
  stepDowns: string[];
  /** Why the calls ended early. `message` says what to do in the run's language, and `wording` is the same as data. */
  stopped: { cause: StopCause; message: string; wording?: Message } | null;
  /** In a dry run, what the answers that are not cached would take; else null. */
  needed: (Effort & { cost: number | null }) | null;
}
