import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { whatToOpen } from "../../src/apps/studio/opening.ts";
import { patched } from "../../src/apps/studio/row-patch.ts";
import { readSample } from "../../src/apps/studio/sample.ts";
import { watch } from "../../src/apps/studio/watch.ts";
import { Workspace } from "../../src/apps/studio/workspace.ts";
import { createGrader } from "../../src/engine/grader.ts";
import { askUntilSettled } from "../../src/grading/ask-loop.ts";
import { say } from "../../src/messages/say.ts";
import { folderWith, root, rubric, toJsonLines } from "../support/cli.ts";
import { FILES, RULES, statusesOf, studioWith } from "./support.ts";

test("after any run of edits, the rows that the page has pieced together are those of a fresh grading", async () => {
  const folder = join(root, "rulesets/parenting/en");
  const workspace = new Workspace({
    rules: join(folder, "parenting.rubric"),
    log: join(folder, "log.jsonl"),
  });
  let text = readFileSync(workspace.folder.mainPath, "utf8");
  const edits = [
    (rules) => rules,
    (rules) => `${rules}\nwords mine: "doctor"\nrule MINE\n  forbid answer mentions mine\n`,
    (rules) => rules.replace('mine: "doctor"', 'mine: "water"'),
    (rules) => rules.replace('mine: "water"', 'mine: "water" except "or water"'),
    (rules) => `${rules}  judge visible answer "It is kind."\n`,
    (rules) => rules.replace("forbid answer mentions mine", "require answer mentions mine"),
    (rules) => `${rules}  severity note\n`,
    (rules) => `${rules}  for FEEDING\n`,
    (rules) => rules.replace("words foods:", 'words foods: "sleep", "the",'),
    (rules) => rules.replace("rule MINE", "rule RENAMED"),
    (rules) => rules.replace("continues 2 turns", "continues 1 turn"),
    (rules) => `${rules}\nscoring\n  major costs 1\n`,
    (rules) => `${rules}\nrule HALT\n  stop\n  forbid query contains "?"\n`,
    (rules) => `${rules}\ndisable EMPTY_ANSWER\n`,
  ];
  let rows = [];
  let since = null;
  for (const [step, edit] of edits.entries()) {
    expect(step === 0 || edit(text) !== text, String(edit)).toBe(true);
    text = edit(text);
    const draft = {
      buffers: [["parenting.rubric", text]],
      language: step === edits.length - 1 ? "zh" : "en",
    };
    const { result } = await watch(workspace, { ...draft, lastGood: [], since, against: null });
    since = result.id;
    const { whole, patches } = JSON.parse(JSON.stringify(result));
    expect(whole === undefined).toBe(step > 0);
    rows = whole?.rows ?? rows;
    for (const patch of patches) rows[patch.index] = patched(rows[patch.index], patch);
    const grader = createGrader(workspace.analyse(draft).ruleset, draft.language);
    const { turns } = await readSample({ source: join(folder, "log.jsonl") }, workspace.settings().settings);
    const fresh = turns.map((turn) => askUntilSettled(grader, turn, {}, () => undefined).verdict);
    expect(
      rows.map(({ verdict: { intentCause: _, ...verdict } }) => verdict),
      String(edit),
    ).toEqual(fresh);
  }
});

test("only the rows that changed are sent, and a comment sends none", async () => {
  const { watch } = await studioWith();
  const since = (await watch()).result.id;
  expect((await watch({ "rules.rubric": `# Note\n${RULES}` }, { since })).result).toBeUndefined();
  const { result } = await watch({ "promises.txt": "certain" }, { since });
  expect([result.patches.map(({ index }) => index), Object.keys(result.flipped)]).toEqual([
    [0, 1],
    ["0", "1"],
  ]);
});

test("while the rules have a mistake, the last good ones are graded", async () => {
  const { watch } = await studioWith();
  const watched = await watch(
    { "rules.rubric": RULES.replace("forbid", "forbd") },
    { lastGood: [["promises.txt", "certain"]] },
  );
  expect(watched.diagnostics).toMatchObject([{ line: 4, replacement: "forbid" }]);
  expect(statusesOf(watched, "NO_PROMISE")).toEqual(["PASS", "FAIL", "PASS"]);
});

test("a fault in the settings or the log is told, and does not stop the checking", async () => {
  const { folder, watch } = await studioWith({ ...FILES, "log.jsonl": "%PDF-1.7" });
  expect(say((await watch()).log.problem, "en")).toContain("is a PDF");
  writeFileSync(join(folder, "rubric.yaml"), "langauge: en");
  const watched = await watch({ "rules.rubric": "rul X" });
  expect(say(watched.problem, "zh")).toContain("是不是想写 `language`？");
  expect(watched.diagnostics[0].code).toBe("unknown-word");
});

test("a long log is sampled, and says so", async () => {
  const log = toJsonLines(Array.from({ length: 2100 }, (_, at) => ({ query: `Q${at}`, answer: "A" })));
  const { report } = (await (await studioWith({ ...FILES, "log.jsonl": log })).watch()).result;
  expect([report.rows, report.sample, report.read.logs[0].rows]).toEqual([2000, 2000, 2100]);
});

test("completion offers the sample's columns", async () => {
  const log = toJsonLines([{ query: "Q", answer: "A", 渠道: "app" }]);
  const { ask, watch } = await studioWith({ ...FILES, "log.jsonl": log });
  await watch();
  const text = `${RULES}  when column "`;
  const place = { buffers: [["rules.rubric", text]], file: "rules.rubric", offset: text.length };
  expect((await ask("complete", place)).options).toContainEqual({ label: '"渠道"', kind: "column" });
});

describe("what the command opens", () => {
  test("is the rule file that no other uses, with the log in either place", () => {
    const folder = folderWith({ ...FILES, "main.rubric": 'use "./rules.rubric"' });
    const [rules, log] = [join(folder, "main.rubric"), join(folder, "log.jsonl")];
    expect([whatToOpen(folder, log), whatToOpen(log, rules)]).toEqual([
      { rules, log },
      { rules, log },
    ]);
  });

  test("is told when its port is taken", async () => {
    const { folder, address } = await studioWith();
    const { port } = new URL(address);
    expect(await rubric(["studio", "--no-open", "--port", port], { cwd: folder })).toMatchObject({
      status: 2,
      stderr: `Port ${port} is in use. Name another, or leave out --port.\n`,
    });
  });

  test("is never a guess", () => {
    const folder = folderWith({ ...FILES, "other.rubric": RULES });
    expect(() => whatToOpen(folder, undefined)).toThrow("several rule files");
    expect(() => whatToOpen(join(folder, "other"), undefined)).toThrow(/Did you mean .*other\.rubric\?/);
    expect(() => whatToOpen(folder, "gone.csv")).toThrow("no such file");
  });
});
