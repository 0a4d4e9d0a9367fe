import { dirname, join } from "node:path";
import { withMeasurements } from "../../analysis/calibration/measurement.ts";
import type { Report } from "../../model/report.ts";
import type { Project } from "../../project/project.ts";
import type { Labels } from "../../store/labels/apply.ts";
import { LABELS_FILE } from "../../store/labels/format.ts";
import { drawnIn } from "../../store/labels/measured.ts";

/** Puts beside each rule's compliance what was measured of it: in the given labels, or in those that the studio keeps. */
export async function addMeasurements(
  report: Report,
  project: Project,
  given: Labels | undefined,
): Promise<void> {
  const drawn = [
    ...(given?.drawn ?? []),
    ...(await drawnIn(join(dirname(project.path), LABELS_FILE), project.ruleset)),
  ];
  report.rules = withMeasurements(report.rules, project.ruleset, drawn);
}
