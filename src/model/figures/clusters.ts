import type { Reasoned } from "../message.ts";
import type { Severity } from "../ruleset.ts";
import type { Evidence } from "../verdict.ts";
import type { ConversationCount } from "./conversations.ts";

/** A finding in brief: the words at fault where they speak for themselves, else just the reason. */
export interface Gist extends Reasoned {
  evidence: Omit<Evidence, "trigger"> | null;
}

/** A term, card type or tool that set a rule off, and in how many rows. */
export interface Pattern {
  trigger: string;
  count: number;
}

export interface ClusterExample extends Gist {
  rowId: string;
  sessionId: string | null;
  query: string;
}

/** The rows that failed one rule, within one intent if the rule has `for`. */
export interface Cluster {
  key: string;
  count: number;
  rule: string;
  title: string | null;
  intent: string | null;
  severity: Severity;
  conversations: ConversationCount;
  /** Failing rows that would no longer fail if this alone were fixed. */
  wouldClear: number;
  /** Those of them that would be sure to pass: no undecided rule could still fail them. */
  wouldPass: number;
  advice: string | null;
  /** The most frequent first. */
  patterns: Pattern[];
  examples: ClusterExample[];
}
