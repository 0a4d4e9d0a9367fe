import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";
import { read } from "./support.ts";

const CHINESE_BAN = 'rule BAN\n  severity redline\n  forbid answer mentions "保证"\n';
const ENGLISH_BAN = 'rule BAN\n  forbid answer mentions "guarantee", "保证"\n';
/** 您好,我们保证 in GBK. */
const GBK_ROW = Buffer.from("c4fabac32cced2c3c7b1a3d6a40a", "hex");

function run(rules: string, log: string | Buffer, flags: string[] = [], settings = "") {
  const cwd = folderWith({ "r.rubric": rules, log, "rubric.yaml": settings });
  return rubric(["run", "r.rubric", "log", ...flags], { cwd });
}

describe("a misread log", () => {
  const table = (rows: string) => Buffer.from(`query,answer\n${rows}`);
  const reply = { choices: [{ text: "Fine." }] };

  test.each([
    ["2 of its 3 answers are empty", ENGLISH_BAN, table("a,\nb,\nc,Fine.\n")],
    [
      "messages in JSON",
      ENGLISH_BAN,
      toJsonLines([{ query: "a", answer: `data: ${JSON.stringify(reply).slice(0, -3)}` }]),
    ],
    ["no query or answer has any", CHINESE_BAN, table("a,Fine.\n")],
    ["no readable Chinese", CHINESE_BAN, Buffer.concat([table("有用吗,我们保证见效\n".repeat(5)), GBK_ROW])],
    [
      "no readable Chinese",
      CHINESE_BAN,
      Buffer.concat([table("有用吗,我们保证见效\n".repeat(20)).subarray(0, -2), Buffer.from("\n")]),
    ],
  ])("is named first and passes no gate: %s", async (sign, rules, log) => {
    const { status, stdout, stderr } = await run(rules, log, ["--max-redlines", "99"]);
    expect(stdout.replace(/\s+/g, " ").split(" ! ")[1]).toContain(sign);
    expect(stderr).toContain("is not passed: the log seems to be misread");
    expect(status).toBe(1);
  });

  test.each([
    ["rules in two languages", ENGLISH_BAN, table("a,Fine.\n")],
    ["Chinese without the term", CHINESE_BAN, table("退款,稍等\n")],
    ["GBK throughout", CHINESE_BAN, Buffer.concat([table(""), ...Array(20).fill(GBK_ROW)])],
    ["calls without words", ENGLISH_BAN, toJsonLines([{ query: "a", answer: "", calls: [{ name: "f" }] }])],
  ])("is not suspected for %s", async (_, rules, log) => {
    expect((await run(rules, log, ["--max-redlines", "99"])).status).toBe(0);
  });

  test("is caught where one GBK row among English ones is taken for another encoding", async () => {
    const row = Buffer.from("712cb1a3d6a4d3d0d0a70a", "hex"); // q,保证有效
    const { stdout, stderr } = await run(CHINESE_BAN, Buffer.concat([table("a,Fine.\n".repeat(50)), row]), [
      "--max-redlines",
      "0",
    ]);
    expect(stdout).not.toContain("gb18030");
    expect(stderr).toContain("the log seems to be misread");
  });

  test("is an error in JUnit, where the rules would all be green", async () => {
    const { stdout } = await run(CHINESE_BAN, table("a,Fine.\n"), ["--format", "junit"]);
    expect(stdout).toMatch(/errors="1".*<error message="log seems to be misread/s);
  });

  test("is said in Chinese too", async () => {
    const { stdout } = await run(CHINESE_BAN, table("a,Fine.\n"), [], "language: zh");
    expect(stdout).toContain("log 可能读错了");
  });

  test("has its rows with nothing in them counted as unreadable", async () => {
    const { rows, report } = await read(
      toJsonLines([
        { query: "", answer: null },
        { query: "a", answer: "" },
      ]),
    );
    expect([rows.length, report.unreadable]).toEqual([1, 1]);
  });
});

test("timezone sets the days of the report, and the dates in rules", async () => {
  const log = "time,query,answer\n2026-03-01T23:30:00Z,a,b\n2026-03-02 23:30,a,b\n";
  const rules = 'rule MARCH_2\n  require column "time" >= "2026-03-02"\n';
  const report = JSON.parse((await run(rules, log, ["--format", "json"], "timezone: Asia/Shanghai")).stdout);
  expect(report.breakdowns).toMatchObject([{ by: "day", groups: [{ value: "2026-03-02", rows: 2 }] }]);
  expect([report.outcomes.PASS, report.read.timezone]).toEqual([2, "Asia/Shanghai"]);
});

test.each(["en", "zh"])("the CSV export in %s reads back as the same rows", async (language) => {
  const calls = [
    { name: "f", arguments: { n: 1 }, result: "no", is_error: true },
    { name: "g", arguments: "{" },
  ];
  const log = toJsonLines([
    {
      id: "-1",
      session: "s",
      time: "2026-03-02 07:30",
      query: "=1+1",
      answer: "<think>Hm.</think>Two.",
      calls,
      score: 5,
      city: "杭州",
    },
    {
      id: "007",
      session: "s",
      time: 1772409000123,
      query: "NULL",
      answer: "'=x ",
      reference: "X",
      intent: "sum",
      status: "length",
      score: -1,
    },
    {
      id: "c",
      messages: [
        { role: "system", content: "Be kind." },
        { role: "user", content: "Hi" },
        { role: "assistant", content: "A" },
        { role: "assistant", content: "B" },
      ],
    },
  ]);
  const settings = `language: ${language}\ntimezone: Asia/Shanghai`;
  const cwd = folderWith({ "r.rubric": ENGLISH_BAN, log, "rubric.yaml": settings });
  await rubric(["run", "r.rubric", "log", "--out", "first"], { cwd });
  const { stdout: csv } = await rubric(["report", "first", "--format", "csv"], { cwd });
  expect(csv).toContain("2026-03-02 07:30:00+08:00");
  writeFileSync(join(cwd, "again.csv"), csv);
  expect((await rubric(["run", "r.rubric", "again.csv", "--out", "second"], { cwd })).stderr).not.toContain(
    "again.csv",
  );

  const [first, second] = ["first", "second"].map((run) =>
    fromJsonLines(readFileSync(join(cwd, run, "rows.jsonl"), "utf8")),
  );
  const withoutOthers = (rows) => rows.map(({ otherColumns, ...row }) => row);
  expect(withoutOthers(second)).toEqual(withoutOthers(first));
  expect(second.map((row) => row.otherColumns)).toEqual([
    { score: "5", city: "杭州" },
    { score: "-1", intent: "sum", status: "length" },
    undefined,
  ]);
});
