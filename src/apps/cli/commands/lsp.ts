import { Command, Option } from "commander";
import type { Help } from "../../../messages/cli/help.ts";

export const command = (help: Help): Command =>
  new Command("lsp")
    .description(help.lsp.about)
    .option("--stdio", help.lsp.stdio)
    .addOption(new Option("--clientProcessId <pid>").hideHelp())
    .action(async () => {
      const { createConnection } = await import("vscode-languageserver/node");
      const { serve } = await import("../../lsp/server.ts");
      serve(createConnection(process.stdin, process.stdout));
    });
