// How near `rubric run` comes to the rate that a judge allows, and what it sends: npx tsx test/bench/judge.ts [ROWS]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { cli, toJsonLines } from "../support/cli.ts";

export const CLAUSES = [
  "The answer addresses the user's question.",
  "The answer is polite.",
  "The answer advises seeing a doctor if the symptoms may be serious.",
  "The answer is free of jargon.",
];

const ADVICE = "Every child is different, so go by what you see. 每个孩子都不一样，请以实际情况为准。";

/** Synthetic rows of 1 KB. No two are equal, so that no cache saves a request. */
export const judgedRows = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    id: `r${index + 1}`,
    query: `My baby is ${index + 1} days old and sleeps badly. What can I do?`,
    answer: `Case ${index + 1}. ${ADVICE.repeat(9)}`,
  }));

/** A scripted server that gives every request the same content, and keeps nothing but counts. */
export async function countingServer(content: string, delayOf: (request: number) => number = () => 0) {
  const counts = { requests: 0, bytes: 0, firstAt: 0, lastAt: 0 };
  const reply = JSON.stringify({
    choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
    usage: { prompt_tokens: 500, completion_tokens: 100, total_tokens: 600 },
  });
  const server = createServer(async (request, response) => {
    counts.firstAt ||= performance.now();
    const [body] = await Promise.all([buffer(request), sleep(delayOf(++counts.requests))]);
    counts.bytes += body.length;
    counts.lastAt = performance.now();
    response.writeHead(200, { "content-type": "application/json" }).end(reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { url, counts, close: () => server.close() };
}

const RULES = CLAUSES.map((text, at) => `rule R${at + 1}\n  judge visible answer "${text}"\n`).join("\n");
const ANSWER = { reason: "The answer does as the clause asks.", evidence: 0, verdict: "PASS" };
const ALL_PASS = JSON.stringify(Object.fromEntries(CLAUSES.map((_, at) => [`c${at + 1}`, ANSWER])));
const KEEP_USAGE = `data:text/javascript,import fs from "node:fs";
  process.on("exit", () => fs.writeFileSync("usage.json", JSON.stringify(process.resourceUsage())))`;

/** Runs the whole process on an empty cache. With `slowDelay`, the hundredth reply takes that long. In milliseconds. */
export async function measureJudge({ rows = 10_000, delay = 200, concurrency = 64, slowDelay = 0 } = {}) {
  const delayOf = (request: number) => (request === 100 && slowDelay) || delay;
  const server = await countingServer(ALL_PASS, delayOf);
  const cwd = mkdtempSync(join(tmpdir(), "rubric-bench-"));
  try {
    const judge = { base_url: server.url, model: "scripted", concurrency };
    writeFileSync(join(cwd, "rubric.yaml"), stringify({ judge }));
    writeFileSync(join(cwd, "bench.rubric"), RULES);
    writeFileSync(join(cwd, "log.jsonl"), toJsonLines(judgedRows(rows)));

    const start = performance.now();
    const command = ["--import", KEEP_USAGE, cli, "run", "bench.rubric", "log.jsonl", "--format", "jsonl"];
    const child = spawn(process.execPath, command, { cwd, stdio: ["ignore", "pipe", "inherit"] });
    const [printed, [status]] = await Promise.all([buffer(child.stdout), once(child, "close")]);
    const elapsed = performance.now() - start;
    const passed = printed.toString().match(/"outcome":"PASS"/g)?.length;
    if (status !== 0 || passed !== rows) throw new Error(`Status ${status}; ${passed} of ${rows} passed.`);

    const { requests, bytes, firstAt, lastAt } = server.counts;
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(cwd, "usage.json"), "utf8"));
    const shortest = ((requests - 1) * delay + delayOf(100)) / concurrency;
    return {
      seconds: elapsed / 1000,
      /** 1 if every place were always taken, from the start of the process to its end. */
      shareOfPossible: shortest / elapsed,
      /** The same, from the first request to the last reply. */
      shareWhileCalling: shortest / (lastAt - firstAt),
      cpuMillisecondsPerCall: (userCPUTime + systemCPUTime) / 1000 / requests,
      peakMegabytes: maxRSS / 1024,
      requestsPerRow: requests / rows,
      /** Of the requests' bodies. */
      bytesPerRow: bytes / rows,
    };
  } finally {
    server.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const rows = Number(process.argv[2] ?? 10_000);
  // The slow reply lasts half of the run, or as long as the default timeout allows.
  for (const slowDelay of [0, Math.min(55_000, (rows * 100) / 64)])
    console.log({ rows, slowDelay, ...(await measureJudge({ rows, slowDelay })) });
}
