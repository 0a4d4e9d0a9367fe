import { relative } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { printable } from "../../../text/printable.ts";
import { configOption, encodingOption, sheetOption } from "../options.ts";
import { print, warn } from "../output.ts";

interface Options {
  open: boolean;
  port?: number;
  folder?: string;
  config?: string;
  sheet?: string;
  encoding?: string;
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 1 to 65535, or 0 for any free port.");
}

export const command = new Command("studio")
  .description("write rules in a browser, and watch them run on a log")
  .argument("[rules]", "a rule file or its folder (default: the one in this folder, else a starter)")
  .argument("[log]", "a log file; one can also be dropped on the page")
  .option("--no-open", "print the address without opening a browser")
  .option("--port <number>", "the port to listen on (default: 7827, or any that is free)", portNumber)
  .option("--folder <path>", "the folder that the studio may read and write (default: the rule file's)")
  .addOption(configOption())
  .addOption(sheetOption())
  .addOption(encodingOption())
  .action(async (rules: string | undefined, log: string | undefined, options: Options) => {
    const { whatToOpen } = await import("../../studio/opening.ts");
    const { startStudio } = await import("../../studio/server.ts");
    const opening = whatToOpen(rules, log);
    const { address } = await startStudio({ ...options, ...opening });
    await print(`${address}\n`);
    const name = printable(relative("", opening.rules));
    console.error(`The studio for ${name} is at that address, for this computer only. Ctrl+C closes it.`);
    if (!options.open) return;
    const { default: open } = await import("open");
    await open(address).catch(() => warn("No browser could be started. Copy the address into one."));
  });
