import { RubricError } from "../messages/error.ts";
import { general } from "../messages/general.ts";
import { logKinds } from "../messages/logs/files.ts";
import { unreadable } from "../messages/logs/records.ts";
import { sameWording, say } from "../messages/say.ts";
import type { LogRead, ReadReport } from "../model/figures/reading.ts";
import type { Language } from "../model/language.ts";
import type { Message, Warn, Wording } from "../model/message.ts";
import { excerpt } from "../text/printable.ts";

/** Where the reader of one file reports what it finds. Line 0 means the whole file. */
export interface Notes {
  unreadable: (line: number, why: Wording) => void;
  /** A file gets one warning for each `key`, which by default is the kind of message. */
  warn: (line: number, warning: Message, key?: string) => void;
}

/** Thrown where one record makes no sense. The rest of the log is still read. */
export class UnreadableRecord extends RubricError {}

export class MissingColumnsError extends RubricError {
  readonly headers: string[];
  /** Naming a query column and an answer column could make the log readable. */
  readonly canPickColumns: boolean;

  constructor(wording: Message, headers: string[], canPickColumns: boolean) {
    super(wording);
    this.headers = headers;
    this.canPickColumns = canPickColumns;
  }
}

const PROBLEMS_KEPT = 100;

/** Kept outside the report, so that the report stays plain data that can be stored and sent. */
const audiences = new WeakMap<ReadReport, { warn?: Warn; language: Language }>();

/**
 * `warn` is called for each warning and each of the first problems as it is found.
 * The report holds each as data, and also worded in `language`.
 */
export function createReadReport(warn?: Warn, language: Language = "en"): ReadReport {
  const report: ReadReport = {
    logs: [],
    headers: [],
    unreadable: 0,
    problems: [],
    ungraded: 0,
    warnings: [],
    warningMessages: [],
  };
  audiences.set(report, { warn, language });
  return report;
}

function worded(wording: Wording, report: ReadReport): string {
  return say(wording, audiences.get(report)?.language ?? "en");
}

export function notesOn(file: string, report: ReadReport): Notes {
  const warned = new Set<string>();
  const at = (line: number, message: Wording): Message =>
    general.at({ place: line > 0 ? `${file}:${line}` : file, message });
  return {
    unreadable(line, why) {
      if (report.unreadable++ >= PROBLEMS_KEPT) return;
      report.problems.push({ file, line, message: worded(why, report), wording: why });
      audiences.get(report)?.warn?.(at(line, unreadable.skipped({ why })));
    },
    warn(line, warning, key = warning.messageId) {
      if (warned.has(key)) return;
      warned.add(key);
      const placed = at(line, warning);
      report.warnings.push(worded(placed, report));
      report.warningMessages?.push(placed);
      audiences.get(report)?.warn?.(placed);
    },
  };
}

/** Adds a kind of file or a format of records to the description of a log, once. */
export function addFormat(log: LogRead, format: Wording, report: ReadReport): void {
  const parts = log.formatMessages ?? [];
  if (format === "" || parts.some((part) => sameWording(part, format))) return;
  log.formatMessages = [...parts, format];
  log.format = worded(logKinds.all({ parts: log.formatMessages }), report);
}

/** Logged text as a message shows it. */
export function quoted(text: string): string {
  return `"${excerpt(text, 60)}"`;
}
