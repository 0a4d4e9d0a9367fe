import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openRubric, RubricError } from "../../src/index.ts";
import { systemLanguage } from "../../src/project/locale.ts";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";
import { judgeServer } from "../support/judge-server.ts";

const env = { LC_ALL: "zh_CN.UTF-8" };

const RULES = `use "std/output"
use "std/privacy"

rule 承诺 "不作承诺"
  severity redline
  forbid answer mentions "保证"
  example fails "我保证。"
  example fails "好的。"

rule 礼貌
  judge visible answer "回答有礼貌。"
`;

const FILES = {
  "r.rubric": RULES,
  "旧.rubric": RULES.replace("redline", "minor"),
  "错.rubric": 'use "无.rubric"\nrule 甲\n  severity redlin\n  forbid answer mentions 保证\n',
  "乱.rubric": 'rule 甲\n      forbid   column "渠道" is "网页"\n',
  "log.jsonl": toJsonLines([
    { query: "能治好吗？", answer: "我保证治好。" },
    { query: "在吗？", answer: "" },
    { query: "电话？", answer: "<think>想一想</think>请拨 13800138000。" },
  ]),
  "坏.jsonl": '{"query":"问","answer":"答"}\n{"query":\n[1]\n',
  "空.jsonl": "",
  "怪.csv": "甲,乙\n你好,您好\n",
  "tools.json": JSON.stringify([{ name: "do", parameters: { type: "object", properties: { x: {} } } }]),
  "none.json": "[]",
  "a.yaml": "histroy: 3\nhistory: -1\nlanguage: fr\ncolumns: {query: []}\noutput: 3\ntimezone: 火星\n",
  "b.yaml": "judge:\n  base_url: 无\n  api_key: x\n  extra_body: {model: x}\n",
  "c.yaml": "history: [1\n",
  "d.yaml": "history: *a\n",
  "e.yaml": "judge: {base_url: 'http://127.0.0.1:9/v1', model: m, api_key_env: RUBRIC_UNSET}\n",
};

const COMMAND_LINES = `
  init 新 | init 新 | init 二 --from log.jsonl | init 三 --from 怪.csv | init --sheet 1 | init r.rubric
  explore log.jsonl --out 探 | explore log.jsonl --rules r.rubric | explore 空.jsonl | explore log.jsonl --topics 0
  check r.rubric | check 错.rubric | check 无.rubric | check r.rubric --tools log.jsonl | check r.rubric --tools 新
  check r.rubric --config a.yaml | check r.rubric --config b.yaml | check r.rubric --config c.yaml
  check r.rubric --config d.yaml | check r.rubric --config 无.yaml | run r.rubric log.jsonl --config e.yaml
  run r.rubric log.jsonl --out 甲 --max-redlines 0 --min-pass-rate 1 --min-valid-calls 1
  run r.rubric 坏.jsonl --out 乙 --format markdown | run 乱.rubric log.jsonl --max-redlines 0
  run r.rubric 无.csv | run r.rubric 空.jsonl | run r.rubric 怪.csv | run 错.rubric log.jsonl
  run r.rubric log.jsonl --by 无 | run r.rubric log.jsonl --out 新 | run r.rubric log.jsonl --labels 怪.csv
  run r.rubric log.jsonl --encoding 无 | parse 空.jsonl
  explain r.rubric log.jsonl --row 1 | explain r.rubric log.jsonl --row 2 | explain r.rubric log.jsonl --row 9
  test r.rubric | fmt --check 乱.rubric | fmt 乱.rubric | fmt 错.rubric | fmt 无.rubric
  diff r.rubric log.jsonl --against 旧.rubric | diff r.rubric log.jsonl --against HEAD
  diff r.rubric log.jsonl --against 错.rubric | diff r.rubric log.jsonl --against 旧.rubric --ask-judge
  compare 甲 乙 --fail-on-regression | compare 甲 无 | compare 甲 新
  report 甲 | report 甲 --format xlsx | report 甲 --out x | run r.rubric log.jsonl --out log.jsonl/x | report 甲 --format csv --out log.jsonl
  calibrate 甲 | calibrate 甲 --sample 5 | calibrate 甲 --out x | calibrate 甲 怪.csv
  calibrate 甲 --case 1 | calibrate 甲 怪.csv --against 乙
  trend 甲 乙 | trend 无 | waive 甲 | tools tools.json | tools none.json --against tools.json | tools log.jsonl | tools 无.json
  draft 无.md --out 草.rubric | draft r.rubric --out r.rubric | draft r.rubric --out 草.rubric --judge 1 | coverage r.rubric
  studio | studio 无 | studio r.rubric 无.csv | studio --port x
  rnu | run | run r.rubric log.jsonl --dry-rn | run r.rubric log.jsonl --out | run r.rubric log.jsonl --format x
  run r.rubric log.jsonl --sample 0 | run r.rubric log.jsonl --min-pass-rate 9 | explain r.rubric log.jsonl | lsp x
`;

/** Lines with English prose: one of its small words beside another word, outside code and the rules' own lines. */
function englishIn(text: string) {
  const small = "the|an?|is|are|was|not|no|of|to|for|and|with|has|this|that|cannot|could|must|error|warning";
  const prose = new RegExp(`(?<![\\w-])(?:(?:${small}):? [a-z]{2,}|[a-z]{2,} (?:${small})\\b(?!-))`, "i");
  return text
    .split("\n")
    .filter((line) => prose.test(line.replace(/`[^`]*`|\b(?:forbid|require|when|judge) .*/g, "")));
}

test("the commands and their usual errors say nothing in English under a Chinese locale", async () => {
  const cwd = folderWith(FILES);
  const help = (await rubric(["--help"])).stdout;
  const names = [...help.slice(help.indexOf("Commands:")).matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(englishIn(help).length).toBeGreaterThan(10);
  for (const line of [
    "--help",
    ...names.map((name) => `${name} --help`),
    ...COMMAND_LINES.trim().split(/[|\n]/),
  ]) {
    const { stdout, stderr } = await rubric(line.trim().split(" "), { cwd, env });
    expect.soft(stdout + stderr, line).toMatch(/\p{sc=Han}/u);
    expect.soft(englishIn(stdout + stderr), line).toEqual([]);
  }
});

test.each([
  [{ LC_ALL: "zh_TW.UTF-8", LANG: "en_US.UTF-8" }, "zh"],
  [{ LC_ALL: "C", LANG: "zh_CN.UTF-8" }, "en"],
  [{ LC_MESSAGES: "zh_CN", LANG: "en_US" }, "zh"],
  [{ LANG: "zh-Hans" }, "zh"],
  [{ LANG: "de_DE" }, "en"],
  [{}, "zh"],
])("with %j, on a system that Intl calls Chinese, the language is %s", (variables, language) => {
  for (const name of ["LC_ALL", "LC_MESSAGES", "LANG"]) vi.stubEnv(name, variables[name]);
  const intl = vi.spyOn(Intl.Collator.prototype, "resolvedOptions").mockReturnValue({ locale: "zh-CN" });
  onTestFinished(() => {
    vi.unstubAllEnvs();
    intl.mockRestore();
  });
  expect(systemLanguage()).toBe(language);
});

test("the setting beats the locale, even in a file with mistakes", async () => {
  const cwd = folderWith({
    "en/rubric.yaml": "language: en\nhistory: x\n",
    "zh/rubric.yaml": "language: zh\nhistory: x\n",
  });
  expect((await rubric(["check", "en/r.rubric"], { cwd, env })).stderr).toContain("Write a number.");
  expect((await rubric(["check", "zh/r.rubric"], { cwd })).stderr).toContain("请写一个数字。");
  expect((await rubric(["--help"], { cwd: join(cwd, "zh") })).stdout).toContain("用法：");
});

test("the locale changes neither the ruleset's hash nor what the judge is asked", async () => {
  const server = await judgeServer();
  const cwd = folderWith({ ...FILES, "rubric.yaml": `judge: { base_url: "${server.url}", model: m }` });
  const run = async (env = {}) =>
    JSON.parse((await rubric(["run", "r.rubric", "log.jsonl", "--format", "json"], { cwd, env })).stdout);
  const english = await run();
  const paid = server.requests.length;
  const chinese = await run(env);
  expect(paid).toBeGreaterThan(0);
  expect(server.requests).toHaveLength(paid);
  expect(chinese.ruleset.hash).toBe(english.ruleset.hash);
  expect([english, chinese].map(({ rules }) => rules[0].title)).toEqual([
    "The user gets an answer",
    "用户得到了回答",
  ]);
});

test("init keeps a Chinese reader's language on an English log", async () => {
  const cwd = folderWith({ "log.csv": "query,answer\nHello,Hi there.\n" });
  await rubric(["init", "--from", "log.csv"], { cwd, env });
  expect(readFileSync(join(cwd, "rubric.yaml"), "utf8")).toContain("language: zh");
  expect(readFileSync(join(cwd, "rules.rubric"), "utf8")).toContain('"guarantee"');
});

test("the library words its errors in the settings' language", async () => {
  const folder = folderWith({
    ...FILES,
    "rubric.yaml": "language: zh\n",
    "坏.yaml": "language: zh\nhistory: x\n",
  });
  const path = join(folder, "r.rubric");
  await expect(openRubric(path, { config: join(folder, "坏.yaml") })).rejects.toThrow("请写一个数字");
  const opened = await openRubric(path, { onWarning() {} });
  const error = await opened.grade([]).catch((thrown) => thrown);
  await opened.close();
  expect(error).toBeInstanceOf(RubricError);
  expect(englishIn(error.message)).toEqual([]);
  expect(new RubricError("In my own words.").message).toBe("In my own words.");
});
