import type { Row } from "../../model/row.ts";
import { isOpen, type Result, statusOf } from "../diff/flip.ts";

/** The gravest first. */
export const CASE_RESULTS = [
  "broke",
  "stillFailing",
  "agentFailed",
  "undecided",
  "fixed",
  "stillPassing",
] as const;

export type CaseResult = (typeof CASE_RESULTS)[number];

/** What became of each case: its row's ID, and the rules that put it in its group. */
export type CaseResults = Record<CaseResult, { rowId: string; rules: string[] }[]>;

export function noCaseResults(): CaseResults {
  return { broke: [], stillFailing: [], agentFailed: [], undecided: [], fixed: [], stillPassing: [] };
}

/** A case is fixed only if it now fails no rule, and none that it failed awaits a judge or its intent. */
export function resultOfCase(row: Row, before: Result, after: Result): [CaseResult, rules: string[]] {
  if (row.agentFailure !== undefined) return ["agentFailed", []];
  const failed = ({ rules }: Result): string[] => Object.keys(rules).filter((id) => rules[id] === "FAIL");
  const [was, is] = [failed(before), failed(after)];
  const isNew = is.filter((id) => !was.includes(id));
  if (isNew.length > 0) return ["broke", isNew];
  if (is.length > 0) return ["stillFailing", is];
  const open = was.filter((id) => {
    const status = statusOf(after, id);
    return isOpen(status) || (status === null && after.outcome === "UNDECIDED");
  });
  if (open.length > 0 || (was.length === 0 && after.outcome === "UNDECIDED")) return ["undecided", open];
  return was.length > 0 ? ["fixed", was] : ["stillPassing", []];
}
