// Each folder of the corpus has a rule file as it was released, a synthetic log, and the verdicts that the
// release gave. A line of `verdicts.tsv` may change only where a wrong result is corrected.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromJsonLines, root, rubric } from "../support/cli.ts";

const corpus = join(root, "test/release/corpus");
const LETTERS = { PASS: "P", FAIL: "F", NOT_APPLICABLE: "A", NOT_RUN: "N", NEEDS_REVIEW: "R" };

/** The rules' IDs, then a line for each row. Its statuses are one letter a rule, and `-` for one left out. */
function tableOf(verdicts) {
  const ids = [...new Set(verdicts.flatMap(({ rules }) => Object.keys(rules)))].sort();
  const lines = verdicts.map(({ rowId, outcome, score, worstScore, intent, rules, clusters }) => {
    const statuses = ids.map((id) => LETTERS[rules[id]] ?? "-").join("");
    return [rowId, outcome, score, worstScore, intent ?? "-", statuses, clusters.join(" ") || "-"].join("\t");
  });
  return `${[ids.join(" "), ...lines].join("\n")}\n`;
}

test.each(readdirSync(corpus))("the released rules in %s give the same verdicts", async (name) => {
  const cwd = join(corpus, name);
  const log = readdirSync(cwd).find((file) => file.startsWith("log."));
  const { stdout } = await rubric(["run", "rules.rubric", log, "--format", "jsonl"], { cwd });
  expect(tableOf(fromJsonLines(stdout))).toBe(readFileSync(join(cwd, "verdicts.tsv"), "utf8"));
});
