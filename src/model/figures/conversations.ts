/** A number of conversations, which is an estimate once there are too many to remember. */
export interface ConversationCount {
  count: number;
  exact: boolean;
}
