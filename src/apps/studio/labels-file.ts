import { existsSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { RubricError } from "../../messages/error.ts";
import { projectErrors } from "../../messages/project/files.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import { readFromDisk } from "../../project/disk.ts";
import { unguarded } from "../../store/csv-cells.ts";
import { type Labels, readLabels } from "../../store/labels/apply.ts";
import {
  LABEL_COLUMNS,
  LABELS_HEADER,
  type Label,
  type LabelRecord,
  labelLine,
} from "../../store/labels/format.ts";
import { blankRecord } from "../../store/labels/record.ts";
import { WAIVERS_FILE } from "../../store/waivers/format.ts";
import type { RuleFolder } from "./folder.ts";
import { turnAt } from "./sample.ts";
import { type OnSample, ruleCalled, type Workspace } from "./workspace.ts";

const NAME = "labels.csv";

export async function labelsIn(folder: RuleFolder, ruleset: Ruleset): Promise<Labels | undefined> {
  const path = folder.locate(NAME);
  const isJudged = ruleset.rules.some(({ clauses }) => clauses.length > 0);
  return isJudged && path && existsSync(path) ? readLabels(path, ruleset) : undefined;
}

/** Changes whenever the labels or the waivers do. */
export function stampOfDecisions(folder: RuleFolder): string[] {
  return [NAME, WAIVERS_FILE].map((name) => {
    const path = folder.locate(name);
    const stats = path && statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : "";
  });
}

/** Replaces the label of one rule on one row, or with null takes it back. Every other line stays as it is. */
export async function setLabel(
  workspace: Workspace,
  request: OnSample & { row: number; rule: string; label: Label | null },
): Promise<void> {
  const { project, sample } = workspace.open(request);
  const { folder } = workspace;
  const rule = ruleCalled(request.rule, project);
  const record = {
    ...blankRecord(turnAt(sample, request.row), rule, "review", project.ruleset),
    label: request.label,
  };
  // This also refuses the labels of a newer release, which must not be mixed with these.
  await labelsIn(folder, project.ruleset);
  const others = linesOf(folder.pathOf(NAME)).filter((line) => !isAbout(line.record, record));
  const lines = others.map(({ raw }) => `${raw.replace(/^[\r\n]+|[\r\n]+$/g, "")}\r\n`);
  await folder.write(NAME, [LABELS_HEADER, ...lines, record.label ? labelLine(record) : ""].join(""));
}

interface Line {
  record: string[];
  raw: string;
}

function linesOf(path: string): Line[] {
  const text = existsSync(path) ? readFromDisk(path) : LABELS_HEADER.slice(1);
  if (typeof text !== "string")
    throw new RubricError(projectErrors.file({ path: NAME, problem: text.problem }));
  const options = { raw: true, relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
  const [header, ...lines] = parse(text, options) as unknown as Line[];
  if (!header || header.record.join() === LABEL_COLUMNS.join()) return lines;
  throw new RubricError(refusals.otherLabels({ name: NAME }));
}

function isAbout(cells: string[], record: LabelRecord): boolean {
  return (["rowId", "rule", "rowFingerprint"] as const).every(
    (column) => unguarded(cells[LABEL_COLUMNS.indexOf(column)] ?? "") === record[column],
  );
}
