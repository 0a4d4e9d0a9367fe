import { Command, Option } from "commander";

export const command = new Command("lsp")
  .description("serve an editor over the Language Server Protocol")
  .option("--stdio", "talk over standard input and output, which is the only way")
  .addOption(new Option("--clientProcessId <pid>").hideHelp())
  .action(async () => {
    const { createConnection } = await import("vscode-languageserver/node");
    const { serve } = await import("../../lsp/server.ts");
    serve(createConnection(process.stdin, process.stdout));
  });
