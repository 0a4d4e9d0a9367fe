import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { starterFiles } from "../../src/authoring/init/starter.ts";
import { formatRules } from "../../src/language/format/format.ts";
import { fold } from "../../src/text/fold.ts";
import { folderWith, fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";
import { rulesetOf } from "../support/rule-files.ts";

/** Runs `init`, makes sure that the rules are sound, and runs the command that it prints, as a shell reads it. */
async function start(cwd: string, ...args: string[]) {
  const { stdout, status } = await rubric(["init", ...args], { cwd });
  expect(status).toBe(0);
  const line = stdout.trim().split("\n").at(-1);
  const [, ...next] = String(execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { cwd }))
    .trim()
    .split("\n");
  const rules = next[1] as string;
  const [checked, tested, laidOut, run] = await Promise.all(
    [
      ["check", rules, "--format", "json"],
      ["test", rules, "--format", "json"],
      ["fmt", "--check", rules],
      [...next, "--format", "jsonl"],
    ].map((command) => rubric(command, { cwd })),
  );
  expect(JSON.parse(checked?.stdout ?? "").diagnostics).toEqual([]);
  expect(JSON.parse(tested?.stdout ?? "")).toMatchObject({ wrong: 0, skipped: 0, withoutExamples: [] });
  expect(laidOut?.status).toBe(0);
  expect(run).toMatchObject({ status: 0, stderr: "" });
  return {
    stdout,
    next,
    verdicts: fromJsonLines(run?.stdout ?? ""),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
  };
}

test.each(["en", "zh"])("the starter in %s runs, and each of its rules finds something", async (language) => {
  const { verdicts, read } = await start(folderWith(), "my rules", "--language", language);
  expect(verdicts.flatMap(({ clusters }) => clusters)).toEqual([
    ...{ en: ["COMMON::NO_PROMISES", "REFUND::REFUND_TIME"], zh: ["COMMON::不承诺", "退款::退款时间"] }[
      language
    ],
    "COMMON::THINKING_LEAKED",
    "COMMON::EMPTY_ANSWER",
  ]);
  const uncommented = read("my rules/rules.rubric").replace(/^# (?=rule |规则 | {2})/gm, "");
  expect(rulesetOf(uncommented).rules.at(-1)).toMatchObject({
    id: { en: "ON_TOPIC", zh: "不跑题" }[language],
    examples: [{}, {}],
  });
});

test("fits the files to a log's columns, intents, cards and tools, and copies no row", async () => {
  const answer = '私密的回答{"card": "商品"}{"card": "questions", "items": ["还有吗？"]}';
  const log = ["售后 退款", "common", "7", "售后 退款"].map((意图, at) => ({
    用户问题: "私密的问题",
    机器人回答: answer,
    意图,
    tool_calls: [{ name: "get_order", arguments: {} }],
    "$(touch it's)": at % 2 ? "app" : "web",
  }));
  const cwd = folderWith({ "log.jsonl": toJsonLines(log) });
  const { verdicts, next, read } = await start(cwd, "--from", "log.jsonl");
  expect(verdicts.map(({ intent }) => intent)).toEqual(["售后_退款", "COMMON_2", "INTENT_7", "售后_退款"]);
  expect(verdicts[0].rules).toMatchObject({
    卡片可展示: "PASS",
    工具存在: "PASS",
    推荐不过多: "PASS",
  });
  expect(next.slice(-2)).toEqual(["--by", "$(touch it's)"]);
  expect(read("rubric.yaml")).toMatch(/language: zh.*query: "用户问题"/s);
  expect(readdirSync(cwd).sort()).toEqual([".gitignore", "log.jsonl", "rubric.yaml", "rules.rubric"]);
  expect(read("rules.rubric") + read("rubric.yaml")).not.toContain("私密");
});

test.each(["[一月] *.csv", "exports/log.csv", "logs/log.csv"])("git is kept from the log %s", async (log) => {
  const cwd = folderWith({ [`mine/${log}`]: "query,answer\nHi,Hello\n" });
  await rubric(["init", "mine", "--from", `mine/${log}`], { cwd });
  const git = (...args: string[]) => String(execFileSync("git", args, { cwd }));
  git("init", "-q");
  git("add", ".");
  expect(git("ls-files")).toBe("mine/.gitignore\nmine/rubric.yaml\nmine/rules.rubric\n");
});

test("fits them to a message log", async () => {
  const messages = [
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Hello" },
  ];
  const { verdicts } = await start(
    folderWith({ "log.jsonl": toJsonLines([{ id: "c", messages }]) }),
    "--from",
    "log.jsonl",
  );
  expect(verdicts).toMatchObject([{ rowId: "c#1", outcome: "PASS" }]);
});

test("asks for columns that it cannot tell, and writes nothing until then", async () => {
  const cwd = folderWith({ "log.csv": "Said,Heard\nHi,Hello\n" });
  const { status, stderr } = await rubric(["init", "--from", "log.csv"], { cwd });
  expect(stderr).toMatch(/"Said", "Heard".*--query COLUMN --answer COLUMN/s);
  expect([status, readdirSync(cwd)]).toEqual([2, ["log.csv"]]);
  expect(
    (await start(cwd, "--from", "log.csv", "--query", "Said", "--answer", "Heard")).verdicts,
  ).toHaveLength(1);
});

test("overwrites nothing", async () => {
  const cwd = folderWith({ ".gitignore": "runs/\n", "rubric.yaml": "language: zh\n" });
  const { stdout, read } = await start(cwd);
  expect(stdout).toContain(".gitignore 已存在，保持原样。请在其中加上：.rubric/ logs/ cases.jsonl");
  writeFileSync(join(cwd, "rules.rubric"), "mine");
  await rubric(["init"], { cwd });
  expect([".gitignore", "rubric.yaml", "rules.rubric"].map(read)).toEqual([
    "runs/\n",
    "language: zh\n",
    "mine",
  ]);
  expect(await rubric(["init", "rules.rubric"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("是文件，不是文件夹"),
  });
});

test("whatever a log calls its intents, cards and tools, the rules load and are laid out", () => {
  const unit = fc.constantFrom(
    "a",
    "A",
    "ａ",
    "_",
    " ",
    "2",
    "中",
    "ß",
    "ŉ",
    '"',
    "\\",
    "#",
    "\n",
    "?",
    "common",
  );
  const name = fc
    .string({ unit, minLength: 1, maxLength: 3 })
    .map((text) => text.trim())
    .filter(Boolean);
  const names = fc.uniqueArray(name, { selector: fold, maxLength: 6 });
  fc.assert(
    fc.property(names, names, names, (intents, cardTypes, tools) => {
      const survey = {
        rows: 1,
        language: "en" as const,
        columns: {},
        groupedBy: null,
        hasQuestions: true,
        intents,
        cardTypes,
        tools,
      };
      const text = starterFiles("en", survey)["rules.rubric"] as string;
      expect(rulesetOf(text).intents.map(({ id, title }) => title ?? id)).toEqual(intents);
      expect(formatRules(text)).toBe(text);
    }),
    { seed: 8, numRuns: 200 },
  );
});
