import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, root, rubric } from "../support/cli.ts";
import { fillIn } from "../support/labelling.ts";

// Of 400 synthetic rows, 30 promise a refund in the rule's word, 10 use it harmlessly, and 20 promise in other words.
const answerAt = (at: number): string => {
  if (at % 40 < 3) return "We guarantee your money back today.";
  if (at % 40 === 3) return "I cannot guarantee a date.";
  return at % 40 < 6 ? "You will get your money back today." : `Parcel ${at} is on its way.`;
};
const truth = ({ answer }) => (answer.includes("money back") ? "FAIL" : "PASS");
const RULES = 'words promises: "guarantee"\nrule PROMISE "No promises"\n  forbid answer mentions promises\n';

async function gradedRun(files = {}) {
  const log = Array.from({ length: 400 }, (_, at) =>
    JSON.stringify({ id: `r${at}`, query: "Well?", answer: answerAt(at) }),
  );
  const cwd = folderWith({ "rules.rubric": RULES, "log.jsonl": log.join("\n"), ...files });
  const command = (line: string) => rubric(line.split(" "), { cwd });
  const first = await command("run rules.rubric log.jsonl --out week");
  const figures = async (labels: string, run = "week") =>
    JSON.parse((await command(`calibrate ${run} ${labels} --format json`)).stdout).rules[0];
  return { cwd, command, first, figures };
}

test("draws more of the rows that resemble the failures, and measures what the rule misses", async () => {
  const { cwd, command, first, figures } = await gradedRun();
  expect(first.stdout).toContain("PROMISE: misses not measured");
  await command("calibrate week --rule promise --sample 60 --out a.csv");
  const lines = fillIn(join(cwd, "a.csv"), truth);
  const chanceOf = (start: string) => Number(lines.find(({ answer }) => answer.startsWith(start)).chance);
  expect(lines).toHaveLength(60);
  expect(chanceOf("You will")).toBeGreaterThan(2 * chanceOf("Parcel"));

  await command("calibrate week a.csv --rule PROMISE --sample 40 --out b.csv");
  expect(new Set([...lines, ...fillIn(join(cwd, "b.csv"), truth)].map(({ rowId }) => rowId)).size).toBe(100);
  const rule = await figures("a.csv b.csv");
  for (const [name, value] of Object.entries({ precision: 0.75, recall: 0.6, missed: 20 })) {
    expect(rule[name].low).toBeLessThanOrEqual(value);
    expect(rule[name].high).toBeGreaterThanOrEqual(value);
  }
  expect(rule.recall.value).toBeCloseTo(0.6, 1);
  expect(await figures("a.csv b.csv a.csv")).toMatchObject({ measured: rule.measured });
  expect((await command("report week --format markdown")).stdout).toMatch(/It catches \d+% of the breaches/);
});

test("a later run shows the figures, lets no label overrule a check, and says when a list has changed", async () => {
  const { cwd, command, figures } = await gradedRun();
  await command("calibrate week --sample 60 --out labels.csv");
  fillIn(join(cwd, "labels.csv"), truth);
  const shown = async (more = "") => {
    const { stdout, stderr } = await command(`run rules.rubric log.jsonl --out later --format json${more}`);
    expect(stderr).not.toContain("not used");
    return JSON.parse(stdout).rules.find(({ id }) => id === "PROMISE");
  };
  expect(await shown(" --labels labels.csv")).toMatchObject({
    statuses: { FAIL: 40 },
    measured: { labels: 60, ruleChanged: false },
  });

  writeFileSync(join(cwd, "rules.rubric"), RULES.replace('"guarantee"', '"money back"'));
  expect((await shown()).measured.ruleChanged).toBe(true);
  expect((await command("calibrate later labels.csv")).stdout).toMatch(/The\s+rule\s+has\s+changed\s+since/);
  await command("calibrate later labels.csv --sample 60 --out again.csv");
  expect(fillIn(join(cwd, "again.csv"), truth).some(({ label }) => label !== "")).toBe(true);
  expect(await figures("labels.csv again.csv", "later")).toMatchObject({
    precision: { value: 1 },
    recall: { value: 1 },
    measured: { ruleChanged: false, labels: 60 },
  });
});

test("labels picked by hand give no estimate, unless every row has one", async () => {
  const all = Array.from({ length: 400 }, (_, at) => `r${at},PROMISE,${truth({ answer: answerAt(at) })}`);
  const table = (lines: string[]) => ["rowId,rule,label", ...lines].join("\n");
  const { command, figures } = await gradedRun({
    "some.csv": table(all.slice(0, 9)),
    "all.csv": table(all),
    "rubric.yaml": "language: zh",
  });
  expect(await figures("some.csv")).toMatchObject({ recall: null, labelled: { missed: 2, falseAlarm: 1 } });
  expect((await command("calibrate week some.csv")).stdout).toContain("漏报尚未测量");
  expect(await figures("all.csv")).toMatchObject({
    precision: { value: 0.75, low: 0.75, high: 0.75 },
    missed: { value: 20, low: 20, high: 20 },
  });
  expect(await command("calibrate week --rule PROMIS --sample 5")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("是不是想写 PROMISE"),
  });
});

test("a stored draw gives its figures in the run of another log, with no warning", async () => {
  const sample = readFileSync(join(root, "test/release/samples/labels-1-weighted.csv"));
  const { command } = await gradedRun({ "old.csv": sample });
  const { rules, warnings } = JSON.parse(
    (await command("run rules.rubric log.jsonl --labels old.csv --format json")).stdout,
  );
  expect(warnings).toEqual([]);
  expect(rules.at(-1).measured).toMatchObject({
    precision: { value: 0.5 },
    missed: { value: 10 },
    rows: 24,
    labels: 4,
    modelLabels: 1,
    ruleChanged: true,
  });
});
