import type { Finding, Status, Verdict } from "../../model/verdict.ts";
import type { ShownRow } from "../../report/page-data.ts";

/** What an edit changed in a row. Whole verdicts would be megabytes at each keystroke. */
export interface RowPatch extends Pick<ShownRow, "index" | "openRedline" | "waits" | "groups"> {
  fields: Partial<Verdict>;
  /** Null where the rule no longer covers the row. */
  statuses: [rule: string, status: Status | null][];
  /** A number is a place among the row's earlier findings. */
  findings: (Finding | number)[];
}

/** Undefined if nothing changed. `ruleIds` are those of both rulesets. */
export function patchBetween(was: ShownRow, is: ShownRow, ruleIds: string[]): RowPatch | undefined {
  const [before, after] = [was.verdict, is.verdict];
  const fields: Record<string, unknown> = {};
  for (const field of Object.keys(after) as (keyof Verdict)[])
    if (field !== "rules" && field !== "findings" && !isSame(before[field], after[field]))
      fields[field] = after[field];
  const statuses = ruleIds
    .filter((id) => before.rules[id] !== after.rules[id])
    .map((id): RowPatch["statuses"][number] => [
      id,
      Object.hasOwn(after.rules, id) ? (after.rules[id] as Status) : null,
    ]);
  const findings = after.findings.map((finding) => {
    const place = before.findings.findIndex((earlier) => isSameFinding(earlier, finding));
    return place === -1 ? finding : place;
  });
  const { index, openRedline, waits, groups } = is;
  const isUnchanged =
    Object.keys(fields).length + statuses.length === 0 &&
    isSame([...before.findings.keys()], findings) &&
    isSame([was.openRedline, was.waits, ...was.groups], [openRedline, waits, ...groups]);
  return isUnchanged ? undefined : { index, openRedline, waits, groups, fields, statuses, findings };
}

export function patched(row: ShownRow, { fields, statuses, findings, ...own }: RowPatch): ShownRow {
  const { intentCause, ...verdict } = { ...row.verdict, ...fields };
  const rules = { ...verdict.rules };
  for (const [id, status] of statuses) {
    if (status) rules[id] = status;
    else delete rules[id];
  }
  const found = findings.map((each) =>
    typeof each === "number" ? (verdict.findings[each] as Finding) : each,
  );
  // The only field that can go: an intent that is settled has no cause.
  const cause = verdict.intentSource === "open" && { intentCause };
  return { ...row, ...own, verdict: { ...verdict, ...cause, rules, findings: found } };
}

/** A rule that has not changed gives the very same evidence, since its results are remembered. */
function isSameFinding(was: Finding, is: Finding): boolean {
  return (
    was.rule === is.rule &&
    isSame(
      [was.status, was.by, was.cause, was.missing, was.reason],
      [is.status, is.by, is.cause, is.missing, is.reason],
    ) &&
    isSame(was.evidence, is.evidence)
  );
}

/** Lists are the same if their items are. */
function isSame(was: unknown, is: unknown): boolean {
  if (!Array.isArray(was) || !Array.isArray(is)) return was === is;
  return was.length === is.length && was.every((item, at) => item === is[at]);
}
