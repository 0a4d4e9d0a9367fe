import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Command, Option } from "commander";
import { sizeOf } from "../../../analysis/calibration/agreement.ts";
import { CheckTally } from "../../../analysis/calibration/check-tally.ts";
import { drawForChecks, drawSample } from "../../../analysis/calibration/draw.ts";
import { createCalibrationTally } from "../../../analysis/calibration/tally.ts";
import { ownRules } from "../../../engine/examples.ts";
import { isWorkedCase } from "../../../grading/worked-cases.ts";
import { calibrating } from "../../../messages/analysis/calibrating.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { usage } from "../../../messages/cli/usage.ts";
import { RubricError } from "../../../messages/error.ts";
import { workedCaseNotes } from "../../../messages/services/cases.ts";
import type { Rule } from "../../../model/ruleset.ts";
import { type CheckReport, conclusionOnChecks } from "../../../report/calibration/checks.ts";
import { conclusionOn, renderCalibration } from "../../../report/calibration/terminal.ts";
import { type Labels, readLabels } from "../../../store/labels/apply.ts";
import { requireRule } from "../../../store/rule-names.ts";
import { openRun, type StoredRun } from "../../../store/runs/open.ts";
import { masked } from "../../../text/privacy/mask.ts";
import { filesArgument } from "../files-argument.ts";
import { checkLabelsPath, writeLabels } from "../label-files.ts";
import { languageOfRun, readerLanguage, worded } from "../language.ts";
import { maskOption, repeated, wholeNumber } from "../options.ts";
import { print, screen, tell } from "../output.ts";

interface Options {
  rule?: string[];
  sample?: number;
  out?: string;
  mask?: boolean;
  against?: string;
  case?: string[];
  into?: string;
  format: "text" | "json";
}

export const command = (help: Help): Command =>
  new Command("calibrate")
    .description(help.calibrate.about)
    .argument("<run>", help.runFolder)
    .addArgument(filesArgument("[labels...]", help.calibrate.labels))
    .option("--rule <id>", help.calibrate.rule, repeated)
    .option("--sample <n>", help.calibrate.sample, wholeNumber(usage.upTo({ most: 99_999 }), 1, 99_999))
    .option("--out <file>", help.calibrate.out)
    .addOption(maskOption(help))
    .addOption(new Option("--against <run>", help.calibrate.against).conflicts(["sample", "case"]))
    .addOption(new Option("--case <row>", help.calibrate.case).argParser(repeated).conflicts("sample"))
    .option("--into <rules>", help.calibrate.into)
    .addOption(
      new Option("--format <format>", help.calibrate.format).choices(["text", "json"]).default("text"),
    )
    .action(async (dir: string, paths: string[], options: Options) => {
      const run = openRun(dir);
      languageOfRun(run);
      checkDestination(dir, options);
      const { rules } = run.ruleset;
      const named = options.rule && [...new Set(options.rule.map((name) => requireRule(name, rules)))];
      if (options.against !== undefined && paths.length > 0) {
        const { printJudgeComparison } = await import("../calibrate-judge.ts");
        return printJudgeComparison([run, openRun(options.against)], named ?? rules, paths, options.format);
      }
      const labels =
        paths.length > 0 ? await readLabels(paths, run.ruleset, { use: "calibrate" }) : undefined;

      if (options.case || options.into !== undefined) {
        if (!labels || !options.case || !options.into) throw new RubricError(workedCaseNotes.needsRuleFile());
        const { addWorkedCases } = await import("../calibrate-judge.ts");
        return addWorkedCases(run, named ?? rules, labels, { rowIds: options.case, ruleFile: options.into });
      }
      if (options.sample !== undefined) await draw(run, named, options.sample, labels, options);
      else if (labels) await compare(run, named, labels, options.format);
      else throw new RubricError(calibrating.noLabels({ run: dir }));
      // A draw for checks reads the labels of only the rows that it draws.
      for (const warning of (options.sample ? labels?.faults() : labels?.warnings()) ?? []) tell(warning);
    });

const isJudged = ({ clauses }: Rule): boolean => clauses.length > 0;

function checkDestination(dir: string, { sample, out, format }: Options): void {
  if (sample !== undefined && format === "json") throw new RubricError(calibrating.formatOfSample());
  if (out === undefined) return;
  if (sample === undefined) throw new RubricError(calibrating.outWithoutSample());
  if (dirname(resolve(out)) === resolve(dir)) throw new RubricError(calibrating.insideRun({ run: dir }));
  checkLabelsPath(out);
}

/** Without a name, it draws for the judge's rules, or where there is none for the owner's rules of checks. */
async function draw(
  run: StoredRun,
  named: Rule[] | undefined,
  size: number,
  labels: Labels | undefined,
  { out, mask }: Options,
): Promise<void> {
  const all = run.ruleset.rules;
  const rules = named ?? (all.some(isJudged) ? all.filter(isJudged) : ownRules(run.ruleset));
  if (rules.length === 0) throw new RubricError(calibrating.noRules({ run: run.dir }));
  let records = rules.some(isJudged) ? await drawSample(run, rules.filter(isJudged), size, labels) : [];
  for (const rule of rules.filter((each) => !isJudged(each)))
    records = records.concat(await drawForChecks(run, rule, size, labels));
  if (records.length === 0)
    throw new RubricError(labels ? calibrating.allLabelled() : calibrating.noneJudged());
  // A label finds its row again by the ID.
  await writeLabels(mask ? records.map((each) => ({ ...masked(each), rowId: each.rowId })) : records, out);
  if (out !== undefined) tell(calibrating.written({ count: records.length, path: out }));
}

async function compare(
  run: StoredRun,
  named: Rule[] | undefined,
  labels: Labels,
  format: Options["format"],
): Promise<void> {
  const language = readerLanguage();
  const rules = named ?? run.ruleset.rules;
  const cases = new Map<string, number>();
  const judgeTally = createCalibrationTally(rules.filter(isJudged));
  const checkTallies = rules.filter((rule) => !isJudged(rule)).map((rule) => new CheckTally(rule, labels));
  for await (const { row, verdict } of run.rows()) {
    const decisions = labels.decisionsOn(row);
    for (const rule of decisions ? rules : []) {
      if (isWorkedCase(row, rule) && decisions?.delete(rule.id))
        cases.set(rule.id, (cases.get(rule.id) ?? 0) + 1);
    }
    judgeTally.add(verdict, row.query, decisions);
    for (const tally of checkTallies) tally.add(row, verdict);
  }
  const blankOf = (rule: string): number => labels.blankDraws.get(rule) ?? 0;
  const judged = judgeTally.rules().map((each) => ({
    ...each,
    blank: blankOf(each.rule),
    cases: cases.get(each.rule) ?? 0,
    conclusion: conclusionOn(each, language),
  }));
  const checks = checkTallies
    .map((tally) => tally.result(run.ruleset))
    .filter(({ rule, labelled }) => named || sizeOf(labelled) + blankOf(rule) > 0)
    .map((each) => ({ ...each, blank: blankOf(each.rule), conclusion: conclusionOnChecks(each, language) }));

  const json = { rules: [...judged, ...checks], warnings: labels.warnings().map(worded) };
  if (format === "json") await print(`${JSON.stringify(json, null, 2)}\n`);
  else if (json.rules.length > 0) await print(renderCalibration(judged, checks, screen(language)));
  else tell(calibrating.noLabelledRule());
  await showInReports(run, checks);
}

async function showInReports(run: StoredRun, checks: CheckReport[]): Promise<void> {
  const fresh = checks.flatMap(({ rule, measured }) => {
    const shown = run.summary.rules.find(({ id }) => id === rule)?.measured;
    return measured && !isDeepStrictEqual(measured, shown) ? [[rule, measured] as const] : [];
  });
  if (fresh.length === 0) return;
  const { keepMeasurements } = await import("../../../report/run-folder/rewrite.ts");
  await keepMeasurements(run, new Map(fresh));
  tell(calibrating.kept({ run: run.dir }));
}
