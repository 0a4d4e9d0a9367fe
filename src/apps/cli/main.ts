#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { RubricError } from "../../messages/error.ts";
import { packageVersion } from "../../package.ts";
import { printable } from "../../text/printable.ts";
import { EXIT } from "./exit.ts";

/** Only the one that is named is loaded, to keep the start quick. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  init: () => import("./commands/init.ts"),
  check: () => import("./commands/check.ts"),
  run: () => import("./commands/run.ts"),
  parse: () => import("./commands/parse.ts"),
  explain: () => import("./commands/explain.ts"),
  test: () => import("./commands/test.ts"),
  fmt: () => import("./commands/fmt.ts"),
  diff: () => import("./commands/diff.ts"),
  compare: () => import("./commands/compare.ts"),
  calibrate: () => import("./commands/calibrate.ts"),
  report: () => import("./commands/report.ts"),
  tools: () => import("./commands/tools.ts"),
  studio: () => import("./commands/studio.ts"),
  lsp: () => import("./commands/lsp.ts"),
};

// A reader that has had enough, such as `head`, is no failure. A full disk is.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`Could not write the output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? undefined : EXIT.couldNotRun);
});
// Leaving through `exit` lets a half-written run folder be cleared away.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

const program = new Command("rubric")
  .description("Grade an AI agent's conversation logs by a rule file.")
  .version(packageVersion())
  .exitOverride();
try {
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === process.argv[2]);
  for (const [, load] of named.length > 0 ? named : all)
    program.addCommand((await load()).command.exitOverride());
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.couldNotRun;
  else if (error instanceof RubricError) {
    console.error(printable(error.message));
    process.exitCode = EXIT.couldNotRun;
  } else throw error;
}
