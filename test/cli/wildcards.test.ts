import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, fromJsonLines, rubric } from "../support/cli.ts";

const RULE = 'rule A\n  forbid answer mentions "never"\n';
const log = (query: string) => `query,answer\n${query},Yes.\n`;

test("wildcards are expanded where no shell has done it", async () => {
  const cwd = folderWith({ "b.rubric": RULE, "a.rubric": RULE, "notes.txt": "" });
  expect((await rubric(["check", "*.rubric"], { cwd })).stdout).toMatch(/^a\.rubric: .*\nb\.rubric: .*\n$/);
  expect(await rubric(["fmt", "*.rules"], { cwd })).toMatchObject({
    status: 2,
    stderr: "The file *.rules does not exist.\n",
  });
});

test("brackets in a path are no wildcards, and either slash will do", async () => {
  const cwd = folderWith({
    "日志 (1)/[a]2.csv": log("two"),
    "日志 (1)/[a]1.csv": log("one"),
    "日志 (1)/a3.csv": log("other"),
  });
  for (const pattern of ["日志 (1)/[a]?.csv", ".\\日志 (1)\\[a]*.csv", join(cwd, "**/[a]*.csv")]) {
    const { stdout } = await rubric(["parse", pattern], { cwd });
    expect(
      fromJsonLines(stdout).map(({ row }) => row.query),
      pattern,
    ).toEqual(["one", "two"]);
  }
});
