import { existsSync, statSync } from "node:fs";
import { Command } from "commander";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { RubricError } from "../../../messages/error.ts";
import { general } from "../../../messages/general.ts";
import { gitErrors } from "../../../messages/project/git.ts";
import type { Wording } from "../../../model/message.ts";
import type { Tool } from "../../../model/tool.ts";
import { readNamedFile } from "../../../project/disk.ts";
import { readAtRevision } from "../../../project/git.ts";
import { printable } from "../../../text/printable.ts";
import { breakingChanges } from "../../../toolcalls/breaking.ts";
import { parseTools } from "../../../toolcalls/definitions.ts";
import { type Remark, reviewTools } from "../../../toolcalls/review.ts";
import { EXIT } from "../exit.ts";
import { worded } from "../language.ts";
import { formatOption } from "../options.ts";
import { print } from "../output.ts";

interface Options {
  against?: string;
  check?: true;
  format: "text" | "json";
}

export const command = (help: Help): Command =>
  new Command("tools")
    .description(help.tools.about)
    .argument("<file>", help.tools.file)
    .option("--against <revision|file>", help.tools.against)
    .option("--check", help.tools.check)
    .addOption(formatOption(help, ["text", "json"]))
    .action(reviewDefinitions);

async function reviewDefinitions(file: string, { against, check, format }: Options): Promise<void> {
  const tools = toolsIn(readNamedFile(file), file);
  const remarks =
    against === undefined ? reviewTools(tools) : breakingChanges(earlierTools(against, file), tools);
  const total = against === undefined ? notices.remarks : notices.breakingChanges;
  const lines = [...linesOf(remarks, file), worded(total({ count: remarks.length, tools: tools.length }))];
  if (check && remarks.length > 0) process.exitCode = EXIT.found;
  const shown =
    format === "json"
      ? JSON.stringify(
          {
            tools: tools.length,
            remarks: remarks.map((remark) => ({ ...remark, message: worded(remark.message) })),
          },
          null,
          2,
        )
      : printable(lines.join("\n"));
  await print(`${shown}\n`);
}

function toolsIn(text: string, place: Wording): Tool[] {
  const tools = parseTools(text);
  if ("problem" in tools) throw new RubricError(general.at({ place, message: tools.problem }));
  return tools;
}

function earlierTools(against: string, file: string): Tool[] {
  if (existsSync(against) && !statSync(against).isDirectory())
    return toolsIn(readNamedFile(against), against);
  const text = readAtRevision(against, file);
  if (text === undefined) throw new RubricError(gitErrors.absentAt({ path: file, revision: against }));
  return toolsIn(text, gitErrors.placeAt({ path: file, revision: against }));
}

function linesOf(remarks: Remark[], file: string): string[] {
  return remarks.flatMap(({ tool, parameter, message, code }, index) => [
    ...(index === 0 || remarks[index - 1]?.tool !== tool ? [tool ?? file] : []),
    `  ${parameter === undefined ? "" : `${parameter}: `}${worded(message)} [${code}]`,
    ...(index === remarks.length - 1 || remarks[index + 1]?.tool !== tool ? [""] : []),
  ]);
}
