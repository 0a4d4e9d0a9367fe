import { RubricError } from "../messages/error.ts";
import type { ReadReport } from "../model/figures/reading.ts";
import type { Warn } from "../model/message.ts";
import { excerpt } from "../text/printable.ts";

/** What the reader of one file has to say. */
export interface Notes {
  unreadable: (line: number, message: string) => void;
  /** Only the first warning on a topic is given. */
  warn: (topic: string, line: number, message: string) => void;
}

/** Thrown by whatever finds that one record makes no sense. The rest of the log is still read. */
export class UnreadableRecord extends Error {}

export class MissingColumnsError extends RubricError {
  readonly headers: string[];

  constructor(message: string, headers: string[]) {
    super(message);
    this.headers = headers;
  }
}

const PROBLEMS_KEPT = 100;

/** Kept beside the report, so that the report itself can be stored and sent as it is. */
const listeners = new WeakMap<ReadReport, (message: string) => void>();

/** `warn` hears of each warning and each of the first problems as it is met. */
export function createReadReport(warn?: Warn): ReadReport {
  const report: ReadReport = {
    logs: [],
    headers: [],
    unreadable: 0,
    problems: [],
    ungraded: 0,
    warnings: [],
  };
  if (warn) listeners.set(report, warn);
  return report;
}

function addWarning(report: ReadReport, message: string): void {
  report.warnings.push(message);
  listeners.get(report)?.(message);
}

export function notesOn(file: string, report: ReadReport): Notes {
  const topics = new Set<string>();
  return {
    unreadable(line, message) {
      if (report.unreadable++ >= PROBLEMS_KEPT) return;
      report.problems.push({ file, line, message });
      listeners.get(report)?.(`${file}:${line}: row skipped. ${message}`);
    },
    warn(topic, line, message) {
      if (topics.has(topic)) return;
      topics.add(topic);
      addWarning(report, `${file}${line > 0 ? `:${line}` : ""}: ${message}`);
    },
  };
}

/** Logged text as a message shows it. */
export function quoted(text: string): string {
  return `"${excerpt(text, 60)}"`;
}
