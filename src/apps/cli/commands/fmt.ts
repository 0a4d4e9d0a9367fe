import { isUtf8 } from "node:buffer";
import { accessSync, chmodSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { Command } from "commander";
import { formatRules } from "../../../language/format/format.ts";
import { showDiagnostic } from "../../../language/show-diagnostic.ts";
import { SourceFile } from "../../../language/source-file.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { RubricError } from "../../../messages/error.ts";
import { readNamedFile } from "../../../project/disk.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { readerLanguage, worded } from "../language.ts";
import { print, tell } from "../output.ts";

export const command = (help: Help): Command =>
  new Command("fmt")
    .description(help.fmt.about)
    .addArgument(filesArgument("<rules...>", help.ruleFiles))
    .option("--check", help.fmt.check)
    .action(formatFiles);

async function formatFiles(paths: string[], { check = false }: { check?: boolean }): Promise<void> {
  let status = 0;
  for (const path of paths) {
    try {
      status = Math.max(status, await formatFile(path, check));
    } catch (error) {
      if (!(error instanceof RubricError)) throw error;
      tell(error.wording);
      status = EXIT.couldNotRun;
    }
  }
  process.exitCode = status;
}

async function formatFile(path: string, check: boolean): Promise<number> {
  const text = readNamedFile(path);
  const formatted = formatRules(text);
  if (typeof formatted !== "string") {
    const source = new SourceFile(path, path, text);
    for (const problem of formatted.problems) source.report(problem);
    for (const diagnostic of source.diagnostics)
      console.error(`${showDiagnostic(diagnostic, path, readerLanguage())}\n`);
    tell(commandErrors.mendFirst({ path }));
    return check ? EXIT.found : EXIT.couldNotRun;
  }
  if (formatted === text) return 0;
  if (!check) await save(path, formatted);
  await print(`${printable(worded((check ? notices.notLaidOut : notices.laidOut)({ path })))}\n`);
  return check ? EXIT.found : 0;
}

/** Whole or not at all, through a link, and with the file's permissions kept. */
async function save(path: string, text: string): Promise<void> {
  const { replaceFile } = await import("../../../report/run-folder/rewrite.ts");
  const real = realpathSync(path);
  const { mode } = statSync(real);
  try {
    accessSync(real, constants.W_OK);
  } catch {
    throw new RubricError(commandErrors.readOnly({ path }));
  }
  // Any other encoding was detected, and a wrong guess written back would lose the owner's words for good.
  if (!isUtf8(readFileSync(real))) throw new RubricError(commandErrors.notUtf8({ path }));
  await replaceFile(real, [text]);
  chmodSync(real, mode);
}
