// The samples of stored formats, and the hashes that tie what is stored to the rules.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reasonIn } from "../../src/messages/reason.ts";
import { hashOf, openProject } from "../../src/project/project.ts";
import { ruleFingerprint } from "../../src/store/labels/fingerprint.ts";
import { openRun } from "../../src/store/runs/open.ts";
import { reasonUpgrader } from "../../src/store/runs/upgrade-reasons.ts";
import { folderWith, fromJsonLines, root, rubric, toJsonLines } from "../support/cli.ts";

const sample = (name) => join(root, "test/release/samples", name);

async function failureIn(dir) {
  for await (const { verdict } of openRun(dir).rows()) if (verdict.rowId === "2") return verdict.findings[0];
}

test("a run of format 1 reads in either language, and its failures have the keys that a new run gives", async () => {
  const [old, now] = [await failureIn(sample("run-1")), await failureIn(sample("run-2"))];
  expect(old.reason).toBe('Forbidden: answer mentions "guarantee". Found “guarantee” in answer.');
  expect(reasonIn(old, "zh")).toMatch(/^不允许：answer mentions "guarantee"。在 .*中发现“guarantee”。$/);
  expect(old.key).toMatch(/^x[0-9a-f]{12}$/);
  expect(old.key).toBe(now.key);
  const { stdout } = await rubric(["report", sample("run-1"), "--format", "text", "--language", "zh"]);
  expect(stdout).not.toContain("No judge was asked");
});

test.each([
  ["没有找到“就医”、“医生”。实际数量为 4。", "Not found: “就医”, “医生”. The count is 4."],
  ["日志里没有“tier”列。", 'The log does not show column "tier".'],
  ["裁判自己的话。", "裁判自己的话。"],
])("the released reason %j reads in English", (reason, english) => {
  const stored = { reason };
  reasonUpgrader([])(stored);
  expect(reasonIn(stored, "en")).toBe(english);
});

test("a run of format 2 has its time", () => {
  expect(openRun(sample("run-2")).manifest).toMatchObject({
    format: 2,
    time: expect.stringMatching(/^20.*Z$/),
  });
});

test.each(["run-1", "run-2"])("%s and a new run of the same rules show no change of rules", async (name) => {
  const read = (file) => readFileSync(join(sample(name), file), "utf8");
  const log = fromJsonLines(read("rows.jsonl")).map(({ rowId, sessionId, time, query, answer }) => ({
    id: rowId,
    session_id: sessionId,
    request_time: time,
    query,
    answer,
  }));
  const cwd = folderWith({ ...JSON.parse(read("rule-files.json")), "log.jsonl": toJsonLines(log) });
  cpSync(sample(name), join(cwd, "old"), { recursive: true });
  await rubric(["run", "shop.rubric", "log.jsonl", "--out", "new"], { cwd });
  const json = async (...args) => JSON.parse((await rubric([...args, "--format", "json"], { cwd })).stdout);
  expect(await json("compare", "old", "new")).toMatchObject({ changes: [], paired: { rows: 3 } });
  const trend = await json("trend", "old", "new");
  expect([trend.duplicates, trend.periods.flatMap(({ rulesChanged }) => rulesChanged)]).toEqual([3, []]);
});

const RULES = `words promises: "guarantee", "cure"
words rivals: "Acme"
rule R
  forbid answer mentions promises
  require answer contains "a", "b"
  judge visible answer "It is kind."
rule OTHER
  forbid answer mentions rivals
`;

function hashesOf(text) {
  const { ruleset } = openProject(join(folderWith({ "r.rubric": text }), "r.rubric"));
  return [
    hashOf(ruleset),
    ruleFingerprint(
      ruleset.rules.find(({ id }) => id === "R"),
      ruleset,
    ),
  ];
}

test.each([
  ["a comment and other blanks", "rule R\n  forbid", "# Why.\nrule R\n\n\tforbid  ", [true, true]],
  ["terms in another order", '"a", "b"', '"b", "a"', [true, true]],
  ["`match any script`", "words promises", "match any script\nwords promises", [false, false]],
  ["a term more in its list", '"cure"', '"cure", "heal"', [false, false]],
  ["a term more in another rule's list", '"Acme"', '"Acme", "Apex"', [false, true]],
])("with %s, the hash and the fingerprint are the same or not", (_, before, after, same) => {
  const [was, is] = [hashesOf(RULES), hashesOf(RULES.replace(before, after))];
  expect([was[0] === is[0], was[1] === is[1]]).toEqual(same);
});

test("the language of a `let` line changes neither", () => {
  const rules = (line) => `rule R\n  ${line}\n  require count of cards < size\n`;
  expect(hashesOf(rules("设 size 为 3"))).toEqual(hashesOf(rules("let size be 3")));
});

test("a label that the release saved for a rule with checks still applies", async () => {
  const cwd = folderWith({
    "r.rubric": RULES,
    "log.jsonl": toJsonLines([{ id: "1", query: "Well?", answer: "a b" }]),
    "labels.csv": "rowId,rule,label,ruleFingerprint\n1,R,FAIL,x86d16ceff505\n",
  });
  const { stdout } = await rubric(
    ["run", "r.rubric", "log.jsonl", "--labels", "labels.csv", "--format", "jsonl"],
    { cwd },
  );
  expect(JSON.parse(stdout).findings).toMatchObject([{ rule: "R", status: "FAIL", by: "label" }]);
});
