// Also runs in the report page, so it uses nothing of Node's.

import type { Waiver } from "../../model/waiver.ts";
import { csvHeader, csvLine } from "../csv-cells.ts";

export const WAIVERS_FORMAT = 1;

/** The name that the studio, the report page and `rubric waive` give the file. */
export const WAIVERS_FILE = "waivers.csv";

const COLUMNS = ["rule", "rowId", "phrase", "reason", "until", "rowFingerprint", "format"];

/** `others` are the columns that the owner added. */
export function waiversCsv(waivers: (Waiver & { others?: Record<string, string> })[]): string {
  const columns = [...new Set([...COLUMNS, ...waivers.flatMap(({ others = {} }) => Object.keys(others))])];
  const lines = waivers.map(({ others, ...waiver }) =>
    csvLine<string>({ ...waiver, ...others, format: WAIVERS_FORMAT }, columns, ["rowId", "phrase"]),
  );
  return csvHeader(columns) + lines.join("");
}
