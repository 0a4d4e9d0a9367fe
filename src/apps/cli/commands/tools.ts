import { existsSync, statSync } from "node:fs";
import { Command } from "commander";
import { RubricError } from "../../../messages/error.ts";
import { counted } from "../../../messages/phrasing.ts";
import { say } from "../../../messages/say.ts";
import type { Tool } from "../../../model/tool.ts";
import { readFromDisk } from "../../../project/disk.ts";
import { readAtRevision } from "../../../project/git.ts";
import { printable } from "../../../text/printable.ts";
import { breakingChanges } from "../../../toolcalls/breaking.ts";
import { parseTools } from "../../../toolcalls/definitions.ts";
import { type Remark, reviewTools } from "../../../toolcalls/review.ts";
import { EXIT } from "../exit.ts";
import { formatOption } from "../options.ts";
import { print } from "../output.ts";

interface Options {
  against?: string;
  check?: true;
  format: "text" | "json";
}

export const command = new Command("tools")
  .description("review tool definitions, or list the changes to them that break existing calls")
  .argument("<file>", "definitions as JSON, in OpenAI's, Anthropic's or MCP's form")
  .option("--against <revision|file>", "the earlier definitions: a git revision of the file, or another file")
  .option("--check", "exit with status 1 if anything is listed")
  .addOption(formatOption(["text", "json"]))
  .action(async (file: string, { against, check, format }: Options): Promise<void> => {
    const tools = toolsIn(readText(file), file);
    const remarks =
      against === undefined ? reviewTools(tools) : breakingChanges(earlierTools(against, file), tools);
    const found = counted(remarks.length, against === undefined ? "remark" : "breaking change");
    const lines = [...linesOf(remarks, file), `${found} in ${counted(tools.length, "tool")}.`];
    if (check && remarks.length > 0) process.exitCode = EXIT.found;
    const shown =
      format === "json"
        ? JSON.stringify(
            {
              tools: tools.length,
              remarks: remarks.map((remark) => ({ ...remark, message: say(remark.message, "en") })),
            },
            null,
            2,
          )
        : printable(lines.join("\n"));
    await print(`${shown}\n`);
  });

function readText(file: string): string {
  const text = readFromDisk(file);
  if (typeof text !== "string") throw new RubricError(`${file} ${text.problem}.`);
  return text;
}

function toolsIn(text: string, place: string): Tool[] {
  const tools = parseTools(text);
  if ("problem" in tools) throw new RubricError(`${place}: ${say(tools.problem, "en")}`);
  return tools;
}

function earlierTools(against: string, file: string): Tool[] {
  if (existsSync(against) && !statSync(against).isDirectory()) return toolsIn(readText(against), against);
  const text = readAtRevision(against, file);
  if (text === undefined) throw new RubricError(`${file} did not exist at ${against}.`);
  return toolsIn(text, `${file} at ${against}`);
}

function linesOf(remarks: Remark[], file: string): string[] {
  return remarks.flatMap(({ tool, parameter, message, code }, index) => [
    ...(index === 0 || remarks[index - 1]?.tool !== tool ? [tool ?? file] : []),
    `  ${parameter === undefined ? "" : `${parameter}: `}${say(message, "en")} [${code}]`,
    ...(index === remarks.length - 1 || remarks[index + 1]?.tool !== tool ? [""] : []),
  ]);
}
