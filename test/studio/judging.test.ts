import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ACTIONS } from "../../src/apps/studio/actions.ts";
import { fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";
import { deciding, failing, judgeServer } from "../support/judge-server.ts";
import { FILES, JUDGED, settingsFor, statusesOf, studioWith, withBareGit } from "./support.ts";

async function judged(script?, files = {}) {
  const judge = await judgeServer(script);
  const studio = await studioWith({
    ...FILES,
    "rules.rubric": JUDGED,
    "rubric.yaml": settingsFor(judge),
    ...files,
  });
  const { sample } = (await studio.watch()).result;
  const press = async (rows, calls = rows.length) =>
    fromJsonLines(await (await studio.post("judge", { sample, rows, calls })).text()).at(-1);
  return { ...studio, judge, sample, press };
}

test("nothing but the button calls the judge", async () => {
  withBareGit();
  const rules = `intent HOURS\n  means "Asks about hours."\n${JUDGED}  example passes "Call us."\n`;
  const { ask, git, judge, sample } = await judged(undefined, { "rules.rubric": rules });
  await ask("commit", { message: "First", author: { name: "Owner", email: "owner@example.com" } });
  const commit = git("rev-parse", "HEAD");
  const request = {
    ...{
      sample,
      row: 0,
      rows: [0, 1, 2],
      rule: "HELPFUL",
      expects: "fails",
      label: "PASS",
      intent: "HOURS",
      name: "log.jsonl",
    },
    ...{ lastGood: [], since: null, against: commit, commit, file: "rules.rubric", offset: 3, text: rules },
    ...{ edits: [], columns: {}, remember: false, time: 1, drafts: [] },
    ...{ mode: "teach", skipped: [], pointed: [] },
    waiver: { rule: "HELPFUL", rowId: "a", phrase: "", reason: "Agreed.", until: "", rowFingerprint: "" },
  };
  const policy = { name: "policy.md", base64: btoa("The agent must never be rude to a customer.") };
  // These read the log anew, after which the others would refuse the old sample.
  const last = ["log", "columns", "previousLog"];
  const first = Object.keys(ACTIONS).filter((name) => name !== "commit" && !last.includes(name));
  for (const name of [...first, ...last, "watch"]) {
    const teachesChecks = name === "nextRow" || name === "proposeEdit";
    await ask(name, {
      ...request,
      ...(teachesChecks && { rule: "NO_PROMISE" }),
      ...(name === "draft" && policy),
    });
  }
  expect(judge.requests).toEqual([]);
});

test("the button makes the calls that were quoted, for those rows alone", async () => {
  const { ask, watch, judge, sample, press } = await judged();
  expect(await ask("quote", { sample, rows: [0, 2] })).toMatchObject({
    calls: 2,
    model: "scripted",
    atMost: false,
  });
  expect(await press([0, 2])).toMatchObject({ rows: 2, usage: { calls: 2 } });
  expect(judge.requests).toHaveLength(2);
  expect(statusesOf(await watch(), "HELPFUL")).toEqual(["PASS", "NOT_RUN", "PASS"]);
});

test("rows without an intent are quoted at the most that they can take", async () => {
  const rules = `intent HOURS\n  means "Asks about hours."\n${JUDGED}  for HOURS\n`;
  const script = deciding((clause) => (clause === "intent" ? "HOURS" : "PASS"));
  const { ask, judge, sample, press } = await judged(script, { "rules.rubric": rules });
  expect(await ask("quote", { sample, rows: [2] })).toMatchObject({ calls: 2, atMost: true });
  await press([2], 2);
  expect(judge.requests).toHaveLength(2);
});

test("answers outlast edits to other rules, and are not paid for again", async () => {
  const { ask, watch, sample, press } = await judged();
  await press([0, 2]);
  expect(statusesOf(await watch({ "promises.txt": "certain" }), "HELPFUL")).toEqual([
    "PASS",
    "NOT_RUN",
    "PASS",
  ]);
  const reworded = { "rules.rubric": JUDGED.replace("do next", "do now") };
  expect(statusesOf(await watch(reworded), "HELPFUL")).toEqual(["NOT_RUN", "NOT_RUN", "NOT_RUN"]);
  expect(await ask("quote", { sample, rows: [0, 1, 2] })).toMatchObject({ calls: 1 });
});

test("a rule with a check and a clause follows both the judge's answers and edits to the check", async () => {
  const rules = `${JUDGED}  forbid answer mentions promises\n`;
  const { watch, press } = await judged(undefined, { "rules.rubric": rules });
  expect(statusesOf(await watch(), "HELPFUL")).toEqual(["FAIL", "NOT_RUN", "NOT_RUN"]);
  await press([1, 2]);
  expect(statusesOf(await watch(), "HELPFUL")).toEqual(["FAIL", "PASS", "PASS"]);
  const edited = await watch({ "promises.txt": "certain" });
  expect(statusesOf(edited, "HELPFUL")).toEqual(["NOT_RUN", "FAIL", "PASS"]);
});

test("a job that has grown since it was quoted is refused", async () => {
  const { ask, judge, sample } = await judged();
  await expect(ask("judge", { sample, rows: [0, 1, 2], calls: 2 })).rejects.toThrow(
    "now takes 3 calls, not 2",
  );
  expect(judge.requests).toEqual([]);
});

const ALL_79 = [...Array(79).keys()];
const LOG_79 = { "log.jsonl": toJsonLines(ALL_79.map((at) => ({ query: `Q${at}`, answer: "A" }))) };
const slowly = (request) => ({ ...deciding(() => "PASS")(request), delay: 60 });

test("Stop starts no new call, and the answers under way are not paid for again", async () => {
  const { post, watch, judge, sample, press } = await judged(slowly, LOG_79);
  const response = await post("judge", { sample, rows: ALL_79, calls: 79 });
  await vi.waitUntil(() => judge.requests.length > 1, { timeout: 30_000, interval: 5 });
  await response.body.cancel();
  const passed = async () =>
    statusesOf(await watch(), "HELPFUL").filter((status) => status === "PASS").length;
  await vi.waitUntil(async () => (await passed()) === judge.requests.length, 30_000);
  expect(judge.requests.length).toBeLessThan(60);
  await press(ALL_79);
  expect([await passed(), judge.requests.length]).toEqual([79, 79]);
});

test("two tabs share the work", async () => {
  const { judge, press } = await judged(slowly, LOG_79);
  expect(await Promise.all([press(ALL_79), press(ALL_79)])).toMatchObject([{ rows: 79 }, { rows: 79 }]);
  expect(judge.requests).toHaveLength(79);
});

test("progress counts the rows that are answered, though an earlier one is not", async () => {
  let release = () => {};
  const script = async (request) => {
    if (request.row.row.query === "Q1") await new Promise((resolve) => (release = resolve));
    return deciding(() => "PASS")(request);
  };
  const { post, sample } = await judged(script, LOG_79);
  let said = "";
  for await (const chunk of (await post("judge", { sample, rows: ALL_79, calls: 79 })).body) {
    said += Buffer.from(chunk);
    if (said.includes('{"rows":78,')) release();
  }
  expect(fromJsonLines(said).at(-1).rows).toBe(79);
});

test("a judge that refuses the key says so, and passes nothing", async () => {
  const { watch, press } = await judged(() => failing(401, "Bad key"));
  expect((await press([0, 1, 2])).usage.stopped.cause).toBe("wrong_key");
  expect(statusesOf(await watch(), "HELPFUL")).not.toContain("PASS");
});

test("a decision goes to the labels file, which a run reads, and can be taken back", async () => {
  const { folder, ask, watch, sample, press } = await judged(deciding(() => "AMBIGUOUS"));
  await press([1, 2]);
  const label = (row, label) => ask("label", { sample, row, rule: "HELPFUL", label });
  await label(1, "PASS");
  await label(2, "PASS");
  await label(2, "FAIL");
  expect(statusesOf(await watch(), "HELPFUL")).toEqual(["NOT_RUN", "PASS", "FAIL"]);
  await label(1, null);
  expect(statusesOf(await watch(), "HELPFUL")).toEqual(["NOT_RUN", "NEEDS_REVIEW", "FAIL"]);
  const command = "run rules.rubric log.jsonl --dry-run --labels labels.csv --format json";
  const { rules } = JSON.parse((await rubric(command.split(" "), { cwd: folder })).stdout);
  expect(rules.at(-1).statuses).toMatchObject({ FAIL: 1, PASS: 0 });
});

test("a labels file in the owner's own layout is left as it is", async () => {
  const { folder, ask, read, sample } = await judged();
  const own = "rowId,rule,label\na,HELPFUL,PASS\n";
  writeFileSync(join(folder, "labels.csv"), own);
  await expect(ask("label", { sample, row: 1, rule: "HELPFUL", label: "FAIL" })).rejects.toThrow(
    "other columns",
  );
  expect(read("labels.csv")).toBe(own);
});
