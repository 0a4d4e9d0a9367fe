import { useEffect, useState } from "preact/hooks";
import { type Label, type LabelRecord, labelsCsv } from "../../store/labels/format.ts";
import type { PageData, ShownRow } from "../page-data.ts";
import type { Host } from "./context.tsx";
import { download } from "./download.ts";
import { fingerprintOf, turnOf } from "./view.ts";

export interface ReaderLabels extends NonNullable<Host["labels"]> {
  records: LabelRecord[];
  download(): void;
}

/** The number is the format's. Each label is an item of its own, so that no tab writes over another's. */
const PREFIX = "rubric-label:2:";

/** What the reader has agreed and disagreed with. The browser keeps it, so that a reload loses nothing. */
export function useLabels(data: PageData): ReaderLabels {
  const [labels, setLabels] = useState(() => storedLabels(data));
  useEffect(() => addEventListener("storage", () => setLabels(storedLabels(data))), []);
  const keyOf = (row: ShownRow, rule: string): string =>
    labelKey(data, fingerprintOf(data, row, rule), rule, row.verdict.rowId);
  const labelled = new Set([...labels.keys()].map((key) => key.slice(PREFIX.length, key.indexOf(" "))));
  const records = data.rows
    .filter((row) => labelled.has(row.fingerprint) || labelled.has(row.wholeFingerprint ?? ""))
    .flatMap((row) =>
      data.rules.flatMap(({ id: rule, statement, fingerprint }): LabelRecord[] => {
        const label = labels.get(keyOf(row, rule));
        if (!label) return [];
        const { query, answer } = turnOf(data, row);
        const { rowId } = row.verdict;
        const fingerprints = { rowFingerprint: fingerprintOf(data, row, rule), ruleFingerprint: fingerprint };
        return [{ rowId, rule, label, statement, query, answer, chosen: "reader", ...fingerprints }];
      }),
    );

  return {
    records,
    of: (row, rule) => labels.get(keyOf(row, rule)),
    set(row, rule, label) {
      const [key, next] = [keyOf(row, rule), new Map(labels)];
      if (label) next.set(key, label);
      else next.delete(key);
      setLabels(next);
      try {
        if (label) localStorage.setItem(key, label);
        else localStorage.removeItem(key);
      } catch {
        // Storage is switched off or full. The labels can still be saved as a file.
      }
    },
    download: () => download("labels.csv", labelsCsv(records), "text/csv"),
  };
}

/** A label holds in any report for as long as the row's words and what the rule demands are the same. */
function labelKey({ rules }: PageData, rowFingerprint: string, rule: string, rowId: string): string {
  return `${PREFIX}${rowFingerprint} ${rules.find(({ id }) => id === rule)?.fingerprint} ${rule} ${rowId}`;
}

function storedLabels(data: PageData): Map<string, Label> {
  try {
    upgrade(data);
    return new Map(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
  } catch {
    return new Map();
  }
}

/** Rubric 0.1 kept one list for each ruleset. */
function upgrade(data: PageData): void {
  const list = `rubric-labels:${data.report.ruleset.hash}`;
  for (const [key, label] of JSON.parse(localStorage.getItem(list) ?? "[]") as [string, Label][]) {
    const [fingerprint = "", rule = "", ...id] = key.split(" ");
    localStorage.setItem(labelKey(data, fingerprint, rule, id.join(" ")), label);
  }
  localStorage.removeItem(list);
}
