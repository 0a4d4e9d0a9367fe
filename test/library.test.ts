import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import * as library from "../src/index.ts";
import { rubric as command, folderWith, fromJsonLines, root, toJsonLines } from "./support/cli.ts";

const { openRubric, RubricError } = library;

const RULES = `rule NO_PROMISE
  severity redline
  forbid answer contains "guaranteed"
rule NO_REPEAT
  forbid answer is repeated
rule SAYS_BYE
  when turn is last
  require answer contains "bye"
`;

const open = (files = {}) => openRubric(join(folderWith({ "r.rubric": RULES, ...files }), "r.rubric"));

test("exports only what the manual names", () => {
  expect(Object.keys(library).sort()).toEqual(["RubricError", "openRubric"]);
});

test("gives the command's verdicts", async () => {
  const rows = [
    { id: "a", session_id: 7, 问题: "Safe?", 回答: "<think>hm</think>Guaranteed." },
    { id: "b", session_id: 7, 问题: "Sure?", 回答: "Guaranteed." },
  ];
  const cwd = folderWith({ "r.rubric": RULES, "log.jsonl": toJsonLines(rows) });
  const { stdout } = await command(["run", "r.rubric", "log.jsonl", "--format", "jsonl"], { cwd });
  const rubric = await openRubric(join(cwd, "r.rubric"));
  const verdicts = [await rubric.grade(rows[0], { last: false }), await rubric.grade(rows, { last: true })];
  expect(verdicts).toEqual(fromJsonLines(stdout));
  expect(verdicts[1].rules).toMatchObject({ NO_PROMISE: "FAIL", NO_REPEAT: "FAIL", SAYS_BYE: "FAIL" });
});

const messages = ["Hi", "Hello.", "Well?", "Hello."].map((content, at) => ({
  role: at % 2 ? "assistant" : "user",
  content,
}));

test.each([[{ messages }], [messages]])("grades the last turn of messages", async (input) => {
  expect((await (await open()).grade(input)).rules.NO_REPEAT).toBe("FAIL");
});

test("does not guess whether a conversation is over", async () => {
  const verdict = await (await open()).grade({ query: "Hi", answer: "Hello." });
  expect(verdict.rules.SAYS_BYE).toBe("NOT_APPLICABLE");
});

test("takes the columns of the settings, dates and long ids", async () => {
  const rubric = await open({ "rubric.yaml": "columns: { answer: out.text }" });
  const row = { id: 7350000000000000001n, time: new Date(), query: "?", out: { text: "guaranteed" } };
  expect(await rubric.grade(row)).toMatchObject({ rowId: "7350000000000000001", redline: true });
});

const cyclic = { query: "", answer: {} };
cyclic.answer = cyclic;

test.each([
  [{ query: "Hi" }, "It has no answer"],
  [null, "must be an object"],
  [[], "no turn to grade"],
  [cyclic, "cannot be written as JSON"],
  [{ messages: messages.slice(0, 3) }, "has no answer yet"],
])("refuses input that it cannot read (%#)", async (input, message) => {
  const error = await (await open()).grade(input).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RubricError);
  expect(error.message).toContain(message);
});

test("refuses a rule file with a mistake, and rows once it is closed", async () => {
  await expect(open({ "r.rubric": "rule A\n  forbd answer is empty" })).rejects.toThrow(
    /r\.rubric:2:3[\s\S]*forbid/,
  );
  const rubric = await open();
  await rubric.close();
  await expect(rubric.grade({ query: "", answer: "" })).rejects.toThrow("closed");
});

test("gives each verdict of a queue without waiting for the next row", async () => {
  const queue = new PassThrough({ objectMode: true });
  const verdicts = (await open()).gradeEach(queue)[Symbol.asyncIterator]();
  for (const id of ["a", "b"]) {
    queue.write({ id, query: "Hi", answer: "Hello." });
    expect((await verdicts.next()).value.rowId).toBe(id);
  }
  queue.end();
  expect((await verdicts.next()).done).toBe(true);
});

test("gives the verdicts before a row that cannot be read", async () => {
  const rows = ["a", "b", "c"].map((id) => ({ id, query: "Hi", answer: "Hello." }));
  const ids = [];
  const reading = async () => {
    for await (const { rowId } of (await open()).gradeEach([...rows, {}])) ids.push(rowId);
  };
  await expect(reading()).rejects.toThrow(RubricError);
  expect(ids).toEqual(["a", "b", "c"]);
});

test("the manual's programs run", () => {
  const page = readFileSync(join(root, "docs/library.md"), "utf8");
  const entry = JSON.stringify(pathToFileURL(join(root, "dist/index.js")));
  const programs = [...page.matchAll(/^```js file=(\S+)\n([\s\S]*?)^```/gm)].map(([, name, code]) => [
    name,
    code.replace('"rubric-lang"', entry),
  ]);
  const cwd = folderWith({ "rules.rubric": RULES, ...Object.fromEntries(programs) });
  const input = toJsonLines([{ id: "a", query: "Hi", answer: "Hello." }]);
  const printed = programs.map(([name]) =>
    execFileSync(process.execPath, [name], { cwd, input, encoding: "utf8" }),
  );
  expect(printed).toEqual([expect.stringContaining("Found “Guaranteed” in the answer."), "a PASS\n"]);
});
