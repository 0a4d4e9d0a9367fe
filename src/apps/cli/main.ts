#!/usr/bin/env node
import { EXIT } from "./exit.ts";
import { leaveOnInterrupt } from "./interrupt.ts";
import { runProgram } from "./program.ts";

// `print` reports a write that fails. Unheard, the stream's event would end the process with a gate's status.
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") process.exitCode = EXIT.couldNotRun;
});
process.stderr.on("error", () => {});
leaveOnInterrupt();
process.on("SIGTERM", () => process.exit(143));

await runProgram(process.argv.slice(2));
