import { expect, test } from "vitest";
import { folderWith, fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";

const hostile = "bad \u009b31m \u202e ##vso[task.complete] ##[error]x";
const rows = Array.from({ length: 40 }, (_, at) => ({
  id: `::error::${at}`,
  session_id: `${"x ".repeat(at)}::error::fake`,
  query: "::warning::q",
  answer: `${"word ".repeat(at)}::error::${hostile}`,
}));
const FILES = {
  "old.rubric": 'rule R\n  forbid answer contains "nothing"\n',
  "new.rubric": 'rule R\n  forbid answer contains "bad"\n',
  "log.jsonl": toJsonLines(rows),
};

test.each([
  "run new.rubric log.jsonl",
  "run new.rubric log.jsonl --format jsonl",
  "run new.rubric log.jsonl --format markdown",
  "diff new.rubric log.jsonl --against old.rubric --examples 40",
  "explain new.rubric log.jsonl --row ::error::3",
  "parse log.jsonl",
])("`%s` prints no logged text that a terminal or a CI runner would obey", async (command) => {
  const { stdout, stderr } = await rubric(command.split(" "), { cwd: folderWith(FILES) });
  expect(stdout).toContain("error");
  expect(stdout + stderr).not.toMatch(/[\u009b\u202e]|##(?:vso)?\[|^\s*::/m);
});

test("JSON keeps its value", async () => {
  const [{ row }] = fromJsonLines((await rubric(["parse", "log.jsonl"], { cwd: folderWith(FILES) })).stdout);
  expect(row.answer).toBe(rows[0].answer);
});
