import { resolve } from "node:path";
import { Command, Option } from "commander";
import { namesIn } from "../../../language/editor/service.ts";
import { formatRules } from "../../../language/format/format.ts";
import { showDiagnostic } from "../../../language/show-diagnostic.ts";
import { SourceFile } from "../../../language/source-file.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { RubricError } from "../../../messages/error.ts";
import type { Language } from "../../../model/language.ts";
import { readFromDisk, readNamedFile } from "../../../project/disk.ts";
import { openInRuleset } from "../../../project/enclosing-ruleset.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { readerLanguage, worded } from "../language.ts";
import { print, tell } from "../output.ts";
import { saveRuleFile } from "../save-rule-file.ts";

interface Options {
  check?: boolean;
  keywords?: Language;
}

export const command = (help: Help): Command =>
  new Command("fmt")
    .description(help.fmt.about)
    .addArgument(filesArgument("<rules...>", help.ruleFiles))
    .option("--check", help.fmt.check)
    .addOption(new Option("--keywords <language>", help.fmt.keywords).choices(["zh", "en"]))
    .action(formatFiles);

async function formatFiles(paths: string[], options: Options): Promise<void> {
  let status = 0;
  for (const path of paths) {
    try {
      status = Math.max(status, await formatFile(path, options));
    } catch (error) {
      if (!(error instanceof RubricError)) throw error;
      tell(error.wording);
      status = EXIT.couldNotRun;
    }
  }
  process.exitCode = status;
}

async function formatFile(path: string, { check = false, keywords }: Options): Promise<number> {
  const text = readNamedFile(path);
  const { analysis } = openInRuleset(resolve(path), readFromDisk, readerLanguage());
  const formatted = formatRules(text, { keywords, names: namesIn(analysis) });
  if (typeof formatted !== "string") {
    const source = new SourceFile(path, path, text);
    for (const problem of formatted.problems) source.report(problem);
    for (const diagnostic of source.diagnostics)
      console.error(`${showDiagnostic(diagnostic, path, readerLanguage())}\n`);
    tell(commandErrors.mendFirst({ path }));
    return check ? EXIT.found : EXIT.couldNotRun;
  }
  // Git on Windows checks files out with CRLF, which is no fault of their layout.
  const isCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const laidOut = isCrlf ? formatted.replaceAll("\n", "\r\n") : formatted;
  if (laidOut === text) return 0;
  if (!check) await saveRuleFile(path, laidOut);
  await print(`${printable(worded((check ? notices.notLaidOut : notices.laidOut)({ path })))}\n`);
  return check ? EXIT.found : 0;
}
