import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, createReadStream, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

const KEEP_PEAK = `data:text/javascript,import fs from "node:fs";
  process.on("exit", () => fs.writeFileSync("peak.txt", JSON.stringify(process.resourceUsage())))`;

export interface Job {
  args: string[];
  env?: Record<string, string>;
  /** The exit status that means done. */
  status?: number;
}

/** One whole Node process. Its standard output is left in `printed.txt`. */
export async function runNode(cwd: string, { args, env, status = 0 }: Job) {
  const [printed, errors] = ["printed.txt", "errors.txt"].map((name) => openSync(join(cwd, name), "w"));
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", KEEP_PEAK, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", printed, errors],
  });
  const [ended] = await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  for (const file of [printed, errors]) closeSync(file);
  if (ended !== status)
    throw new Error(
      `${args.join(" ")} ended with ${ended}:\n${readFileSync(join(cwd, "errors.txt"), "utf8")}`,
    );
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(readFileSync(join(cwd, "peak.txt"), "utf8"));
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

/** The median time and the highest memory of each job. They take turns, so that a slow minute hits all alike. */
export async function sideBySide(
  cwd: string,
  jobs: Record<string, Job>,
  rounds: number,
  after = async (_name) => {},
) {
  const runs = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      runs[name].push(await runNode(cwd, job));
      if (round === 0) await after(name);
    }
  }
  const summed = Object.entries(runs).map(([name, all]) => {
    const [seconds, cpuSeconds] = ["seconds", "cpuSeconds"].map(
      (figure) => all.map((run) => run[figure]).sort((a, b) => a - b)[Math.floor(rounds / 2)],
    );
    return [name, { seconds, cpuSeconds, megabytes: Math.max(...all.map((run) => run.megabytes)) }];
  });
  return Object.fromEntries(summed);
}

export async function* jsonLinesOf(path: string) {
  for await (const line of createInterface(createReadStream(path))) yield JSON.parse(line);
}
