import { Command } from "commander";
import { type DiffOptions, diffLogs } from "../../../analysis/diff/diff-logs.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { RubricError } from "../../../messages/error.ts";
import { wordsIn } from "../../../messages/report/versions.ts";
import { openProject, type ProjectOptions, showDiagnostics } from "../../../project/project.ts";
import { loadEarlier } from "../../../project/revision.ts";
import { diffSections } from "../../../report/versions/diff.ts";
import { isIncomplete } from "../../../services/judge/usage.ts";
import { masked } from "../../../text/privacy/mask.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import {
  configOption,
  encodingOption,
  formatOption,
  maskOption,
  sampleOption,
  sheetOption,
  toolsOption,
} from "../options.ts";
import { warn } from "../output.ts";
import { showProgress } from "../progress.ts";
import { examplesOption, FORMATS, type ShowOptions, show } from "../versions.ts";

interface Options
  extends ProjectOptions,
    ShowOptions,
    Pick<DiffOptions, "askJudge" | "sample" | "sheet" | "encoding"> {
  against: string;
}

export const command = (help: Help): Command =>
  new Command("diff")
    .description(help.diff.about)
    .argument("<rules>", help.ruleFile)
    .addArgument(filesArgument("<logs...>", help.logs))
    .requiredOption("--against <revision|file>", help.diff.against)
    .option("--ask-judge", help.diff.askJudge)
    .addOption(sampleOption(help))
    .addOption(examplesOption(help))
    .addOption(maskOption(help))
    .addOption(formatOption(help, FORMATS))
    .addOption(configOption(help))
    .addOption(toolsOption(help))
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .action(showDiff);

async function showDiff(rules: string, logs: string[], options: Options): Promise<void> {
  const { against, askJudge } = options;
  const project = openProject(rules, options);
  const { judge, language } = project.settings;
  if (askJudge && !judge) throw new RubricError(commandErrors.needsJudge());
  for (const warning of showDiagnostics(project)) console.error(`${warning}\n`);
  const { ruleset: earlier, settingsChanged } = loadEarlier(against, project, options);

  const progress = showProgress();
  const found = await diffLogs(earlier, project, logs, { ...options, warn, onRows: progress.add }).finally(
    progress.stop,
  );
  const diff = options.mask ? masked(found) : found;

  const words = wordsIn(language);
  const { version } = project.ruleset;
  const warnings = [
    diff.versionIsStale && (version === null ? words.own.noVersion : words.own.staleVersion(version)),
    settingsChanged && words.own.settingsChanged,
  ].filter((warning) => typeof warning === "string");
  const sections = diffSections(diff, against, askJudge ? "asked" : judge ? "unasked" : "absent", words);
  await show({ against, ...diff }, { sections, warnings }, options, language);
  if (diff.rows === 0) process.exitCode = EXIT.couldNotRun;
  else if (diff.read.unreadable > 0 || (diff.judge && isIncomplete(diff.judge)))
    process.exitCode = EXIT.incomplete;
}
