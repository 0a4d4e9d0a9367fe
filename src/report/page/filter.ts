import { findingOf } from "../../analysis/evidence.ts";
import { hasTrait, traitOfKey, traitsOf } from "../../analysis/traits.ts";
import { isOpen } from "../../analysis/what-if.ts";
import type { Verdict } from "../../model/verdict.ts";
import { WAIVED } from "../../model/waiver.ts";
import type { PageData, ShownRow } from "../page-data.ts";
import type { ShownCall } from "../shown-turn.ts";
import { searchRows } from "./search.ts";
import { type Filter, turnOf } from "./view.ts";

/** As a `status`: NEEDS_REVIEW or NOT_RUN. */
export const UNJUDGED = "UNJUDGED";

export function filterRows(data: PageData, filter: Filter): ShownRow[] {
  const { redline, intent, breakdown, group = "", flipped } = filter;
  const rows = data.rows.filter(
    (row) =>
      fitsVerdict(row.verdict, filter) &&
      (redline === undefined || (redline === "open" ? row.openRedline : row.verdict.redline)) &&
      (intent === undefined || row.waits) &&
      (breakdown === undefined || (row.groups[Number(breakdown)] ?? "") === group) &&
      (flipped === undefined || data.flipped?.[row.index] !== undefined) &&
      fitsTool(data, row, filter) &&
      fitsTrait(data, row, filter),
  );
  return searchRows(data, rows, filter.search);
}

/** The calls of some rows that a filter is about. */
export function callsIn(data: PageData, rows: ShownRow[], { tool, errors }: Filter): ShownCall[] {
  return rows
    .flatMap((row) => turnOf(data, row).calls)
    .filter(({ name, failed }) => name === (tool ?? name) && (errors === undefined || failed));
}

/** The rule that a filter is about, whose evidence the list then shows. */
export function ruleOf({ rule, cluster }: Filter): string | undefined {
  return rule ?? cluster?.slice(cluster.indexOf("::") + 2);
}

/** The same for one row. Among flipped rows, it is the rule that flipped that row. */
export function ruleInView(data: PageData, filter: Filter, { index }: ShownRow): string | undefined {
  return ruleOf(filter) ?? ((filter.flipped && data.flipped?.[index]) || undefined);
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

function fitsTool(data: PageData, row: ShownRow, filter: Filter): boolean {
  const { tool, missed, errors } = filter;
  if (missed !== undefined) {
    return row.toolMisses.some(([figure, name]) => figure === missed && name === (tool ?? name));
  }
  return (tool ?? errors) === undefined || callsIn(data, [row], filter).length > 0;
}

function fitsTrait(data: PageData, row: ShownRow, filter: Filter): boolean {
  if (filter.trait === undefined) return true;
  const { query, calls } = turnOf(data, row);
  return hasTrait(
    traitsOf(query, calls, findingOf(row.verdict, ruleOf(filter) ?? "")),
    traitOfKey(filter.trait),
  );
}

function hasStatus({ rules }: Verdict, rule: string | undefined, status: string | undefined): boolean {
  if (rule === undefined && status === undefined) return true;
  return Object.entries(rules).some(
    ([id, found]) =>
      (rule === undefined || id === rule) &&
      (status === undefined || found === status || (status === UNJUDGED && isOpen(found))),
  );
}
