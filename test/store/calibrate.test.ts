import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lot, project, truth, truthful } from "../judge/project.ts";
import { rubric } from "../support/cli.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";
import { fillIn } from "../support/labelling.ts";

async function judgedRun(rows: number, settings = {}) {
  // The judge is right on every rule but CALM, where it tosses a coin.
  const toss = (request) => (lot(`toss ${request.row.row.query}`, 2) ? "PASS" : "FAIL");
  const server = await judgeServer(
    deciding((clause, request) => (clause === "CALM" ? toss(request) : truthful(clause, request))),
  );
  const { cwd, run } = project(server.url, rows, {}, settings);
  await run(["--out", "out"]);
  return {
    cwd,
    calibrate: (...args: string[]) => rubric(["calibrate", "out", ...args], { cwd }),
    fillIn: (name: string) => fillIn(join(cwd, name), (line) => truth(line.rule, line.rowId)),
  };
}

test("draws a blind sample, adds to it, and tells a good judge from a bad one", async () => {
  const { calibrate, fillIn } = await judgedRun(200);
  await calibrate("--sample", "10", "--out", "first.csv");
  const first = fillIn("first.csv");
  expect(first).toHaveLength(50);
  expect(first[0]).toMatchObject({ label: "", answer: "Please rest.", note: "", chosen: "random" });
  expect((await calibrate("first.csv")).stdout).toContain("needs more labels");
  expect(await calibrate("--sample", "10", "--out", "first.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("exists already"),
  });

  await calibrate("first.csv", "--sample", "70", "--out", "second.csv");
  expect(new Set([...first, ...fillIn("second.csv")].map((line) => line.rowId)).size).toBe(80);

  const { rules } = JSON.parse((await calibrate("first.csv", "second.csv", "--format", "json")).stdout);
  const [kind, calm] = [rules[0], rules.at(-1)];
  expect(kind).toMatchObject({ rule: "KIND", trust: "trusted", kappa: { value: 1 }, disagreements: [] });
  expect(calm).toMatchObject({ rule: "CALM", trust: "not_trusted" });
  expect(calm.disagreements).toHaveLength(calm.sample.missed + calm.sample.falseAlarm);
  expect(calm.correctedPassRate.low).toBeGreaterThan(calm.passRate);
  expect(calm.correctedPassRate.high).toBeGreaterThan(2 / 3);
});

test("shows labels that were picked by hand, and estimates nothing from them", async () => {
  const { cwd, calibrate } = await judgedRun(10, { language: "zh" });
  const wrong = truth("KIND", "r1") === "PASS" ? "FAIL" : "PASS";
  writeFileSync(join(cwd, "mine.csv"), `rowId,rule,label\nr1,KIND,${wrong}\nr99,KIND,PASS\n`);
  const { stdout, stderr, status } = await calibrate("mine.csv");
  expect(stdout).toMatch(/需要随机抽取的标注[\s\S]*其他标注[\s\S]*分歧\n {2}r1/);
  expect(stdout).not.toContain("kappa");
  expect([status, stderr]).toEqual([0, expect.stringContaining("mine.csv:3: 这条标注没有采用")]);
  expect(await calibrate()).toMatchObject({ status: 2, stderr: expect.stringContaining("--sample 100") });
  expect(await calibrate("--sample", "2", "--format", "json")).toMatchObject({ status: 2, stdout: "" });
  expect((await calibrate("--sample", "2", "--out", "drawn.csv")).stderr).toContain("已将 10 行写入");
});
