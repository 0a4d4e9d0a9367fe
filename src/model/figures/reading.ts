import type { Wording } from "../message.ts";

export interface LogRead {
  name: string;
  /** The kind of file, then the shape of its records if they are not plain rows: `JSONL, Dify`. */
  format: string;
  /** The parts of `format` as data. Runs of the first release have none. */
  formatMessages?: Wording[];
  /** The header that each field was taken from. */
  columns: Record<string, string>;
  rows: number;
  /** Set once the log has been read to its end. */
  signs?: Signs;
}

/** What would show that a log was misread. */
export interface Signs {
  /** Rows in which the agent neither said nor called anything, and no error was logged. */
  emptyAnswers: number;
  /** Rows whose answer is still a model's messages or parts, as JSON. */
  jsonAnswers: number;
  hasChinese: boolean;
  /** Its encoding was guessed, or characters were lost in decoding it. */
  mayBeGarbled: boolean;
}

export interface Problem {
  file: string;
  line: number;
  message: string;
  /** `message` as data. Runs of the first release have none. */
  wording?: Wording;
}

/** Filled while the logs are read. */
export interface ReadReport {
  logs: LogRead[];
  headers: string[];
  /** The zone of the report's days. Runs of the first release have none, and are in UTC. */
  timezone?: string;
  /** The names in the rows' `otherColumns`. */
  otherColumns?: string[];
  unreadable: number;
  /** The first of the unreadable rows. */
  problems: Problem[];
  /** Last user messages that nothing follows. */
  ungraded: number;
  warnings: string[];
  /** `warnings` as data. Runs of the first release have none. */
  warningMessages?: Wording[];
}
