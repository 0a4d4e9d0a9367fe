import { Command } from "commander";
import { counted } from "../../../messages/phrasing.ts";
import { checkProject, type ProjectOptions, pathOf, showDiagnostics } from "../../../project/project.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { configOption, formatOption, toolsOption } from "../options.ts";
import { print } from "../output.ts";

export const command = new Command("check")
  .description("find every mistake in rule files")
  .argument("<rules...>", "rule files")
  .addOption(formatOption(["text", "json"]))
  .addOption(configOption())
  .addOption(toolsOption())
  .action(async (paths: string[], options: ProjectOptions & { format: "text" | "json" }) => {
    const projects = paths.map((path) => checkProject(path, options));
    const diagnostics = projects.flatMap(({ diagnostics, path }) =>
      diagnostics.map((diagnostic) => ({ ...diagnostic, file: pathOf(diagnostic, path) })),
    );
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    const warnings = diagnostics.length - errors;
    if (errors > 0) process.exitCode = EXIT.found;
    if (options.format === "json")
      return print(`${JSON.stringify({ errors, warnings, diagnostics }, null, 2)}\n`);

    const sound = projects.flatMap(({ path, ruleset }) =>
      ruleset ? printable(`${path}: ${counted(ruleset.rules.length, "rule")}, no mistakes.`) : [],
    );
    const totals =
      diagnostics.length > 0 ? [`${counted(errors, "mistake")}, ${counted(warnings, "warning")}.`] : [];
    await print(`${[...projects.flatMap(showDiagnostics), [...sound, ...totals].join("\n")].join("\n\n")}\n`);
  });
