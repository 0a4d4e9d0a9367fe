import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { cli } from "../support/cli.ts";
import { logOf } from "./log.ts";
import type { Bench } from "./parts.ts";
import { runNode } from "./process.ts";

export async function explore({ cwd, rows }: Bench) {
  await pipeline(logOf(rows), createWriteStream(join(cwd, "log.jsonl")));
  const { seconds, cpuSeconds, megabytes } = await runNode(cwd, {
    args: [cli, "explore", "log.jsonl", "--out", "seen"],
  });
  console.log(`${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${Math.round(megabytes)} MB`);
}
