import { Command } from "commander";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { checkProject, type ProjectOptions, pathOf, showDiagnostics } from "../../../project/project.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { worded } from "../language.ts";
import { configOption, formatOption, toolsOption } from "../options.ts";
import { print } from "../output.ts";

export const command = (help: Help): Command =>
  new Command("check")
    .description(help.check.about)
    .addArgument(filesArgument("<rules...>", help.ruleFiles))
    .addOption(formatOption(help, ["text", "json"]))
    .addOption(configOption(help))
    .addOption(toolsOption(help))
    .action(checkFiles);

async function checkFiles(
  paths: string[],
  options: ProjectOptions & { format: "text" | "json" },
): Promise<void> {
  const projects = paths.map((path) => checkProject(path, options));
  const diagnostics = projects.flatMap(({ diagnostics, path }) =>
    diagnostics.map((diagnostic) => ({ ...diagnostic, file: pathOf(diagnostic, path) })),
  );
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length - errors;
  const revisit = [...new Set(projects.flatMap(({ rulesToRevisit }) => rulesToRevisit))];
  if (errors > 0) process.exitCode = EXIT.found;
  if (options.format === "json")
    return print(
      `${JSON.stringify({ errors, warnings, diagnostics, ...(revisit.length > 0 && { revisit }) }, null, 2)}\n`,
    );

  const sound = projects.flatMap(({ path, ruleset }) =>
    ruleset ? printable(worded(notices.sound({ path, rules: ruleset.rules.length }))) : [],
  );
  const totals = diagnostics.length > 0 ? [worded(notices.totals({ errors, warnings }))] : [];
  if (revisit.length > 0) totals.push(worded(notices.revisit({ rules: revisit })));
  await print(`${[...projects.flatMap(showDiagnostics), [...sound, ...totals].join("\n")].join("\n\n")}\n`);
}
