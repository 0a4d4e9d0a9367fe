import type { Json, JsonObject } from "./json.ts";
import type { Call } from "./output.ts";

/** A value at any depth of the arguments may be `{"$any": […], "$optional": true}`. */
export interface ExpectedCall {
  name: string;
  arguments: JsonObject;
}

/** One message of the agent within a turn. */
export interface Step {
  /** As written, so it may hold thinking, cards and calls. */
  text: string;
  /** Indexes into the turn's calls. */
  calls: number[];
}

/** A part of a turn that a log can hold in a shape that no reader knows. */
export type RowSide = "query" | "answer" | "calls";

/** Dify's parent id for "the message before this one, whichever that is". */
export const NIL_ID = "00000000-0000-0000-0000-000000000000";

/** One turn of a log, whatever its format. What the log does not show is absent. */
export interface Row {
  rowId: string;
  /** Null for a row that stands alone. */
  sessionId: string | null;
  /** The row that this one follows, in a log where answers can be regenerated. Null if it names none. */
  parentId?: string | null;
  query: string;
  /** The raw answer. */
  answer: string;
  /** Where each message begins in `answer`, if the turn had several. */
  messageStarts?: number[];
  /** What the user said after this answer, where the log ends with a message that nothing follows. */
  closingQuery?: string;
  referenceOutput: string | null;
  /** Milliseconds since 1970. */
  time?: number;
  /** The `timezone` setting: the zone of the row's day, and of its times that name none. UTC if absent. */
  timezone?: string;
  /** The `columns.decimal_sign` setting. Without it, a table with `;` between its cells may use either sign. */
  decimalSign?: "." | "," | "either";
  intent?: string;
  system?: string;
  /** Thinking that the log holds in a field of its own, which is no leak. */
  thinking?: string;
  /** Suggested questions that the log holds apart from the answer. */
  questions?: string[];
  calls?: Call[];
  /** Absent where the log does not keep the agent's messages apart. */
  steps?: Step[];
  /** The sides that were read only in part, so that what they seem to lack may be there. */
  unread?: RowSide[];
  expectedCalls?: ExpectedCall[];
  /** This row's tool definitions, as the log wrote them. */
  tools?: Json;
  truncated?: true;
  error?: true;
  /** Earlier turns that this row's own record repeats, as a trace's input does. They are not graded. */
  before?: Row[];
  /** On a row that was taken out of its conversation, as a case or a sampled row is. `before` is then its history. */
  excerpt?: Pick<Turn, "position" | "last">;
  /** No turn follows it, yet its conversation ends elsewhere: the answer was regenerated. */
  superseded?: true;
  /** On a conversation's last row, if a rule reads the whole: changes when anything else that was said in it does. */
  conversationHash?: string;
  /** On a case: the tools of the ruleset that graded it, for `replay` to offer where the row has none. */
  rulesetTools?: Json;
  /** On a replayed case: why the agent gave no answer. */
  agentFailure?: string;
  /** The columns that the run asked for, under the names that it asked by. */
  columns: JsonObject;
  /** The rest of the log's columns, where the run is stored and so may be exported. */
  otherColumns?: JsonObject;
}

/** A row in its place in a conversation. */
export interface Turn {
  row: Row;
  /** The turns before it, oldest first, as far back as the run needs. */
  earlier: Row[];
  /** Counted from 1. */
  position: number;
  /** Null while the conversation may go on. */
  last: boolean | null;
}

export function turnAlone(row: Row): Turn {
  return { row, earlier: [], position: 1, last: true };
}
