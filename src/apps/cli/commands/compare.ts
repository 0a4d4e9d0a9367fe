import { Command } from "commander";
import { compareRuns } from "../../../analysis/compare/compare-runs.ts";
import { wordsIn } from "../../../messages/report/versions.ts";
import { compareOutline, type RunNames, regressionsOf } from "../../../report/versions/compare.ts";
import { isIncomplete } from "../../../services/judge/usage.ts";
import { openRun } from "../../../store/runs/open.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { formatOption } from "../options.ts";
import { examplesOption, FORMATS, type ShowOptions, show } from "../versions.ts";

export const command = new Command("compare")
  .description("show what changed between two runs, and whether it is more than chance")
  .argument("<before>", "the earlier run's folder")
  .argument("<after>", "the later run's folder")
  .option("--fail-on-regression", "exit 1 if the later run is worse by more than chance")
  .addOption(examplesOption())
  .addOption(formatOption(FORMATS))
  .action(async (first: string, second: string, options: ShowOptions & { failOnRegression?: boolean }) => {
    const names: RunNames = [first, second];
    const [before, after] = [openRun(first), openRun(second)];
    const { language } = after.manifest;
    const comparison = await compareRuns(before, after, { language, examples: options.examples });

    const words = wordsIn(language);
    const regressions = regressionsOf(comparison, after.summary.absentColumns, names, words);
    await show({ ...comparison, regressions }, compareOutline(comparison, names, words), options, language);
    if (!options.failOnRegression) return;
    for (const regression of regressions) console.error(printable(words.own.gate(regression)));
    const { read, judge } = after.summary;
    if (regressions.length > 0) process.exitCode = EXIT.found;
    else if (read.unreadable > 0 || (judge && isIncomplete(judge))) process.exitCode = EXIT.incomplete;
  });
