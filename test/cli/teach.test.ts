import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";
import { fillIn } from "../support/labelling.ts";
import { shopAnswers } from "../support/teaching.ts";

const LOG = toJsonLines(
  shopAnswers(["We guarantee", "We promise", "We pledge"]).map((answer, at) => ({
    id: `r${at}`,
    query: "Well?",
    answer,
  })),
);
const RULES = 'rule PROMISE "No promises"\n  forbid answer mentions "guarantee"\n';
const truth = ({ answer }) => (answer.includes("expect") ? "PASS" : "FAIL");

function project(files = {}) {
  const cwd = folderWith({ "rules.rubric": RULES, "log.jsonl": LOG, ...files });
  const command = (line: string) => rubric(line.split(" "), { cwd });
  return {
    cwd,
    command,
    teach: (more: string) => command(`teach rules.rubric log.jsonl --rule PROMISE ${more}`.trim()),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("asks, proposes, and writes only when told to, with examples that hold", async () => {
  const { cwd, command, teach, read } = project();
  expect((await teach("--ask 15")).stdout).toBe((await teach("--ask 15")).stdout);
  await teach("--ask 15 --out a.csv");
  const first = fillIn(join(cwd, "a.csv"), truth);
  await teach("--labels a.csv --ask 15 --out b.csv");
  expect(new Set([...first, ...fillIn(join(cwd, "b.csv"), truth)].map(({ rowId }) => rowId)).size).toBe(30);

  const { stdout } = await teach("--labels a.csv --labels b.csv");
  expect(stdout).toMatch(/Add "pledge"\n {2}12 more rows would fail.\n {2}\d+ labels? for it: r\d+/);
  expect(stdout).toContain("36 of 300 rows would fail, where 12 do now.");
  expect(read("rules.rubric")).toBe(RULES);

  await teach("--labels a.csv b.csv --write --examples");
  expect(read("rules.rubric")).toMatch(/"pledge"[\s\S]*example fails[\s\S]*We pledge/);
  expect((await command("test rules.rubric")).status).toBe(0);
  expect(await teach("--labels a.csv b.csv")).toMatchObject({
    stdout: expect.stringContaining("agrees with 30 of 30 labels"),
    stderr: "",
  });
});

test("a judge labels within its budget, and its clause becomes a check whose agreement with it is known", async () => {
  const server = await judgeServer(deciding((_, request) => truth({ answer: JSON.stringify(request.row) })));
  const { command, teach, read } = project({
    "rules.rubric": 'rule PROMISE\n  judge visible answer never "It makes a promise."\n',
    "rubric.yaml": `judge:\n  base_url: ${server.url}\n  model: scripted\n`,
  });
  expect((await teach("--judge 100 --out model.csv")).stderr).toContain("--replace-judge");
  const { stdout } = await teach("--judge 100 --out model.csv --replace-judge");
  const lines = parse(read("model.csv"), { bom: true, columns: true });
  expect(server.requests.length).toBeLessThanOrEqual(100);
  expect(new Set(lines.map(({ model }) => model))).toEqual(new Set(["scripted"]));
  expect(stdout).toMatch(/Against the judge: It catches 100%/);

  await teach("--labels model.csv --replace-judge --write");
  expect(read("rules.rubric")).toMatch(/^rule PROMISE\n {2}# judge .*\n {2}forbid answer mentions "/);
  const { rules } = JSON.parse(
    (await command("run rules.rubric log.jsonl --labels model.csv --format json")).stdout,
  );
  expect(rules.at(-1)).toMatchObject({
    statuses: { FAIL: 36 },
    measured: { ruleChanged: false, modelLabels: 40 },
  });
});

test.each([
  ["", "Say what to do"],
  ["--ask 5 --write", "do not go together"],
  ["--ask 5 --out log.jsonl", "exists already"],
  ["--judge 5 --out a.csv", "needs a judge"],
  ["--ask 5 --rule PROMISES", "Did you mean PROMISE?"],
  ["--ask 5 --rule EMPTY_ANSWER", "comes with Rubric"],
])("refuses `%s`", async (more, message) => {
  expect(await project().teach(more)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
