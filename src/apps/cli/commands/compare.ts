import { Command } from "commander";
import { compareRuns } from "../../../analysis/compare/compare-runs.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { wordsIn } from "../../../messages/report/versions.ts";
import { compareOutline, type RunNames, regressionsOf } from "../../../report/versions/compare.ts";
import { isIncomplete } from "../../../services/judge/usage.ts";
import { openRun } from "../../../store/runs/open.ts";
import { printable } from "../../../text/printable.ts";
import { masked } from "../../../text/privacy/mask.ts";
import { EXIT } from "../exit.ts";
import { languageOfRun } from "../language.ts";
import { formatOption, maskOption } from "../options.ts";
import { examplesOption, FORMATS, type ShowOptions, show } from "../versions.ts";

export const command = (help: Help): Command =>
  new Command("compare")
    .description(help.compare.about)
    .argument("<before>", help.compare.before)
    .argument("<after>", help.compare.after)
    .option("--fail-on-regression", help.compare.failOnRegression)
    .addOption(examplesOption(help))
    .addOption(maskOption(help))
    .addOption(formatOption(help, FORMATS))
    .action(showComparison);

async function showComparison(
  first: string,
  second: string,
  options: ShowOptions & { failOnRegression?: boolean },
): Promise<void> {
  const names: RunNames = [first, second];
  const [before, after] = [openRun(first), openRun(second)];
  const language = languageOfRun(after);
  const found = await compareRuns(before, after, { language, examples: options.examples });
  const comparison = options.mask ? masked(found) : found;

  const words = wordsIn(language);
  const regressions = regressionsOf(comparison, after.summary, names, words);
  await show({ ...comparison, regressions }, compareOutline(comparison, names, words), options, language);
  if (!options.failOnRegression) return;
  for (const regression of regressions) console.error(printable(words.own.gate(regression)));
  const { read, judge } = after.summary;
  if (regressions.length > 0) process.exitCode = EXIT.found;
  else if (read.unreadable > 0 || comparison.cases?.agentFailed.length || (judge && isIncomplete(judge)))
    process.exitCode = EXIT.incomplete;
}
