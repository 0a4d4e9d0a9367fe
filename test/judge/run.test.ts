import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { cli, rubric, spawnRubric } from "../support/cli.ts";
import { deciding, failing, judgeServer } from "../support/judge-server.ts";
import { idsUpTo, project, trueStatuses, truthful } from "./project.ts";

const faultless = deciding(truthful);
const allTrue = (rows: number) => idsUpTo(rows).map((rowId) => ({ rowId, rules: trueStatuses(rowId) }));

test.each(["SIGKILL", "SIGINT"] as const)(
  "after %s, repeated, the same command goes on, losing only the calls in flight",
  async (signal) => {
    let stalling = true;
    const server = await judgeServer((request) =>
      stalling && request.number > 30 ? { handle: () => {} } : faultless(request),
    );
    const { cwd, args, run } = project(server.url, 40, { concurrency: 4 });
    const child = spawn(process.execPath, [cli, ...args, "--out", "out"], { cwd, stdio: "ignore" });
    onTestFinished(() => void child.kill("SIGKILL"));
    await vi.waitUntil(() => server.requests.length === 34, 60_000);
    const again = setInterval(() => child.kill(signal), 300);
    await once(child, "close");
    clearInterval(again);

    stalling = false;
    expect(await run(["--out", "out"])).toMatchObject({ status: 0, verdicts: allTrue(40) });
    expect(server.requests).toHaveLength(80 + 4);
  },
);

test("the first Ctrl-C starts no new call, and keeps the answers to those under way", async () => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const server = await judgeServer(async (request) => {
    if (request.number > 30) await released;
    return faultless(request);
  });
  const { cwd, args, run } = project(server.url, 40, { concurrency: 4 });
  const child = spawn(process.execPath, [cli, ...args, "--out", "out"], {
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stderr.on("data", (said) => String(said).includes("Waiting for 4 calls under way") && release());
  await vi.waitUntil(() => server.requests.length === 34, 60_000);
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([130, null]);
  expect([server.requests.length, existsSync(join(cwd, "out/summary.json"))]).toEqual([34, false]);

  expect(await run()).toMatchObject({ status: 0, verdicts: allTrue(40) });
  expect(server.requests).toHaveLength(80);
});

test("a missing SQLite binary is explained, with no stack trace", async () => {
  const { cwd, args } = project((await judgeServer()).url, 1);
  // libsql chooses its binary by the processor, and has none for this one.
  writeFileSync(
    join(cwd, "other-processor.cjs"),
    'Object.defineProperty(process, "arch", { value: "s390x" });',
  );
  const env = { NODE_OPTIONS: "--require ./other-processor.cjs" };
  const { status, stderr } = await spawnRubric(args, { cwd, env });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^The cache needs SQLite.*Install Rubric again.*\n$/),
  ]);
});

test("two runs share a cache, and a third pays nothing and gives the same bytes", async () => {
  const server = await judgeServer(faultless);
  const { run } = project(server.url, 100);
  const [first, second] = await Promise.all([run([], {}, spawnRubric), run([], {}, spawnRubric)]);
  expect(first).toMatchObject({ status: 0, verdicts: allTrue(100) });
  expect(first.stderr + second.stderr).not.toContain("cache");
  const same = { status: 0, stdout: first.stdout };
  expect(second).toMatchObject(same);

  expect(server.requests).toHaveLength(200);

  expect(await run()).toMatchObject(same);
  expect(await run(["--dry-run"])).toMatchObject({ stdout: first.stdout });
  expect(server.requests).toHaveLength(200);
});

test("a budget leaves the rest NOT_RUN, and the next run spends it on those", async () => {
  const server = await judgeServer(faultless);
  const { run } = project(server.url, 10, { budget: { calls: 12 } });
  const first = await run();
  expect(first).toMatchObject({ status: 3, stderr: expect.stringContaining("budget is spent") });
  expect(first.verdicts.at(-1)).toMatchObject({ outcome: "UNDECIDED", rules: { KIND: "NOT_RUN" } });
  expect(server.requests).toHaveLength(12);

  expect(await run()).toMatchObject({ status: 0, verdicts: allTrue(10) });
  expect(server.requests).toHaveLength(20);
});

test("review.csv, filled in, stands in for the judge and is marked so", async () => {
  const server = await judgeServer(
    deciding((clause, request) => (clause === "KIND" ? "AMBIGUOUS" : truthful(clause, request))),
  );
  const { cwd, run } = project(server.url, 3);
  await run(["--out", "out"]);
  const review = readFileSync(join(cwd, "out/review.csv"), "utf8");
  writeFileSync(
    join(cwd, "labels.csv"),
    review.replace("r1,KIND,,", "r1,KIND,fail,").replace("r2,KIND,,", "r2,KIND,PASS,"),
  );
  const log = join(cwd, "log.jsonl");
  writeFileSync(
    log,
    readFileSync(log, "utf8").replace('"r2","answer":"Please rest."', '"r2","answer":"Go away."'),
  );

  const { verdicts, stderr } = await run(["--labels", "labels.csv"]);
  expect(verdicts.map((verdict) => verdict.findings.find(({ rule }) => rule === "KIND"))).toMatchObject([
    { status: "FAIL", by: "label" },
    { status: "NEEDS_REVIEW", by: "judge" },
    { status: "NEEDS_REVIEW", by: "judge" },
  ]);
  expect(stderr).toMatch(/labels\.csv:\d+: label not used\. The label is stale/);
});

test("no key is printed or stored, even when the server repeats it", async () => {
  const key = "sk-made-up-0123456789";
  const echoing = deciding((_, { headers }) => ({
    verdict: "FAIL",
    reason: `Sent: ${headers.authorization}`,
  }));
  const server = await judgeServer((request) =>
    request.number < 4 ? echoing(request) : failing(402, `No balance on ${key}`),
  );
  const { cwd, run } = project(server.url, 20, { api_key_env: "JUDGE_KEY" });
  const { stdout, stderr, status } = await run(["--out", "out"], { JUDGE_KEY: key, OPENAI_LOG: "debug" });

  expect([status, server.requests[0].headers.authorization]).toEqual([3, `Bearer ${key}`]);
  expect(stderr).toContain("Top up");
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), "latin1"));
  expect([stdout, stderr, ...stored].filter((text) => text.includes(key))).toEqual([]);
});

test("a key in the settings is refused without being shown", async () => {
  const { cwd } = project("http://127.0.0.1/v1", 1, { api_key: "sk-made-up-0123456789" });
  const { stderr, status } = await rubric(["run", "rules.rubric", "log.jsonl", "--dry-run"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining("api_key_env")]);
  expect(stderr).not.toContain("sk-made");
});
