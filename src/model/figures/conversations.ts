import type { Interval } from "./compliance.ts";

/** A number of conversations, which is an estimate once there are too many to remember. */
export interface ConversationCount {
  count: number;
  exact: boolean;
}

/** How the conversations fared. A row that stands alone counts as one. */
export interface CleanConversations {
  /** Every row passes. */
  clean: number;
  /** Some row fails. */
  failing: number;
  /** No row fails, but some row is undecided. */
  undecided: number;
  /** The share that is clean. */
  rate: number;
  interval: Interval | null;
}
