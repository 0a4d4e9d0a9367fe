import { Command } from "commander";
import { type Tested, testExamples } from "../../../grading/examples.ts";
import type { Help } from "../../../messages/cli/help.ts";
import type { Place } from "../../../model/ruleset.ts";
import {
  openProject,
  type Project,
  type ProjectOptions,
  pathOf,
  showDiagnostics,
} from "../../../project/project.ts";
import { countOutcomes, renderExamples } from "../../../report/examples.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { configOption, formatOption, toolsOption } from "../options.ts";
import { print, screen, warn } from "../output.ts";

interface Options extends ProjectOptions {
  format: "text" | "json";
  dryRun?: boolean;
}

export const command = (help: Help): Command =>
  new Command("test")
    .description(help.test.about)
    .addArgument(filesArgument("<rules...>", help.ruleFiles))
    .option("--dry-run", help.cachedOnly)
    .addOption(formatOption(help, ["text", "json"]))
    .addOption(configOption(help))
    .addOption(toolsOption(help))
    .action(testFiles);

async function testFiles(paths: string[], { format, dryRun, ...options }: Options): Promise<void> {
  const all: Tested[] = [];
  for (const project of paths.map((path) => openProject(path, options))) {
    for (const warning of showDiagnostics(project)) console.error(`${warning}\n`);
    const tested = await testExamples(project, { dryRun, warn });
    if (format === "text") await print(renderExamples(tested, project, screen(project.settings.language)));
    all.push({
      examples: tested.examples.map((each) => placed(each, project)),
      withoutExamples: tested.withoutExamples.map((each) => placed(each, project)),
    });
  }
  const examples = all.flatMap((tested) => tested.examples);
  const withoutExamples = all.flatMap((tested) => tested.withoutExamples);
  const counts = countOutcomes(examples);
  if (counts.wrong > 0) process.exitCode = EXIT.found;
  else if (counts.undecided > 0) process.exitCode = EXIT.incomplete;
  if (format === "json")
    await print(`${JSON.stringify({ ...counts, examples, withoutExamples }, null, 2)}\n`);
}

/** With its file as the user would reach it. */
function placed<Found extends { place: Place }>(found: Found, { path }: Project): Found {
  return { ...found, place: { ...found.place, file: pathOf(found.place, path) } };
}
