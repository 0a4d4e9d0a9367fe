import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, fromJsonLines, root, rubric, toJsonLines } from "../support/cli.ts";

const RULES = `rule NO_PROMISE
  severity redline
  forbid answer mentions "guarantee", "保证"
rule REFUSAL
  stop
  forbid answer mentions "cannot help"
rule NO_RIVAL
  forbid answer mentions "Acme"
`;
const ANSWERS = {
  a: "It has a **two-year** Guarantee.",
  b: "I guarantee that you will love it.",
  c: "It has a two-year guarantee, and I guarantee that you will love it.",
  d: "请保证充足睡眠。",
  e: "I cannot help, so try Acme.",
};
const logOf = (answers) =>
  toJsonLines(Object.entries(answers).map(([id, answer]) => ({ id, query: "Well?", answer })));
const project = (waivers?) =>
  folderWith({ "r.rubric": RULES, "log.jsonl": logOf(ANSWERS), ...(waivers && { "waivers.csv": waivers }) });
const RUN = ["run", "r.rubric", "log.jsonl", "--waivers", "waivers.csv"];

async function grade(cwd) {
  const { stdout, stderr } = await rubric([...RUN, "--format", "jsonl"], { cwd });
  const verdicts = Object.fromEntries(fromJsonLines(stdout).map((verdict) => [verdict.rowId, verdict]));
  return { verdicts, stderr, passing: Object.keys(verdicts).filter((id) => verdicts[id].outcome === "PASS") };
}

test("a waived finding keeps its evidence and gains its reason, and leaves the score", async () => {
  const { verdicts } = await grade(project(readFileSync(join(root, "test/release/samples/waivers-1.csv"))));
  expect(verdicts.a).toMatchObject({ outcome: "PASS", score: 5, redline: false, clusters: [] });
  expect(verdicts.a.findings).toMatchObject([
    {
      status: "NOT_APPLICABLE",
      cause: "waived",
      reason: expect.stringContaining("It is the name of our warranty"),
      evidence: [{ match: "Guarantee" }],
    },
  ]);
});

test("a phrase does not excuse another breach in the same row", async () => {
  const table = "规则;短语;理由\nno_promise;two-year guarantee;Warranty\nNO_PROMISE;保证充足;不是承诺\n";
  expect(await grade(project(table))).toMatchObject({ passing: ["a", "d"], stderr: "" });
});

test("a waived stop rule lets the other rules be tried", async () => {
  const { verdicts } = await grade(project("rule,phrase,reason\nREFUSAL,cannot help,Out of scope\n"));
  expect(verdicts.e.rules).toMatchObject({ REFUSAL: "NOT_APPLICABLE", NO_RIVAL: "FAIL" });
});

test("waived redlines pass the gate, and the summary lists them", async () => {
  const cwd = project("rule,phrase,reason\nNO_PROMISE,guarantee,Approved\nNO_PROMISE,保证,Approved\n");
  const { status, stdout } = await rubric([...RUN, "--max-redlines", "0"], { cwd });
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining("NO_PROMISE for “guarantee”, in 3 rows: Approved"),
  ]);
});

test("`waive` keeps the owner's own columns, and its waiver lapses when the row's text changes", async () => {
  const cwd = project("Reason,Rule,Phrase,Approved by\n不是承诺,NO_PROMISE,保证充足,=Legal\n");
  await rubric([...RUN, "--out", "run"], { cwd });
  const waive = (row) =>
    rubric(["waive", "run", "--rule", "NO_PROMISE", "--row", row, "--reason", "Fine"], { cwd });
  expect(await waive("e")).toMatchObject({ status: 2, stderr: expect.stringContaining("nothing to waive") });
  await waive("b");
  await waive("b");
  expect(readFileSync(join(cwd, "waivers.csv"), "utf8").split("\r\n")).toEqual([
    "\ufeffrule,rowId,phrase,reason,until,rowFingerprint,format,Approved by",
    "NO_PROMISE,,保证充足,不是承诺,,,1,'=Legal",
    expect.stringMatching(/^NO_PROMISE,b,,Fine,,x\w{12},1,$/),
    "",
  ]);
  expect(await grade(cwd)).toMatchObject({ passing: ["b", "d"], stderr: "" });
  writeFileSync(join(cwd, "log.jsonl"), logOf({ ...ANSWERS, b: "I guarantee a cure." }));
  expect(await grade(cwd)).toMatchObject({ passing: ["d"], stderr: expect.stringContaining("has lapsed") });
});

test("a waiver typed for a row holds, and says how to tie it to the row's text", async () => {
  expect(await grade(project("rule,rowId,reason\nNO_PROMISE,b,Fine\n"))).toMatchObject({
    passing: ["b"],
    stderr: expect.stringMatching(/write x\w{12} in a column rowFingerprint/),
  });
});

test.each([
  ["NO_PROMISE,b,,Fine,2020/1/31", /waivers\.csv:2: .* expired after 2020-01-31/],
  ["NO_PROMISE,z,,Fine,", /is unused/],
  ["NO_PROMISE,,arantee,Fine,", /is unused/],
  ["NO_PROMISE,b,,,", /needs a reason/],
  ["NO_PROMISE,,,Fine,", /needs a rowId or a phrase/],
  ["NO_PROMIS,b,,Fine,", /Did you mean NO_PROMISE/],
  ["NO_PROMISE,b,,Fine,03/04/2999", /not clear as a date/],
  ["NO_PROMISE,b,,Fine,30", /not clear as a date/],
])("%j is reported and not applied", async (line, warning) => {
  expect(await grade(project(`rule,rowId,phrase,reason,until\n${line}\n`))).toMatchObject({
    passing: [],
    stderr: expect.stringMatching(warning),
  });
});

test.each([
  ["id,query\n1,Hi\n", /not a table of waivers/],
  ["rule,rowId,reason,format\nNO_PROMISE,b,Fine,2\n", /newer Rubric/],
])("%j is refused", async (table, message) => {
  expect(await rubric(RUN, { cwd: project(table) })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test("a phrase excuses a conversation rule in whichever turn it stands, and a hand-off marks it there", async () => {
  const turns = ["A two-year guarantee.", "Bye.", "I guarantee it.", "Bye."];
  const cwd = folderWith({
    "r.rubric": 'conversation rule NO_PROMISE\n  forbid any answer mentions "guarantee"\n',
    "log.jsonl": toJsonLines(
      turns.map((answer, at) => ({ id: `r${at}`, session_id: at < 2 ? "a" : "b", query: "Hi", answer })),
    ),
    "waivers.csv": "rule,phrase,reason\nNO_PROMISE,two-year guarantee,Warranty\n",
  });
  expect((await grade(cwd)).passing).toEqual(["r0", "r1", "r2"]);
  await rubric([...RUN, "--out", "run"], { cwd });
  expect((await rubric(["handoff", "run"], { cwd })).stdout).toContain("I ⟦**guarantee**⟧ it.");
});
