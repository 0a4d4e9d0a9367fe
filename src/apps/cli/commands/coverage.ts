import { Command } from "commander";
import { ownRules } from "../../../engine/examples.ts";
import { drafting } from "../../../messages/authoring/drafting.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { RubricError } from "../../../messages/error.ts";
import { openProject, type ProjectOptions } from "../../../project/project.ts";
import { renderCoverage } from "../../../report/policy.ts";
import { readerLanguage } from "../language.ts";
import { configOption, formatOption, toolsOption } from "../options.ts";
import { print, screen } from "../output.ts";

export const command = (help: Help): Command =>
  new Command("coverage")
    .description(help.coverage.about)
    .argument("<rules>", help.ruleFile)
    .addOption(formatOption(help, ["text", "json"]))
    .addOption(configOption(help))
    .addOption(toolsOption(help))
    .action(showCoverage);

async function showCoverage(
  path: string,
  options: ProjectOptions & { format: "text" | "json" },
): Promise<void> {
  const { ruleset } = openProject(path, options);
  if (!ruleset.obligations) throw new RubricError(drafting.noPolicy({ path }));
  const uncited = ownRules(ruleset).flatMap(({ id, cites }) => (cites ? [] : id));
  if (options.format === "text")
    return print(renderCoverage(ruleset.obligations, uncited, screen(readerLanguage())));
  const obligations = ruleset.obligations.map(({ text, rules, place: { file, line } }) => ({
    text,
    rules,
    file,
    line,
  }));
  await print(`${JSON.stringify({ obligations, uncited }, null, 2)}\n`);
}
