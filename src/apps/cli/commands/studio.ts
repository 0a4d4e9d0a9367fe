import { join, relative } from "node:path";
import { Command } from "commander";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { usage } from "../../../messages/cli/usage.ts";
import { configOption, encodingOption, sheetOption, wholeNumber } from "../options.ts";
import { print, tell, warn } from "../output.ts";

interface Options {
  open: boolean;
  port?: number;
  folder?: string;
  config?: string;
  sheet?: string;
  encoding?: string;
}

export const command = (help: Help): Command =>
  new Command("studio")
    .description(help.studio.about)
    .argument("[rules]", help.studio.rules)
    .argument("[log]", help.studio.log)
    .option("--no-open", help.studio.noOpen)
    .option("--port <number>", help.studio.port, wholeNumber(usage.port(), 0, 65_535))
    .option("--folder <path>", help.studio.folder)
    .addOption(configOption(help))
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .action(openStudio);

async function openStudio(
  rules: string | undefined,
  log: string | undefined,
  options: Options,
): Promise<void> {
  const { whatToOpen } = await import("../../studio/opening.ts");
  const { startStudio } = await import("../../studio/server.ts");
  const opening = whatToOpen(rules, log);
  const { default: envPaths } = await import("env-paths");
  const home = join(envPaths("rubric", { suffix: "" }).data, "studio");
  const { address } = await startStudio({ ...options, ...opening, home });
  await print(`${address}\n`);
  tell(notices.studio({ name: relative("", opening.rules) }));
  if (!options.open) return;
  const { default: open } = await import("open");
  await open(address).catch(() => warn(notices.noBrowser()));
}
