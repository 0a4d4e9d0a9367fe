import type { Scoring } from "../ruleset.ts";
import type { Outcome, Verdict } from "../verdict.ts";
import type { Breakdown } from "./breakdowns.ts";
import type { Cluster } from "./clusters.ts";
import type { Compliance } from "./compliance.ts";
import type { CleanConversations, ConversationCount } from "./conversations.ts";
import type { Gaps } from "./gaps.ts";
import type { ToolFigures } from "./tools.ts";

/** The figures of a run. They cover every row, and are plain JSON data. */
export interface Summary extends Compliance, Gaps {
  rows: number;
  conversations: ConversationCount;
  /**
   * Null where conversations were graded only in part, as in a sample of rows or a file of cases.
   * Runs of the first release have none.
   */
  cleanConversations?: CleanConversations | null;
  /** Only the rules that `init` writes were run, so the pass rate says little about the agent. */
  starter?: true;
  outcomes: Record<Outcome, number>;
  /** Rows that broke at least one redline. */
  redlines: number;
  /** Other rows on which a redline rule is undecided, or waits for the intent. */
  openRedlines: number;
  /** Rows on which rules wait, because their intent needs a judge that was absent or unsure. */
  openIntents: number;
  scoring: Scoring;
  /** The highest first. */
  scores: ScoreCount[];
  /** The most serious first. */
  clusters: Cluster[];
  questionsCheck: Record<Verdict["questionsCheck"], number>;
  intents: { id: string; title: string | null }[];
  breakdowns: Breakdown[];
  tools: ToolFigures | null;
}

export interface ScoreCount {
  score: number;
  final: number;
  /** Rows whose score could still fall. */
  open: number;
}
