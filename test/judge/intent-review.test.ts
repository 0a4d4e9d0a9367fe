import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { FILES, settingsFor, statusesOf, studioWith } from "../studio/support.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";
import { project } from "./project.ts";

const RULES = `intent SICK "Illness"
  means "Asks about symptoms."

rule SEES_DOCTOR
  for SICK
  require answer contains "doctor"
`;

const unsure = deciding(() => "AMBIGUOUS MATCH");

test("an intent that the judge is unsure of goes to review.csv, and the label there decides it", async () => {
  const { cwd, run } = project((await judgeServer(unsure)).url, 4);
  writeFileSync(join(cwd, "rules.rubric"), RULES);
  await run(["--out", "out"]);
  const review = readFileSync(join(cwd, "out/review.csv"), "utf8");
  expect(parse(review, { bom: true, columns: true })).toMatchObject(
    Array(4).fill({ rule: "(intent)", statement: expect.stringContaining("SICK: Asks about symptoms.") }),
  );

  const typed = { r1: "illness", r2: "None", r3: "SIK" };
  writeFileSync(
    join(cwd, "labels.csv"),
    review.replace(/(r\d),\(intent\),/g, (start, id) => start + (typed[id] ?? "")),
  );
  const { verdicts, stderr } = await run(["--labels", "labels.csv"]);
  expect(verdicts.map(({ intent, intentSource, outcome }) => [intent, intentSource, outcome])).toEqual([
    ["SICK", "label", "FAIL"],
    [null, "label", "PASS"],
    [null, "open", "UNDECIDED"],
    [null, "open", "UNDECIDED"],
  ]);
  expect(stderr).toContain("is not an intent. Write one of: SICK, none.");
});

test("the studio keeps a chosen intent, and can take it back", async () => {
  const judge = await judgeServer(unsure);
  const { post, ask, watch } = await studioWith({
    ...FILES,
    "rules.rubric": RULES,
    "rubric.yaml": settingsFor(judge),
  });
  const { sample } = (await watch()).result;
  await (await post("judge", { sample, rows: [0], calls: 1 })).text();
  await ask("labelIntent", { sample, row: 0, intent: "SICK" });
  expect(statusesOf(await watch(), "SEES_DOCTOR")[0]).toBe("FAIL");
  await ask("labelIntent", { sample, row: 0, intent: null });
  expect(statusesOf(await watch(), "SEES_DOCTOR")[0]).not.toBe("FAIL");
});
