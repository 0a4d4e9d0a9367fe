import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, root, rubric } from "../support/cli.ts";

const withCrlf = (text: string) => text.replace(/\r?\n/g, "\r\n");

test.each(["cookbook", "parenting-en", "support"])(
  "%s, checked out with CRLF, has the same hash and figures",
  async (name) => {
    const folder = join(root, "test/release/corpus", name);
    const files = readdirSync(folder).map((file) => [
      file,
      withCrlf(readFileSync(join(folder, file), "utf8")),
    ]);
    const summaryIn = async (cwd: string) => {
      const { stdout } = await rubric(["run", "rules.rubric", "log.jsonl", "--format", "json"], { cwd });
      const { ruleset, rules, clusters } = JSON.parse(stdout);
      return { hash: ruleset.hash, rules, clusters };
    };
    expect(await summaryIn(folderWith(Object.fromEntries(files)))).toEqual(await summaryIn(folder));
  },
);

test("fmt keeps CRLF, and finds no fault in it", async () => {
  const tidy = withCrlf("rule A\n  forbid any card\n");
  const cwd = folderWith({ "tidy.rubric": tidy, "loose.rubric": tidy.replace("  ", "") });
  expect((await rubric(["fmt", "--check", "tidy.rubric"], { cwd })).status).toBe(0);
  await rubric(["fmt", "loose.rubric"], { cwd });
  expect(readFileSync(join(cwd, "loose.rubric"), "utf8")).toBe(tidy);
});
