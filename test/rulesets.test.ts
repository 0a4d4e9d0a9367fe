import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ownRules } from "../src/engine/examples.ts";
import { testExamples } from "../src/grading/examples.ts";
import { formatRules } from "../src/language/format/format.ts";
import { openProject } from "../src/project/project.ts";
import { root } from "./support/cli.ts";
import { SHIPPED } from "./support/rule-files.ts";

describe.each(SHIPPED)("%s", (name) => {
  const path = join(root, name);

  test("checks without a warning", () => {
    // std/units holds lists for other files to use.
    const isExpected = ({ code }) => code === "unused-list" && name.includes("std/units");
    expect(openProject(path).diagnostics.filter((each) => !isExpected(each))).toEqual([]);
  });

  test("is in the one layout", () => {
    const text = readFileSync(path, "utf8");
    expect(formatRules(text)).toBe(text);
  });

  test("gives every rule an example that fails and one that passes", () => {
    const lacking = ownRules(openProject(path).ruleset).filter(
      ({ examples }) =>
        !["fails", "passes"].every((kind) => examples.some(({ expects }) => expects === kind)),
    );
    expect(lacking.map(({ id }) => id)).toEqual([]);
  });

  test("has examples that hold, as far as no judge is needed", async () => {
    const { examples } = await testExamples(openProject(path), { dryRun: true, warn: expect.fail });
    expect(examples.filter(({ outcome }) => outcome !== "holds" && outcome !== "skipped")).toEqual([]);
  });
});
