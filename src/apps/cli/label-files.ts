import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { calibrating } from "../../messages/analysis/calibrating.ts";
import { RubricError } from "../../messages/error.ts";
import { systemProblem } from "../../messages/system.ts";
import { type LabelRecord, labelsCsv } from "../../store/labels/format.ts";
import { printTable } from "./output.ts";

/** Refuses a name that cannot take new labels, before any work is done for them. */
export function checkLabelsPath(path: string): void {
  if (/\.xlsx?$/i.test(path)) throw new RubricError(calibrating.notCsv());
  if (existsSync(path)) throw new RubricError(calibrating.exists({ path }));
}

/** To a new file, or without a path to standard output. A file that is there is never replaced. */
export async function writeLabels(records: LabelRecord[], path: string | undefined): Promise<void> {
  if (path === undefined) return void (await printTable(labelsCsv(records)));
  await writeFile(path, labelsCsv(records), { flag: "wx" }).catch((error: Error) => {
    throw new RubricError(calibrating.cannotWrite({ path, detail: systemProblem(error) }));
  });
}
