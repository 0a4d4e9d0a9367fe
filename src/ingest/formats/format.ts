import type { Message, Wording } from "../../model/message.ts";
import type { Row } from "../../model/row.ts";
import type { Cell } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import type { Field } from "../fields.ts";

/** What was said in one turn. */
export type Exchange = Pick<
  Row,
  | "query"
  | "answer"
  | "closingQuery"
  | "messageStarts"
  | "system"
  | "thinking"
  | "questions"
  | "calls"
  | "steps"
  | "unread"
  | "truncated"
  | "error"
>;

/** What a format makes of a record. Whatever it leaves out is taken from the record's usual columns. */
export interface Reading {
  record: LogRecord;
  turns: Exchange[];
  /** A finished row in place of `turns`, where Rubric itself wrote the record. */
  row?: Row;
  /** The turns are a whole conversation, and are numbered `ID#1`, `ID#2` and so on. */
  numbered?: true;
  /** So many turns open the conversation and were given by earlier records. The numbers go on from there. */
  skipped?: number;
  /** Turns that the record only repeats. */
  before?: Exchange[];
  /** It ends with a user message that nothing follows. */
  unanswered?: boolean;
  id?: Cell;
  session?: Cell;
  time?: Cell;
  tools?: Cell;
  /** The time of each turn, where the record's own does not hold for all. */
  times?: Cell[];
  /** What the owner should know about how the record was read. */
  warning?: Message;
  /** Why this record cannot be read, when others of its group can. */
  problem?: Message;
}

export interface Format {
  /** Empty for plain rows. */
  name: Wording;
  recognises: (record: LogRecord) => boolean;
  /** Fields whose usual headers mean something else in this format. */
  ignores?: Field[];
  /** For formats that spread a turn over several records: those with the same key are read together. */
  groupBy?: (record: LogRecord) => string;
  read: (record: LogRecord, group: LogRecord[]) => Reading[];
}
