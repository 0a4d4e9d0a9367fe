import type { Gap, Gaps, Unjudged } from "../model/figures/gaps.ts";
import type { Finding, Verdict } from "../model/verdict.ts";

export interface GapTally {
  add(verdict: Verdict): void;
  figures(): Gaps;
}

interface Growing {
  first: Finding;
  rows: number;
  latestRow: number;
  rules: Map<string, number>;
}

export function createGapTally(): GapTally {
  const unjudged = { NOT_RUN: new Map<string, Growing>(), NEEDS_REVIEW: new Map<string, Growing>() };
  const missing = new Map<string, Growing>();
  let row = 0;

  function count(gaps: Map<string, Growing>, key: string, finding: Finding): void {
    let gap = gaps.get(key);
    if (!gap) {
      gap = { first: finding, rows: 0, latestRow: 0, rules: new Map() };
      gaps.set(key, gap);
    }
    if (gap.latestRow !== row) gap.rows++;
    gap.latestRow = row;
    gap.rules.set(finding.rule, (gap.rules.get(finding.rule) ?? 0) + 1);
  }

  const unjudgedAs = (status: Unjudged["status"]): Unjudged[] =>
    [...unjudged[status]].map(([cause, gap]) => ({
      status,
      cause,
      reason: gap.first.reason,
      ...(gap.first.messages && { messages: gap.first.messages }),
      ...sizeOf(gap),
    }));

  return {
    add(verdict) {
      row++;
      for (const finding of verdict.findings) {
        if (finding.status === "NOT_RUN" || finding.status === "NEEDS_REVIEW") {
          count(unjudged[finding.status], finding.cause ?? "", finding);
        } else if (finding.status === "NOT_APPLICABLE" && finding.missing) {
          count(missing, finding.missing, finding);
        }
      }
    },
    figures: () => ({
      unjudged: [...unjudgedAs("NEEDS_REVIEW"), ...unjudgedAs("NOT_RUN")].sort(byRows),
      blindSpots: [...missing]
        .map(([name, gap]) => ({
          missing: name,
          ...(gap.first.column !== undefined && { column: gap.first.column }),
          ...sizeOf(gap),
        }))
        .sort(byRows),
    }),
  };
}

function sizeOf(gap: Growing): Gap {
  return { rows: gap.rows, rules: [...gap.rules].map(([id, rows]) => ({ id, rows })).sort(byRows) };
}

function byRows(a: { rows: number }, b: { rows: number }): number {
  return b.rows - a.rows;
}
