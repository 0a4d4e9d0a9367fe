#!/usr/bin/env node
import module from "node:module";
import { EXIT } from "./exit.ts";

// From Node 22.8 on, compiled code is kept for the next start. That holds only for what is loaded after this line.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
const [{ leaveOnInterrupt }, { runProgram }] = await Promise.all([
  import("./interrupt.ts"),
  import("./program.ts"),
]);

// `print` reports a write that fails. Unheard, the stream's event would end the process with a gate's status.
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") process.exitCode = EXIT.couldNotRun;
});
process.stderr.on("error", () => {});
leaveOnInterrupt();
process.on("SIGTERM", () => process.exit(143));

await runProgram(process.argv.slice(2));
