// What `calibrate` does to improve a judge: it compares two of them, and turns disagreements into worked cases.

import { compareJudges } from "../../analysis/calibration/judge-comparison.ts";
import { judgeFinding } from "../../analysis/calibration/tally.ts";
import {
  type ExampleRow,
  examplesInsertion,
  type Insertion,
  usingExamplesInsertion,
} from "../../authoring/add-examples.ts";
import { isWorkedCase } from "../../grading/worked-cases.ts";
import { RubricError } from "../../messages/error.ts";
import { workedCaseNotes } from "../../messages/services/cases.ts";
import { LONGEST_HISTORY, type Rule } from "../../model/ruleset.ts";
import { openProject, pathOf } from "../../project/project.ts";
import { type RunNames, renderJudgeComparison } from "../../report/calibration/judge-comparison.ts";
import { type Labels, readLabels } from "../../store/labels/apply.ts";
import { requireRule } from "../../store/rule-names.ts";
import type { StoredRun } from "../../store/runs/open.ts";
import { readerLanguage, worded } from "./language.ts";
import { print, screen, tell } from "./output.ts";
import { saveRuleFile } from "./save-rule-file.ts";

/** A label says whether the row keeps what the rule is meant to demand, so it serves both wordings. */
export async function printJudgeComparison(
  [run, against]: [StoredRun, StoredRun],
  rules: Rule[],
  labelFiles: string[],
  format: "text" | "json",
): Promise<void> {
  const pairs = rules.flatMap((rule): [Rule, Rule][] => {
    const other = against.ruleset.rules.find(({ id }) => id === rule.id);
    return other?.clauses.length && rule.clauses.length > 0 ? [[rule, other]] : [];
  });
  if (pairs.length === 0) throw new RubricError(workedCaseNotes.noSharedRule());
  const labels = await readLabels(labelFiles, run.ruleset, { use: "compare" });
  const compared = await compareJudges(run, against, pairs, labels);
  const names = { run: nameOf(run), against: nameOf(against) };
  const warnings = labels.warnings();
  await print(
    format === "json"
      ? `${JSON.stringify({ ...names, rules: compared, warnings: warnings.map(worded) }, null, 2)}\n`
      : renderJudgeComparison(compared, names, screen(readerLanguage())),
  );
  for (const warning of warnings) tell(warning);
}

function nameOf({ dir, summary }: StoredRun): RunNames["run"] {
  return { folder: dir, model: summary.judge?.model ?? "" };
}

/** Writes these rows into the rule file, as worked cases of each rule on which a person disagreed with the judge. */
export async function addWorkedCases(
  run: StoredRun,
  rules: Rule[],
  labels: Labels,
  { rowIds, ruleFile }: { rowIds: string[]; ruleFile: string },
): Promise<void> {
  const project = openProject(ruleFile);
  const picked = await disagreementsOn(run, rules, labels, rowIds);
  const indexes = [...new Set(picked.map(({ index }) => index))];
  const graded = new Map(await run.turnsAt(indexes, LONGEST_HISTORY));

  const insertions: Insertion[] = [];
  let count = 0;
  for (const id of new Set(picked.map(({ rule }) => rule))) {
    const rule = requireRule(id, project.ruleset.rules);
    const rows = picked.flatMap(({ index, expects, rule: of }) => {
      const turn = graded.get(index)?.turn;
      return turn && of === id && !isWorkedCase(turn.row, rule) ? [{ turn, expects }] : [];
    });
    if (rows.length === 0) continue;
    const using = usingExamplesInsertion(project, rule);
    insertions.push(examplesInsertion(project, rule, rows), ...(using ? [using] : []));
    count += rows.length;
  }
  if (count === 0) return tell(workedCaseNotes.alreadyCases());

  for (const file of new Set(insertions.map((each) => each.file))) {
    // From the end, so that no insertion moves the place of another.
    const text = insertions
      .filter((each) => each.file === file)
      .sort((a, b) => b.at - a.at)
      .reduce(
        (before, { at, text }) => before.slice(0, at) + text + before.slice(at),
        project.texts[file] ?? "",
      );
    await saveRuleFile(pathOf({ file }, ruleFile), text);
  }
  tell(workedCaseNotes.written({ count, path: ruleFile }));
}

interface Disagreement extends Pick<ExampleRow, "expects"> {
  /** The row's place in the run. */
  index: number;
  rowId: string;
  rule: string;
}

async function disagreementsOn(
  run: StoredRun,
  rules: Rule[],
  labels: Labels,
  rowIds: string[],
): Promise<Disagreement[]> {
  const found: Disagreement[] = [];
  let index = 0;
  for await (const { row, verdict } of run.rows()) {
    const marks = rowIds.includes(row.rowId) ? labels.marksOn(row) : undefined;
    for (const { id, clauses } of marks ? rules : []) {
      const label = marks?.get(id)?.label;
      if (label && clauses.length > 0 && label !== judgeFinding(verdict, id)?.status)
        found.push({ index, rowId: row.rowId, rule: id, expects: label === "FAIL" ? "fails" : "passes" });
    }
    index++;
  }
  const absent = rowIds.find((id) => !found.some(({ rowId }) => rowId === id));
  if (absent !== undefined) throw new RubricError(workedCaseNotes.noSuchCase({ row: absent }));
  return found;
}
