import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { withMeasurements } from "../../analysis/calibration/measurement.ts";
import { RubricError } from "../../messages/error.ts";
import type { Report } from "../../model/report.ts";
import type { Project } from "../../project/project.ts";
import type { Labels } from "../../store/labels/apply.ts";
import { LABELS_FILE } from "../../store/labels/format.ts";

/** Puts beside each rule's compliance what was measured of it: in the given labels, or in those that the studio keeps. */
export async function addMeasurements(
  report: Report,
  project: Project,
  given: Labels | undefined,
): Promise<void> {
  const drawn = [...(given?.drawn ?? []), ...(await drawnBeside(project))];
  report.rules = withMeasurements(report.rules, project.ruleset, drawn);
}

async function drawnBeside({ path, ruleset }: Project): Promise<Labels["drawn"]> {
  const beside = join(dirname(path), LABELS_FILE);
  if (!existsSync(beside)) return [];
  const { readLabels } = await import("../../store/labels/apply.ts");
  try {
    return (await readLabels(beside, ruleset)).drawn;
  } catch (error) {
    // Nobody named this file, and it may be a table of something else.
    if (error instanceof RubricError) return [];
    throw error;
  }
}
