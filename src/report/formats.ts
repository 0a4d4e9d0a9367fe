import type { Report } from "../model/report.ts";
import { renderJunit } from "./junit.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderTerminal, type TerminalOptions } from "./terminal.ts";

/** The forms that need only the summary. */
export const SUMMARY_FORMATS = ["text", "json", "junit", "markdown"] as const;

export type SummaryFormat = (typeof SUMMARY_FORMATS)[number];

export function renderReport(report: Report, format: SummaryFormat, options: TerminalOptions): string {
  switch (format) {
    case "text":
      return renderTerminal(report, options);
    case "json":
      return `${JSON.stringify(report, null, 2)}\n`;
    case "junit":
      return renderJunit(report, options.language);
    case "markdown":
      return renderMarkdown(report, options.language);
  }
}
