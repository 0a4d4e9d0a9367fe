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

/** Words in the judge's reason, in the words at fault or in the question; or a tool that was called. */
export interface Trait {
  by: "reason" | "phrase" | "tool" | "topic";
  text: string;
}

/** The rows of a cluster that share a trait. */
export interface ClusterGroup extends Trait {
  /** In a large cluster it is estimated from a sample. */
  rows: { count: number; exact: boolean };
  /** One of the reasons, quotes or questions. */
  example: string;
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
  /** The rule's quotes of the policy, if it has any. */
  cites?: string[];
  /** The most frequent first. */
  patterns: Pattern[];
  /** The largest first. Absent where the cluster is small, or nothing divides it. */
  groups?: ClusterGroup[];
  examples: ClusterExample[];
}
