import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { logOf } from "../bench/log.ts";
import { TEN_CHECKS, WITH_HISTORY } from "../bench/rules.ts";
import { cli, folderWith, fromJsonLines, rubric, toJsonLines, withoutProgress } from "../support/cli.ts";

const log = (rows, order) => [...logOf(rows, order)].join("");

test("sums up a shuffled log whole, and still takes --threads", async () => {
  const rules = `${WITH_HISTORY}
rule MISSPELT
  forbid any "artikle" card
rule LOOKED_UP
  forbid any "look_up" call
rule KIND
  judge visible answer "The answer is kind."
`;
  const late = { id: "z", query: "?", answer: '<tool_call>{"name": "look_up", "arguments": {}}</tool_call>' };
  const rows = log(600, "shuffled").replace("\n", `\n${toJsonLines([late])}`);
  const cwd = folderWith({ "r.rubric": rules, "log.jsonl": rows });
  const { stderr } = await rubric(["run", "r.rubric", "log.jsonl", "--out", "run", "--threads", "3"], {
    cwd,
  });
  expect(stderr).toContain('"artikle", and no row had it. Did you mean "article"?');
  expect(JSON.parse(readFileSync(join(cwd, "run/summary.json"), "utf8"))).toMatchObject({
    rows: 601,
    tools: { calls: 1 },
  });
});

test("gives a row the same verdict in a shuffled log, and in a sample", async () => {
  const cwd = folderWith({ "r.rubric": WITH_HISTORY, "a.jsonl": log(400), "b.jsonl": log(400, "shuffled") });
  const verdicts = async (...args) =>
    fromJsonLines((await rubric(["run", "r.rubric", ...args, "--format", "jsonl"], { cwd })).stdout);
  const all = new Map((await verdicts("a.jsonl")).map((verdict) => [verdict.rowId, verdict]));
  const [shuffled, sample] = [await verdicts("b.jsonl"), await verdicts("b.jsonl", "--sample", "50")];
  expect([shuffled.length, sample.length]).toEqual([400, 50]);
  expect(sample.some(({ rules }) => rules.FOLLOW_UP)).toBe(true);
  for (const verdict of [...shuffled, ...sample]) expect(verdict).toEqual(all.get(verdict.rowId));
  const ids = (list) => list.map(({ rowId }) => rowId).sort();
  expect(ids(await verdicts("a.jsonl", "--sample", "50"))).toEqual(ids(sample));
});

describe("exit status", () => {
  const row = '{"query": "Hi", "answer": "Hello."}\n';
  test.each([
    ["rows that fail", '{"query": "Hi", "answer": ""}\n', 0, ""],
    ["a row that cannot be read", `${row}{"query": \n${row}`, 3, "standard input:2: row skipped"],
    ["no rows", "query,answer\n", 2, "no rows"],
    ["no answer column", "query,reply_text\nHi,Hello\n", 2, "reply_text"],
  ])("%s", async (_, input, expected, message) => {
    const { status, stderr } = await rubric(["run", "r.rubric", "-"], {
      cwd: folderWith({ "r.rubric": TEN_CHECKS }),
      input,
    });
    expect(stderr).toContain(message);
    expect(status).toBe(expected);
  });
});

describe("where the output cannot be written", () => {
  const args = [cli, "run", "r.rubric", "log.jsonl", "--format", "jsonl"];
  const files = { "r.rubric": TEN_CHECKS, "log.jsonl": log(2000) };

  test("a closed pipe ends the run without a word", async () => {
    const child = spawn(process.execPath, args, { cwd: folderWith(files) });
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect({ stderr: withoutProgress(stderr), status }).toEqual({ stderr: "", status: 0 });
  });

  test.skipIf(!existsSync("/dev/full"))("a full disk ends it with one line, and leaves no folder", () => {
    const cwd = folderWith(files);
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    const { stderr, status } = spawnSync(process.execPath, [...args, "--out", "run"], {
      cwd,
      stdio,
      encoding: "utf8",
    });
    expect(withoutProgress(stderr)).toMatch(/^Could not write the output: ENOSPC.*\n$/);
    expect(status).toBe(2);
    expect(existsSync(join(cwd, "run"))).toBe(false);
  });
});
