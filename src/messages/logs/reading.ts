import type { LogRead, ReadReport } from "../../model/figures/reading.ts";
import type { Language } from "../../model/language.ts";
import { say } from "../say.ts";
import { logKinds } from "./files.ts";

/** The kind of a log's file and the format of its records. */
export function formatIn({ format, formatMessages }: LogRead, language: Language): string {
  return formatMessages ? say(logKinds.all({ parts: formatMessages }), language) : format;
}

/** The warnings about the logs, then why rows were skipped, each with its place. */
export function readingNotesIn(read: ReadReport, language: Language): string[] {
  return [
    ...(read.warningMessages ?? read.warnings).map((warning) => say(warning, language)),
    ...read.problems.map(
      ({ file, line, message, wording }) => `${file}:${line}: ${say(wording ?? message, language)}`,
    ),
  ];
}
