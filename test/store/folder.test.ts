import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import readExcelFile from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { beginRun } from "../../src/report/run-folder/begin.ts";
import { openRun } from "../../src/store/runs/open.ts";
import { folderWith, root, rubric } from "../support/cli.ts";
import { failing, graded, output, reportOf, rule, rulesetOf } from "../support/graded.ts";

const ruleset = rulesetOf(rule("A", { title: "No formulas" }), rule("B"));
const judge = { baseUrl: "https://me:secret@judge.example/v1?key=secret", model: "m" };
const start = {
  ruleset,
  files: { "shop.rubric": "rule A" },
  logs: ["log.csv"],
  judge,
  language: "en",
  output,
  by: [],
};
const ROWS = [
  graded(
    { A: failing("=1+1") },
    { row: { rowId: "007", sessionId: "s", time: 2000, query: "=cmd()", answer: "宝宝 =1+1\x1b" } },
  ),
  graded({ A: "PASS", B: "NEEDS_REVIEW" }, { row: { rowId: "b", query: "x".repeat(600_000) } }),
  graded(
    { A: "PASS" },
    { row: { rowId: "c", sessionId: "s", time: 1000, answer: "<think>Hm.</think>First." } },
  ),
];

async function write(dir, rows = ROWS) {
  const writer = await beginRun(dir, start);
  for (const row of rows) await writer.add([row]);
  await writer.finish(reportOf(ruleset, rows));
  return dir;
}

const newRun = () => write(join(folderWith(), "run"));
const read = (dir, name) => readFileSync(join(dir, name), "utf8");

async function rowsIn(dir) {
  const rows = [];
  for await (const stored of openRun(dir).rows()) rows.push(stored);
  return rows;
}

describe("a run folder", () => {
  test("gives back what was put in, and no secret", async () => {
    const dir = await newRun();
    expect(await rowsIn(dir)).toEqual(ROWS.map(({ turn, verdict }) => ({ row: turn.row, verdict })));
    expect(openRun(dir)).toMatchObject({
      ruleset,
      summary: { rows: 3 },
      manifest: { format: 2, logs: ["log.csv"] },
    });
    expect(read(dir, "run.json")).not.toContain("secret");
    expect(parse(read(dir, "review.csv"), { bom: true, columns: true })).toMatchObject([
      { rowId: "b", rule: "B", label: "" },
    ]);
  });

  test("finds a row's earlier turns by time, though the run built no history", async () => {
    const [[, { turn }]] = await openRun(await newRun()).turnsAt([0]);
    expect(turn).toMatchObject({
      position: 2,
      last: true,
      earlier: [{ output: { formalAnswer: "First." } }],
    });
  });

  test("never takes another sampled row for the turn before", async () => {
    const dir = folderWith();
    const writer = await beginRun(dir, { ...start, sampled: true });
    const late = { ...ROWS[0], turn: { ...ROWS[0].turn, position: 9, earlier: [graded({}).turn] } };
    await writer.add([ROWS[2], late]);
    await writer.finish(reportOf(ruleset, [ROWS[2], late]));
    const [[, { turn }]] = await openRun(dir).turnsAt([1]);
    expect(turn).toMatchObject({ position: 9, earlier: [{ row: { answer: "Hello." } }] });
  });

  test("can be of no rows", async () => {
    expect(await rowsIn(await write(folderWith(), []))).toEqual([]);
  });

  test("replaces an older run whole, and only when it is finished", async () => {
    const dir = await newRun();
    const writer = await beginRun(dir, start);
    await writer.add([ROWS[0]]);
    expect(await rowsIn(dir)).toHaveLength(3);
    writer.abandon();
    expect(await rowsIn(dir)).toHaveLength(3);
    writeFileSync(join(dir, ".DS_Store"), "");
    expect(await rowsIn(await write(dir, [ROWS[0]]))).toHaveLength(1);
    expect(readdirSync(join(dir, ".."))).toEqual(["run"]);
  });

  test("clears away what a killed run left", async () => {
    const parent = folderWith({ ".run.unfinished-99999999-abcdef/new/rows.jsonl": "" });
    await write(join(parent, "run"));
    expect(readdirSync(parent)).toEqual(["run"]);
  });

  test.each([
    ["other files", { "notes.txt": "mine" }, /not a run's folder/],
    ["another program's run.json", { "run.json": '{"format": 1}' }, /not written by Rubric/],
    ["a newer release's run", { "run.json": '{"format": 3}' }, /newer Rubric/],
  ])("is never written over %s", async (_, files, message) => {
    const dir = folderWith(files);
    await expect(beginRun(dir, start)).rejects.toThrow(message);
    expect(readdirSync(dir)).toEqual(Object.keys(files));
  });

  test.each(["", " ", ".", "..", "absent/..", "absent/../mine", "mine/notes.txt"])(
    "is never written over what %j resolves to",
    async (out) => {
      const parent = folderWith({
        "work/a.rubric": 'use "std/output"',
        "work/log.csv": "query,answer\nHi,Hello",
        "work/mine/notes.txt": "mine",
      });
      const before = readdirSync(parent, { recursive: true });
      const { status, stderr } = await rubric(["run", "a.rubric", "log.csv", "--out", out], {
        cwd: join(parent, "work"),
      });
      expect([status, stderr]).toEqual([2, expect.stringContaining("--out")]);
      expect(readdirSync(parent, { recursive: true })).toEqual(before);
    },
  );

  test("refuses at once a link that leads nowhere", async () => {
    const link = join(folderWith(), "run");
    symlinkSync(`${link}-gone`, link);
    await expect(beginRun(link, start)).rejects.toThrow("is a link that leads nowhere");
  });

  test.each(["review.csv", "labels.csv"])(
    "is not replaced once a person has worked on %s in it",
    async (name) => {
      const dir = await newRun();
      appendFileSync(join(dir, name), "b,B,PASS\n");
      await expect(beginRun(dir, start)).rejects.toThrow(name);
    },
  );

  test("is kept under another name if its place was taken during the run", async () => {
    const dir = join(folderWith(), "run");
    const writer = await beginRun(dir, start);
    mkdirSync(dir);
    writeFileSync(join(dir, "notes.txt"), "mine");
    const { message } = await writer.finish(reportOf(ruleset, [])).catch((error) => error);
    expect(openRun(/saved as (.+) instead/.exec(message)[1]).summary.rows).toBe(0);
    expect(readdirSync(dir)).toEqual(["notes.txt"]);
  });

  test.each(["rows.jsonl", "verdicts.jsonl", "summary.json"])(
    "names %s when it is cut short",
    async (name) => {
      const dir = await newRun();
      writeFileSync(join(dir, name), read(dir, name).slice(0, -20));
      await expect(rowsIn(dir)).rejects.toThrow(new RegExp(`${name}.* damaged`));
    },
  );
});

describe("rubric report", () => {
  test("writes the same reports again from the folder alone", async () => {
    const dir = await newRun();
    const names = ["report.html", "review.csv", "run.json"];
    const before = names.map((name) => read(dir, name));
    for (const name of ["report.html", "review.csv", "report.xlsx"]) rmSync(join(dir, name));
    expect(await rubric(["report", dir])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("COMMON::A"),
    });
    expect(names.map((name) => read(dir, name))).toEqual(before);
    expect(existsSync(join(dir, "report.xlsx"))).toBe(true);
  });

  test("leaves a filled-in review alone, and applies gates", async () => {
    const dir = await newRun();
    writeFileSync(join(dir, "review.csv"), "mine");
    expect(await rubric(["report", dir, "--min-pass-rate", "0.9"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("1/3"),
    });
    expect(read(dir, "review.csv")).toBe("mine");
  });

  test("gives CSV that Excel reads as UTF-8 and finds no formula in", async () => {
    const dir = await newRun();
    await rubric(["report", dir, "--format", "csv", "--language", "zh", "--out", `${dir}.csv`]);
    const csv = readFileSync(`${dir}.csv`, "utf8");
    expect(csv.startsWith("\ufeff行,会话")).toBe(true);
    const rows = parse(csv, { bom: true, columns: true });
    expect(rows).toMatchObject([
      { 提问: "'=cmd()", 回答: "宝宝 =1+1\\u001b", 证据: "'=1+1" },
      { 结果: "待定" },
      { 回答: "First." },
    ]);
    expect(rows[1].提问.length).toBeLessThan(32_767);
  });

  test("gives a workbook whose text is text and whose figures are numbers", async () => {
    const sheets = await readExcelFile(join(await newRun(), "report.xlsx"));
    expect(sheets.map(({ sheet }) => sheet)).toEqual(["Summary", "Rules", "Clusters", "Rows"]);
    expect(sheets[1].data[1].slice(0, 4)).toEqual(["A", "No formulas", "Major", 2 / 3]);
    expect(sheets[3].data[1]).toEqual(expect.arrayContaining(["007", "=cmd()", "宝宝 =1+1\\u001b", 3]));
  });

  test.each([
    [[".."], /not a run's folder/],
    [[".", "--out", "x.html"], /add --format/],
    [[".", "--format", "csv", "--out", "review.csv"], /part of the run/],
    [[".", "--format", "html", "--out", "no/such/x.html"], /Could not write no\/such/],
  ])("refuses %j", async (args, message) => {
    expect(await rubric(["report", ...args], { cwd: await newRun() })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test("writes through a link, and leaves it a link", async () => {
    const [dir, cwd] = [await newRun(), folderWith({ "real.md": "" })];
    symlinkSync("real.md", join(cwd, "link.md"));
    await rubric(["report", dir, "--format", "markdown", "--out", "link.md"], { cwd });
    expect(read(cwd, "real.md")).toContain("## Shop");
  });

  test("opens a folder in the first format", async () => {
    const dir = folderWith();
    cpSync(join(root, "test/release/samples/run-1"), dir, { recursive: true });
    const { status, stdout } = await rubric(["report", dir]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("BUY::NO_PROMISE")]);
    expect(read(dir, "report.html")).toContain("We guarantee");
  });
});
