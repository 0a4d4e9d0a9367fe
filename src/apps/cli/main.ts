#!/usr/bin/env node
import { EXIT } from "./exit.ts";
import { runProgram } from "./program.ts";

// `print` reports a write that fails. Unheard, the stream's event would end the process with a gate's status.
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") process.exitCode = EXIT.couldNotRun;
});
process.stderr.on("error", () => {});
// Leaving through `exit` lets a half-written run folder be cleared away.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

await runProgram(process.argv.slice(2));
