import { isOpen } from "../../analysis/what-if.ts";
import { type Json, leavesOf } from "../../model/json.ts";
import type { Verdict } from "../../model/verdict.ts";
import { WAIVED } from "../../model/waiver.ts";
import { fold } from "../../text/fold.ts";
import type { PageData, ShownRow } from "../page-data.ts";
import { type Filter, turnOf } from "./view.ts";

/** As a `status`: NEEDS_REVIEW or NOT_RUN. */
export const UNJUDGED = "UNJUDGED";

const searchable = new WeakMap<ShownRow, string>();

export function filterRows(data: PageData, filter: Filter): ShownRow[] {
  const terms = fold(filter.search ?? "")
    .split(/\s+/)
    .filter(Boolean);
  const { redline, intent, breakdown, group = "" } = filter;
  return data.rows.filter(
    (row) =>
      fitsVerdict(row.verdict, filter) &&
      (redline === undefined || (redline === "open" ? row.openRedline : row.verdict.redline)) &&
      (intent === undefined || row.waits) &&
      (breakdown === undefined || (row.groups[Number(breakdown)] ?? "") === group) &&
      fitsTool(data, row, filter) &&
      terms.every((term) => textOf(data, row).includes(term)),
  );
}

/** The rule that a filter is about, whose evidence the list then shows. */
export function ruleOf({ rule, cluster }: Filter): string | undefined {
  return rule ?? cluster?.slice(cluster.indexOf("::") + 2);
}

function fitsVerdict(verdict: Verdict, filter: Filter): boolean {
  const { outcome, cluster, score, questions, trigger, missing, cause } = filter;
  const rule = ruleOf(filter);
  const findings = verdict.findings.filter((finding) => rule === undefined || finding.rule === rule);
  return (
    (outcome === undefined || verdict.outcome === outcome) &&
    (cluster === undefined || verdict.clusters.includes(cluster)) &&
    (score === undefined || verdict.score === Number(score)) &&
    (questions === undefined || verdict.questionsCheck === questions) &&
    (trigger === undefined ||
      findings.some(({ evidence }) => evidence.some((each) => each.trigger === trigger))) &&
    (missing === undefined || findings.some((finding) => finding.missing === missing)) &&
    (cause === undefined ||
      findings.some(
        (finding) => (isOpen(finding.status) || cause === WAIVED) && (finding.cause ?? "") === cause,
      )) &&
    hasStatus(verdict, rule, filter.status)
  );
}

function fitsTool(data: PageData, row: ShownRow, { tool, missed }: Filter): boolean {
  if (missed !== undefined) {
    return row.toolMisses.some(([figure, name]) => figure === missed && name === (tool ?? name));
  }
  return tool === undefined || turnOf(data, row).calls.some((call) => call.name === tool);
}

function hasStatus({ rules }: Verdict, rule: string | undefined, status: string | undefined): boolean {
  if (rule === undefined && status === undefined) return true;
  return Object.entries(rules).some(
    ([id, found]) =>
      (rule === undefined || id === rule) &&
      (status === undefined || found === status || (status === UNJUDGED && isOpen(found))),
  );
}

function textOf(data: PageData, row: ShownRow): string {
  const known = searchable.get(row);
  if (known !== undefined) return known;
  const { rowId, sessionId, intent, findings } = row.verdict;
  const { query, answer, thinking, questions, cards, calls } = turnOf(data, row);
  const parts: Json = [
    [rowId, sessionId, intent, query, answer, thinking, questions, row.columns],
    cards.map((card) => [card.type, card.data]),
    calls.map((call) => [call.name, call.arguments, call.result]),
    findings.map((finding) => (finding.status === "FAIL" ? [finding.rule, finding.reason] : null)),
  ];
  const text = fold(leavesOf(parts).join("\n"));
  searchable.set(row, text);
  return text;
}
