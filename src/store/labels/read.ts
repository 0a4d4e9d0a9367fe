import type { Notes } from "../../ingest/report.ts";
import { RubricError } from "../../messages/error.ts";
import { labelProblems } from "../../messages/store/labels.ts";
import { fold } from "../../text/fold.ts";
import { readTable, type TableShape } from "../read-table.ts";
import { LABELS_FORMAT } from "./format.ts";

/** One line of a label file, as written. A cell that is absent is empty. */
export type LabelLine = Record<keyof typeof HEADERS, string> & { place: string };

/** Each column's headers, as `plainName` gives them. */
const HEADERS = {
  rowId: ["rowid", "row", "id", "行号", "行id"],
  rule: ["rule", "ruleid", "规则"],
  label: ["label", "标注", "标签"],
  chosen: ["chosen"],
  rowFingerprint: ["rowfingerprint"],
  ruleFingerprint: ["rulefingerprint"],
  format: ["format"],
  draw: ["draw"],
  stratum: ["stratum"],
  model: ["model"],
};

/** Reads any kind of table that a log may be. */
export async function* labelLines(path: string, notes: Notes): AsyncGenerator<LabelLine> {
  const shape: TableShape<keyof typeof HEADERS> = {
    headers: HEADERS,
    needed: ["rowId", "rule", "label"],
    refusal: labelProblems.missingColumns,
  };
  for await (const { place, cells } of readTable(path, shape, notes)) {
    const { rule, format, chosen, rowFingerprint, ruleFingerprint } = cells;
    // A line of totals names no rule, and its sum is no format.
    if (rule !== "" && Number(format) > LABELS_FORMAT) {
      throw new RubricError(labelProblems.newerFormat({ place, format, known: LABELS_FORMAT }));
    }
    yield {
      ...cells,
      place,
      chosen: fold(chosen),
      rowFingerprint: fold(rowFingerprint),
      ruleFingerprint: fold(ruleFingerprint),
    };
  }
}
