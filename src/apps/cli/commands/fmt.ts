import { isUtf8 } from "node:buffer";
import { accessSync, chmodSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { formatRules } from "../../../language/format/format.ts";
import { showDiagnostic } from "../../../language/show-diagnostic.ts";
import { SourceFile } from "../../../language/source-file.ts";
import { RubricError } from "../../../messages/error.ts";
import { readFromDisk } from "../../../project/disk.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { print } from "../output.ts";

export const command = new Command("fmt")
  .description("give rule files the one layout")
  .argument("<rules...>", "rule files")
  .option("--check", "change nothing; name the files that are not laid out, and exit 1 if there are any")
  .action(async (paths: string[], { check = false }: { check?: boolean }) => {
    let status = 0;
    for (const path of paths) {
      try {
        status = Math.max(status, await formatFile(path, check));
      } catch (error) {
        if (!(error instanceof RubricError)) throw error;
        console.error(printable(error.message));
        status = EXIT.couldNotRun;
      }
    }
    process.exitCode = status;
  });

async function formatFile(path: string, check: boolean): Promise<number> {
  const text = readFromDisk(resolve(path));
  if (typeof text !== "string") throw new RubricError(`The file ${path} ${text.problem}.`);
  const formatted = formatRules(text);
  if (typeof formatted !== "string") {
    const source = new SourceFile(path, path, text);
    for (const problem of formatted.problems) source.report(problem);
    for (const diagnostic of source.diagnostics) console.error(`${showDiagnostic(diagnostic)}\n`);
    console.error(printable(`${path} cannot be laid out until its mistakes are mended.`));
    return check ? EXIT.found : EXIT.couldNotRun;
  }
  if (formatted === text) return 0;
  if (!check) await save(path, formatted);
  await print(
    printable(check ? `${path} is not laid out. Run: rubric fmt ${path}\n` : `Laid out ${path}.\n`),
  );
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
    throw new RubricError(`The file ${path} may not be written.`);
  }
  // Any other encoding was detected, and a wrong guess written back would lose the owner's words for good.
  if (!isUtf8(readFileSync(real)))
    throw new RubricError(`The file ${path} was left as it is. Save it as UTF-8 to have it laid out.`);
  await replaceFile(real, [text]);
  chmodSync(real, mode);
}
