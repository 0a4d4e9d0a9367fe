import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fisherExact } from "../../src/analysis/trend/chance.ts";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";
import { times } from "../support/graded.ts";
import { trendAlarmRate } from "../support/simulated-trends.ts";

const RULES =
  'rule NO_PROMISE\n  forbid answer mentions "guarantee"\nrule NO_RIVAL\n  forbid answer mentions "Acme"\n';
const MONDAYS = ["2026-03-02", "2026-03-09", "2026-03-16", "2026-03-23"];

/** 200 rows of which the first `promises` make one, and the last `rivals` name one. */
const week = (number, { promises = 0, rivals = 0, ...fields } = {}) =>
  times(200, (at) => ({
    id: `${number}-${at}`,
    request_time: `${MONDAYS[number]}T10:00:00Z`,
    query: `Question ${at}`,
    answer: at < promises ? "We guarantee it." : at >= 200 - rivals ? "Try Acme." : "It is likely.",
    ...fields,
  }));

/** Grades each log into a folder of its own, by its own rules if it has any. */
async function runsOf(logs, { rules = [], files = {} } = {}) {
  const cwd = folderWith(files);
  for (const [at, log] of logs.entries()) {
    writeFileSync(join(cwd, "r.rubric"), rules[at] ?? RULES);
    writeFileSync(join(cwd, "log.jsonl"), toJsonLines(log));
    await rubric(["run", "r.rubric", "log.jsonl", "--out", `runs/${at}`], { cwd });
  }
  const trend = (...args) => rubric(["trend", "runs/*", ...args], { cwd });
  return {
    cwd,
    trend,
    json: async (...args) => JSON.parse((await trend("--format", "json", ...args)).stdout),
  };
}

test("tells a real shift from chance, and names what is new, gone and back", async () => {
  const { json, trend } = await runsOf([
    week(0, { promises: 10 }),
    week(1, { promises: 14, rivals: 2 }),
    week(2, { promises: 9 }),
    week(3, { promises: 45, rivals: 1 }),
  ]);
  const { periods } = await json();
  expect(periods.map(({ start, rows, rules }) => [start, rows, rules.NO_PROMISE])).toEqual(
    [10, 14, 9, 45].map((fail, at) => [MONDAYS[at], 200, { pass: 200 - fail, fail }]),
  );
  const rival = ["COMMON::NO_RIVAL"];
  expect(periods).toMatchObject([{ new: [] }, { new: rival }, { gone: rival }, { back: rival, new: [] }]);
  expect(periods.map(({ shifts }) => shifts.map(({ id, direction }) => `${id} ${direction}`))).toEqual([
    [],
    [],
    [],
    [" worse", "NO_PROMISE worse", "COMMON::NO_PROMISE worse"],
  ]);
  expect(await trend("--fail-on-regression")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("NO_PROMISE 94.5% → 77.5%"),
  });
});

test("the gate passes once a worsening is past, and for one bad conversation", async () => {
  const oneChat = week(2).map((row, at) =>
    at < 25 ? { ...row, session_id: "s", answer: "Try Acme." } : row,
  );
  const { trend } = await runsOf([week(0), week(1, { promises: 40 }), oneChat]);
  expect((await trend("--fail-on-regression")).status).toBe(0);
});

test("marks a change of rules, and does not blame the agent for it", async () => {
  const stricter = RULES.replace('"guarantee"', '"guarantee", "likely"');
  const { json } = await runsOf([week(0, { rivals: 2 }), week(1, { rivals: 40 })], {
    rules: [RULES, stricter],
  });
  const { periods, worsened } = await json();
  expect(periods[1].rulesChanged).toMatchObject([{ subject: "NO_PROMISE" }]);
  expect(worsened.map(({ id }) => id)).toEqual(["NO_RIVAL"]);
});

test.each([
  ["with ids", {}],
  ["without ids", { id: undefined }],
  ["without ids, and all alike", { id: undefined, query: "Hello" }],
])("a row that two exports hold counts once, %s", async (_, fields) => {
  const { json } = await runsOf([week(0, fields), [...week(1, fields), ...week(0, fields).slice(150)]]);
  expect(await json()).toMatchObject({ duplicates: 50, periods: [{ rows: 200 }, { rows: 200 }] });
});

test("ids that start again each week are different rows", async () => {
  const numbered = (rows) => rows.map((row, at) => ({ ...row, id: at }));
  expect((await (await runsOf([numbered(week(0)), numbered(week(1))])).json()).duplicates).toBe(0);
});

test("periods begin in the owner's zone", async () => {
  const log = [{ query: "Hi", answer: "Hello", request_time: "2026-05-31T20:00:00Z" }];
  const { json } = await runsOf([log], { files: { "rubric.yaml": "timezone: Asia/Shanghai\n" } });
  for (const per of ["day", "week", "month"])
    expect((await json("--per", per)).periods[0].start).toBe("2026-06-01");
});

test("counts tool faults and figures, and gives the same without the index", async () => {
  const call = (name, id) => [{ name, arguments: { id } }];
  const log = [call("get", "A"), call("get", "B"), call("cancel", "A")].map((tool_calls, at) => ({
    ...week(0)[at],
    tool_calls,
    expected_calls: call("get", "A"),
  }));
  const { cwd, json } = await runsOf([log]);
  const indexed = await json();
  expect(indexed.periods[0]).toMatchObject({
    tools: { selection: { pass: 2, fail: 1 }, parameters: { pass: 1, fail: 1 } },
    faults: { wrong_tool: { pass: 2, fail: 1 }, unfaithful_value: { pass: 2, fail: 1 } },
  });
  const index = join(cwd, "runs/0/index.jsonl");
  const written = readFileSync(index, "utf8");
  rmSync(index);
  expect(await json()).toEqual(indexed);
  await rubric(["report", "runs/0"], { cwd });
  expect(readFileSync(index, "utf8")).toBe(written);
});

test("the page holds rows for its points, as text, and links to the runs", async () => {
  const { cwd, trend } = await runsOf([week(0, { promises: 1, query: "</script><b>" })]);
  await trend("--out", "trend.html");
  const [, json] = /id="data".*?>(.*?)<\/script>/s.exec(readFileSync(join(cwd, "trend.html"), "utf8"));
  const { rows, examples, reports } = JSON.parse(json);
  expect(rows[examples[0]["rule NO_PROMISE"][0]]).toMatchObject({ rowId: "0-0", query: "</script><b>" });
  expect(reports).toEqual(["runs/0/report.html"]);
});

test("Fisher's test gives the textbook's value for the tea taster", () => {
  expect(fisherExact(4, 4, 4, 8)).toBeCloseTo(2 / 70, 10);
  expect(fisherExact(3, 4, 4, 8)).toBeCloseTo(34 / 70, 10);
});

test("an unchanged agent whose turns fail together seldom shows a shift", () => {
  expect(trendAlarmRate({ conversations: 100, rate: 0.1 }, 100)).toBeLessThan(0.02);
  expect(trendAlarmRate({ conversations: 300, rate: 0.1, lastRate: 0.25 }, 30)).toBeGreaterThan(0.7);
});
