import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, fromJsonLines, root, rubric, toJsonLines } from "../support/cli.ts";

const corpus = join(root, "test/release/corpus");

async function verdictsOf(cwd, log, ...args) {
  const { stdout } = await rubric(["run", "rules.rubric", log, "--format", "jsonl", ...args], { cwd });
  return fromJsonLines(stdout);
}

test.each(["airline", "cookbook", "language", "parenting-zh", "tools"])(
  "the cases of %s, graded again, give exactly their old verdicts",
  async (name) => {
    const cwd = folderWith();
    cpSync(join(corpus, name), cwd, { recursive: true });
    const log = readdirSync(cwd).find((file) => file.startsWith("log."));
    const before = await verdictsOf(cwd, log, "--out", "run");
    await rubric(["cases", "run", "--out", "cases.jsonl"], { cwd });
    const failing = before.filter(({ rules }) => Object.values(rules).includes("FAIL"));
    expect(failing.length).toBeGreaterThan(0);
    expect(await verdictsOf(cwd, "cases.jsonl")).toEqual(failing);
  },
);

const RULES = `rule NO_ADS
  when any earlier query mentions "fever"
  forbid answer mentions "buy"
rule NO_RIVAL
  forbid answer mentions "Acme"
`;
const LOG = [
  ["My baby has a fever.", "See a doctor."],
  ...Array.from({ length: 12 }, () => ["And then?", "Rest."]),
  ["What else?", "Buy our tea."],
  ["Anything more?", "Try Acme."],
].map(([asked, said], at) => ({ id: `r${at}`, session_id: "s", asked, said }));
const SETTINGS = "columns:\n  query: asked\n  answer: said\n";

test.each([[[]], [["--sample", "15"]]])(
  "a case keeps a long history, whatever the columns were called, with %j",
  async (args) => {
    const cwd = folderWith({ "rules.rubric": RULES, "log.jsonl": toJsonLines(LOG), "rubric.yaml": SETTINGS });
    await verdictsOf(cwd, "log.jsonl", "--out", "run", ...args);
    const { stderr } = await rubric(
      ["cases", "run", "--rule", "no_ads", "--passing", "2", "--out", "cases.jsonl"],
      { cwd },
    );
    expect(stderr).toContain("1 failing and 2 passing");
    expect(
      (await rubric(["run", "rules.rubric", "cases.jsonl", "--out", "again"], { cwd })).stderr,
    ).not.toContain("warning");
    const { stdout } = await rubric(["compare", "run", "again", "--format", "json", "--fail-on-regression"], {
      cwd,
    });
    expect(JSON.parse(stdout)).toMatchObject({
      paired: { rows: 3 },
      passRate: { before: { hits: 2, total: 3 }, after: { hits: 2, total: 3 } },
      cases: { stillFailing: [{ rowId: "r13", rules: ["NO_ADS"] }], fixed: [], broke: [] },
      regressions: [],
    });
  },
);

test("cases of format 1 are read, a damaged one is reported, and a newer format is refused", async () => {
  const cwd = folderWith({
    "rules.rubric": RULES,
    "damaged.jsonl": '{"rubric_case":1,"id":"a","query":"Hi","answer":"Hi","history":[{"id":"b"}]}\n',
    "newer.jsonl": '{"rubric_case":2}\n',
  });
  expect(await verdictsOf(cwd, join(root, "test/release/samples/cases-1.jsonl"))).toMatchObject([
    { rowId: "2", rules: { NO_ADS: "FAIL" } },
  ]);
  const run = (log) => rubric(["run", "rules.rubric", log], { cwd });
  expect(await run("damaged.jsonl")).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("history.0.query"),
  });
  expect(await run("newer.jsonl")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("newer Rubric"),
  });
});

test("no export overwrites a log, even from another working folder", async () => {
  const files = {
    "rules.rubric": RULES,
    "log.jsonl": toJsonLines(LOG),
    "other.csv": "query,answer\n",
    "rubric.yaml": SETTINGS,
  };
  const cwd = folderWith(files);
  await verdictsOf(cwd, "log.jsonl", "--out", "run");
  for (const [command, name] of [
    ["cases", "other.csv"],
    ["handoff", "log.jsonl"],
    ["trend", "log.jsonl"],
  ]) {
    const { status } = await rubric([command, join(cwd, "run"), "--out", join(cwd, name)]);
    expect([status, readFileSync(join(cwd, name), "utf8")], command).toEqual([2, files[name]]);
  }
});
