import { useState } from "preact/hooks";
import { type Label, type LabelRecord, labelsCsv } from "../../store/labels/format.ts";
import type { PageData, ShownRow } from "../page-data.ts";
import type { Host } from "./context.tsx";
import { download } from "./download.ts";
import { fingerprintOf, turnOf } from "./view.ts";

export interface ReaderLabels extends NonNullable<Host["labels"]> {
  records: LabelRecord[];
  download(): void;
}

/** What the reader has agreed and disagreed with. The browser keeps it, so that a reload loses nothing. */
export function useLabels(data: PageData): ReaderLabels {
  const storage = `rubric-labels:${data.report.ruleset.hash}`;
  const [labels, setLabels] = useState(() => new Map(stored(storage)));
  // By content, since reports of other logs under the same rules share this storage.
  const keyOf = (row: ShownRow, rule: string): string =>
    `${fingerprintOf(data, row, rule)} ${rule} ${row.verdict.rowId}`;
  const labelled = new Set([...labels.keys()].map((key) => key.slice(0, key.indexOf(" "))));
  const records = data.rows
    .filter((row) => labelled.has(row.fingerprint) || labelled.has(row.wholeFingerprint ?? ""))
    .flatMap((row) =>
      data.rules.flatMap(({ id, statement, fingerprint }): LabelRecord[] => {
        const label = labels.get(keyOf(row, id));
        const { query, answer } = turnOf(data, row);
        const fingerprints = { rowFingerprint: fingerprintOf(data, row, id), ruleFingerprint: fingerprint };
        return label
          ? [
              {
                rowId: row.verdict.rowId,
                rule: id,
                label,
                statement,
                query,
                answer,
                chosen: "reader",
                ...fingerprints,
              },
            ]
          : [];
      }),
    );

  return {
    records,
    of: (row, rule) => labels.get(keyOf(row, rule)),
    set(row, rule, label) {
      // Another tab may have added some since this one loaded.
      const next = new Map([...stored(storage), ...labels]);
      if (label) next.set(keyOf(row, rule), label);
      else next.delete(keyOf(row, rule));
      setLabels(next);
      try {
        localStorage.setItem(storage, JSON.stringify([...next]));
      } catch {
        // Storage is switched off or full. The labels can still be saved as a file.
      }
    },
    download: () => download("labels.csv", labelsCsv(records), "text/csv"),
  };
}

function stored(storage: string): [string, Label][] {
  try {
    return JSON.parse(localStorage.getItem(storage) ?? "[]");
  } catch {
    return [];
  }
}
