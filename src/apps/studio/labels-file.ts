import { existsSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { needsOf } from "../../engine/needs.ts";
import { RubricError } from "../../messages/error.ts";
import { projectErrors } from "../../messages/project/files.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import { readFromDisk } from "../../project/disk.ts";
import { csvHeader, unguarded } from "../../store/csv-cells.ts";
import { type Labels, readLabels } from "../../store/labels/apply.ts";
import {
  columnsFor,
  LABEL_COLUMNS,
  LABELS_FILE,
  type Label,
  type LabelColumns,
  type LineRecord,
  labelLine,
  WIDE_COLUMNS,
} from "../../store/labels/format.ts";
import { blankIntentRecord, blankRecord } from "../../store/labels/record.ts";
import { WAIVERS_FILE } from "../../store/waivers/format.ts";
import type { RuleFolder } from "./folder.ts";
import { turnAt } from "./sample.ts";
import { type OnSample, ruleCalled, type Workspace } from "./workspace.ts";

export async function labelsIn(folder: RuleFolder, ruleset: Ruleset): Promise<Labels | undefined> {
  const path = folder.locate(LABELS_FILE);
  const isJudged = needsOf(ruleset).judge;
  return isJudged && path && existsSync(path) ? readLabels(path, ruleset) : undefined;
}

/** Changes whenever the labels or the waivers do. */
export function stampOfDecisions(folder: RuleFolder): string[] {
  return [LABELS_FILE, WAIVERS_FILE].map((name) => {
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
  const rule = ruleCalled(request.rule, project);
  const record = {
    ...blankRecord(turnAt(sample, request.row), rule, "review", project.ruleset),
    label: request.label,
  };
  await replaceLine(workspace.folder, project.ruleset, record);
}

/** The same for a row's intent, which is given by name or as `(none)`. */
export async function setIntentLabel(
  workspace: Workspace,
  request: OnSample & { row: number; intent: string | null },
): Promise<void> {
  const { project, sample } = workspace.open(request);
  const record = blankIntentRecord(turnAt(sample, request.row), project.ruleset.intents);
  await replaceLine(workspace.folder, project.ruleset, { ...record, label: request.intent });
}

async function replaceLine(folder: RuleFolder, ruleset: Ruleset, record: LineRecord): Promise<void> {
  // This also refuses the labels of a newer release, which must not be mixed with these.
  await labelsIn(folder, ruleset);
  await replaceLabels(folder, [record]);
}

/** Puts each record in the place of the file's line on its row and rule. One without a label only removes that line. */
export async function replaceLabels(folder: RuleFolder, records: LineRecord[]): Promise<void> {
  const file = readLines(folder.pathOf(LABELS_FILE));
  const cellOf = ({ record }: Line, column: LabelColumns[number]): string =>
    unguarded(record[WIDE_COLUMNS.indexOf(column)] ?? "");
  const keyOf = (cell: (column: "rowId" | "rule" | "rowFingerprint") => string): string =>
    JSON.stringify([cell("rowId"), cell("rule"), cell("rowFingerprint")]);
  const fresh = new Map(records.map((record) => [keyOf((column) => record[column]), record]));
  const others = file.lines.filter((line) => {
    const key = keyOf((column) => cellOf(line, column));
    const [record, draw] = [fresh.get(key), cellOf(line, "draw")];
    // A drawn row stays in its draw when its label is corrected.
    if (record && draw && !record.draw) {
      const [chance, stratum] = [Number(cellOf(line, "chance")), Number(cellOf(line, "stratum"))];
      fresh.set(key, { ...record, chosen: "random", draw, chance, stratum });
    }
    return !record;
  });
  const columns = file.columns === WIDE_COLUMNS ? WIDE_COLUMNS : columnsFor(records);
  const padding = ",".repeat(columns.length - file.columns.length);
  const lines = [
    ...others.map(({ raw }) => `${raw.replace(/^[\r\n]+|[\r\n]+$/g, "")}${padding}\r\n`),
    ...[...fresh.values()].map((record) => (record.label ? labelLine(record, columns) : "")),
  ];
  await folder.write(LABELS_FILE, csvHeader(columns) + lines.join(""));
}

interface Line {
  record: string[];
  raw: string;
}

function readLines(path: string): { columns: LabelColumns; lines: Line[] } {
  const text = existsSync(path) ? readFromDisk(path) : "";
  if (typeof text !== "string")
    throw new RubricError(projectErrors.file({ path: LABELS_FILE, problem: text.problem }));
  const options = { raw: true, relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
  const [header, ...lines] = parse(text, options) as unknown as Line[];
  const columns = [LABEL_COLUMNS, WIDE_COLUMNS].find(
    (each) => !header || header.record.join() === each.join(),
  );
  if (!columns) throw new RubricError(refusals.otherLabels({ name: LABELS_FILE }));
  return { columns, lines };
}
