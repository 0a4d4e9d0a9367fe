import { readable, specific } from "../analysis/evidence.ts";
import { isOpen } from "../analysis/what-if.ts";
import type { Words } from "../messages/report/words.ts";
import type { Evidence, Finding, Verdict } from "../model/verdict.ts";
import { WAIVED } from "../model/waiver.ts";
import { writtenTime } from "../text/time-zone.ts";

/** Excel's cells end at 32,767 characters. */
export const LONGEST_CELL = 32_000;

/** What a spreadsheet shows of a row besides its verdict. */
export interface RowText {
  time: number | null;
  timezone: string | undefined;
  query: string;
  answer: string;
  /** The values of the `--by` columns. */
  columns: (string | null)[];
}

export function rowHead({ label, severity, section }: Words, columns: string[]): string[] {
  // biome-ignore format: in the order of `rowCells`
  return [
    label.row, label.conversation, label.time, label.intent, label.outcome, label.score, label.worstScore,
    severity.redline, label.query, label.answer, label.failedRules, label.reasons, label.evidence,
    label.unjudgedRules, section.questions, ...columns,
  ];
}

export function rowCells(verdict: Verdict, text: RowText, words: Words): (string | number)[] {
  const failed = verdict.findings.filter((finding) => finding.status === "FAIL");
  const waived = verdict.findings.filter((finding) => finding.cause === WAIVED);
  const open = verdict.findings.filter((finding) => isOpen(finding.status));
  const names = (findings: Finding[]): string => findings.map((finding) => finding.rule).join("\n");
  function quoted(evidence: Evidence): string {
    const { field, text } = readable(evidence);
    return field ? words.pair(field, text) : text;
  }
  return [
    verdict.rowId,
    verdict.sessionId ?? "",
    text.time === null ? "" : writtenTime(text.time, text.timezone),
    verdict.intent ?? "",
    words.outcome[verdict.outcome],
    verdict.score,
    verdict.worstScore,
    verdict.redline ? words.severity.redline : "",
    text.query,
    text.answer,
    names(failed),
    [...failed, ...waived].map((finding) => finding.reason).join("\n"),
    [...new Set(failed.flatMap((finding) => specific(finding.evidence).map(quoted)))].join("\n"),
    names(open),
    words.questionsCheck[verdict.questionsCheck],
    ...text.columns.map((value) => value ?? ""),
  ];
}
