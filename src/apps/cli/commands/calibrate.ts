import { writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { Command, Option } from "commander";
import { drawSample } from "../../../analysis/calibration/draw.ts";
import { createCalibrationTally } from "../../../analysis/calibration/tally.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { usage } from "../../../messages/cli/usage.ts";
import { RubricError } from "../../../messages/error.ts";
import { whole } from "../../../messages/phrasing.ts";
import { WORDS } from "../../../messages/report/calibration.ts";
import { say } from "../../../messages/say.ts";
import type { Rule } from "../../../model/ruleset.ts";
import { conclusionOn, renderCalibration } from "../../../report/calibration/terminal.ts";
import { type Labels, readLabels } from "../../../store/labels/apply.ts";
import { labelsCsv } from "../../../store/labels/format.ts";
import { openRun, type StoredRun } from "../../../store/runs/open.ts";
import { printable } from "../../../text/printable.ts";
import { filesArgument } from "../files-argument.ts";
import { wholeNumber } from "../options.ts";
import { tell } from "../output.ts";

interface Options {
  sample?: number;
  out?: string;
  format: "text" | "json";
}

export const command = (help: Help): Command =>
  new Command("calibrate")
    .description(help.calibrate.about)
    .argument("<run>", help.runFolder)
    .addArgument(filesArgument("[labels...]", help.calibrate.labels))
    .option("--sample <n>", help.calibrate.sample, wholeNumber(usage.upTo({ most: 99_999 }), 1, 99_999))
    .option("--out <file>", help.calibrate.out)
    .addOption(
      new Option("--format <format>", help.calibrate.format).choices(["text", "json"]).default("text"),
    )
    .action(async (dir: string, paths: string[], options: Options) => {
      const run = openRun(dir);
      const rules = run.ruleset.rules.filter((rule) => rule.clauses.length > 0);
      if (rules.length === 0)
        throw new RubricError(`No rule of ${dir} has a judge clause, so there is nothing to calibrate.`);
      checkDestination(dir, options);
      const labels = paths.length > 0 ? await readLabels(paths, run.ruleset.rules) : undefined;

      if (options.sample !== undefined) await draw(run, rules, options.sample, labels, options.out);
      else if (labels) await compare(run, rules, labels, options);
      else {
        throw new RubricError(
          `Name a file of labels. To start one, run \`rubric calibrate ${dir} --sample 100 --out labels.csv\` and fill in its label column.`,
        );
      }
      for (const warning of labels?.warnings() ?? []) tell(warning);
    });

function checkDestination(dir: string, { sample, out, format }: Options): void {
  if (sample !== undefined && format === "json")
    throw new RubricError("--format is for the comparison. The rows that --sample draws are always CSV.");
  if (out === undefined) return;
  if (sample === undefined)
    throw new RubricError("--out is for the rows that --sample draws. Add --sample 100.");
  if (/\.xlsx?$/i.test(out))
    throw new RubricError(
      "The sample is a CSV file, which Excel opens. Give --out a name that ends in .csv.",
    );
  if (dirname(resolve(out)) === resolve(dir)) {
    throw new RubricError(
      `Keep labels outside ${dir}, since they outlive the run. Give --out another place.`,
    );
  }
}

async function draw(
  run: StoredRun,
  rules: Rule[],
  size: number,
  labels?: Labels,
  out?: string,
): Promise<void> {
  const records = await drawSample(run, rules, size, labels);
  if (records.length === 0) {
    const why = labels ? "that is not labelled yet" : "in this run. Was it a dry run?";
    throw new RubricError(
      `There is nothing to draw: the judge passed or failed no row ${why}${labels ? "." : ""}`,
    );
  }
  if (out === undefined) return void process.stdout.write(labelsCsv(records));
  await writeFile(out, labelsCsv(records), { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    const why =
      error.code === "EEXIST"
        ? "it exists already, and may hold labels. Give --out a new name"
        : error.message;
    throw new RubricError(`Cannot write ${out}: ${why}.`);
  });
  console.error(printable(WORDS[run.manifest.language].drawn(whole(records.length), out)));
}

async function compare(run: StoredRun, rules: Rule[], labels: Labels, { format }: Options): Promise<void> {
  const { language } = run.manifest;
  const tally = createCalibrationTally(rules);
  for await (const { row, verdict } of run.rows()) tally.add(verdict, row.query, labels.decisionsOn(row));
  const reports = tally.rules().map((rule) => ({
    ...rule,
    blank: labels.blankDraws.get(rule.rule) ?? 0,
    conclusion: conclusionOn(rule, language),
  }));
  const { stdout } = process;
  if (format === "json")
    console.log(
      JSON.stringify({ rules: reports, warnings: labels.warnings().map((each) => say(each, "en")) }, null, 2),
    );
  else
    stdout.write(
      renderCalibration(reports, language, stdout.columns || 100, stdout.isTTY && stdout.hasColors()),
    );
}
