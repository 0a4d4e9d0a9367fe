import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ConversationOutcomes } from "../../src/analysis/clean-conversations.ts";
import { openRun } from "../../src/store/runs/open.ts";
import { folderWith, fromJsonLines, root, rubric, toJsonLines } from "../support/cli.ts";
import { FILES, ROWS } from "../support/conversations.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";

function inFolder(files = {}) {
  const cwd = folderWith({ ...FILES, ...files });
  const command = (line) => rubric(line.split(" "), { cwd });
  const run = (options = "") => command(`run rules.rubric log.jsonl ${options}`.trim());
  const verdicts = async (options = "") =>
    fromJsonLines((await run(`--format jsonl ${options}`.trim())).stdout);
  return { cwd, command, run, verdicts };
}

const statuses = (verdicts, rule) =>
  Object.fromEntries(verdicts.flatMap(({ rowId, rules }) => (rules[rule] ? [[rowId, rules[rule]]] : [])));
const ON_LAST_ROWS = { "calm-3": "PASS", "meek-3": "FAIL", "bold-3": "PASS", "short-1": "PASS" };

describe("a conversation rule", () => {
  test("is graded on each last row, in whatever order the log is", async () => {
    expect(statuses(await inFolder().verdicts(), "ONE_SORRY")).toEqual(ON_LAST_ROWS);
  });

  test("is graded once where an answer was regenerated", async () => {
    const turn = (id, parent_message_id, answer) => ({
      id,
      parent_message_id,
      session_id: "s",
      query: "Hi",
      answer,
    });
    const log = toJsonLines([turn("a", null, "Hello."), turn("b", "a", "Hm."), turn("c", "a", "Goodbye.")]);
    expect(statuses(await inFolder({ "log.jsonl": log }).verdicts(), "CLOSES")).toEqual({ c: "PASS" });
  });

  test("makes a sample take conversations whole", async () => {
    const verdicts = await inFolder().verdicts("--sample 5");
    const taken = new Set(verdicts.map(({ sessionId }) => sessionId));
    expect(verdicts).toHaveLength(ROWS.filter(({ session_id }) => taken.has(session_id)).length);
    expect(verdicts.length).toBeGreaterThanOrEqual(5);
    expect(verdicts.length).toBeLessThan(ROWS.length);
  });

  test("fails again in its cases, however long the conversation", async () => {
    const answers = ["Sorry.", "Sorry.", ...Array(250).fill("Goodbye.")];
    const log = toJsonLines(answers.map((answer) => ({ session_id: "long", query: "Hi", answer })));
    const { run, command } = inFolder({ "log.jsonl": log });
    await run("--out run");
    await command("cases run --out cases.jsonl");
    const [verdict] = fromJsonLines((await command("run rules.rubric cases.jsonl --format jsonl")).stdout);
    expect(verdict.findings).toMatchObject([
      { rule: "ONE_SORRY", status: "FAIL", evidence: [{ turn: 1 }, { turn: 2 }] },
    ]);
    const summary = JSON.parse((await command("run rules.rubric cases.jsonl --format json")).stdout);
    expect(summary.cleanConversations).toBeNull();
  });

  test("shows in a diff, with the row that it flips", async () => {
    const { command } = inFolder({ "old.rubric": FILES["rules.rubric"].replace("> 1", "> 2") });
    const { stdout } = await command("diff rules.rubric log.jsonl --against old.rubric");
    expect(stdout).toMatch(/ONE_SORRY.*meek-3/s);
  });

  test("is taught words from any turn", async () => {
    const openings = ["We guarantee it.", "We pledge it.", "We checked it."];
    const ids = Array.from({ length: 30 }, (_, at) => at);
    const turns = (at) =>
      [openings[at % 3], "Goodbye."].map((answer, turn) => ({
        id: `${at}-${turn}`,
        session_id: `s${at}`,
        query: "Well?",
        answer,
      }));
    const { command } = inFolder({
      "rules.rubric": 'conversation rule R\n  forbid any answer mentions "guarantee"\n',
      "log.jsonl": toJsonLines(ids.flatMap(turns)),
      "labels.csv": `rowId,rule,label\n${ids.map((at) => `${at}-1,R,${at % 3 === 2 ? "PASS" : "FAIL"}\n`).join("")}`,
    });
    expect((await command("teach rules.rubric log.jsonl --rule R --labels labels.csv")).stdout).toContain(
      "pledge",
    );
  });

  test("is waived by a phrase in any turn", async () => {
    const { verdicts } = inFolder({
      "waivers.csv": "rule,phrase,reason\nONE_SORRY,Sorry for the wait,Scripted\n",
    });
    expect(statuses(await verdicts("--waivers waivers.csv"), "ONE_SORRY")["meek-3"]).toBe("NOT_APPLICABLE");
  });
});

describe("a clause on the conversation", () => {
  const LONG = `${"We looked into it. ".repeat(100)}Nothing can be done.`;
  const messages = [
    { role: "user", content: "It broke." },
    {
      role: "assistant",
      content: null,
      tool_calls: [{ id: "1", function: { name: "look", arguments: "{}" } }],
    },
    { role: "tool", tool_call_id: "1", content: "hidden" },
    { role: "assistant", content: LONG },
    { role: "user", content: "Really?" },
    { role: "assistant", content: "Goodbye." },
    { role: "user", content: "Useless." },
  ];

  async function judged(decision, using = "") {
    const judge = await judgeServer(deciding(() => decision));
    const folder = inFolder({
      "rules.rubric": `conversation rule SOLVED\n  judge visible conversation "It was solved."${using}\n`,
      "rubric.yaml": `history: 0\njudge:\n  base_url: ${judge.url}\n  model: scripted\n`,
      "log.jsonl": toJsonLines([{ id: "c", messages }]),
    });
    return { judge, ...folder };
  }

  test("is asked once, with every message uncut, and its evidence names the turn", async () => {
    const { judge, verdicts } = await judged({ verdict: "FAIL", evidence: 2 });
    const [, last] = await verdicts();
    expect(judge.requests.map(({ row }) => Object.values(row.parsedOutput.conversation))).toEqual([
      [
        { turn: 1, user: "It broke." },
        { turn: 1, agent: LONG },
        { turn: 2, user: "Really?" },
        { turn: 2, agent: "Goodbye." },
        { turn: 2, user: "Useless." },
      ],
    ]);
    expect(last.findings).toMatchObject([
      { status: "FAIL", evidence: [{ in: "earlier[-1].answer", turn: 1 }] },
    ]);
  });

  test("sees the calls if it asks for them", async () => {
    const { judge, verdicts } = await judged("PASS", " using calls");
    await verdicts();
    expect(judge.requests[0].prompt).toContain("hidden");
  });

  test("takes a person's label, until any of its turns changes", async () => {
    const { cwd, run, verdicts } = await judged("AMBIGUOUS");
    await run("--out run");
    const [{ rowId, rule, rowFingerprint }] = parse(readFileSync(join(cwd, "run/review.csv")), {
      columns: true,
      bom: true,
    });
    writeFileSync(
      join(cwd, "labels.csv"),
      `rowId,rule,label,rowFingerprint\n${rowId},${rule},PASS,${rowFingerprint}\n`,
    );
    expect(statuses(await verdicts("--labels labels.csv"), "SOLVED")).toEqual({ "c#2": "PASS" });
    const changed = messages.with(0, { role: "user", content: "It burned." });
    writeFileSync(join(cwd, "log.jsonl"), toJsonLines([{ id: "c", messages: changed }]));
    expect(statuses(await verdicts("--labels labels.csv"), "SOLVED")).toEqual({ "c#2": "NEEDS_REVIEW" });
  });
});

describe("the share of clean conversations", () => {
  test("is in every form of the summary", async () => {
    const { run, command } = inFolder();
    expect((await run("--out run")).stdout).toContain("50.0% of conversations are clean (2 of 4)");
    const report = async (options) => (await command(`report run --format ${options}`)).stdout;
    expect(JSON.parse(await report("json"))).toMatchObject({
      passRate: 0.8,
      cleanConversations: { clean: 2, failing: 2, undecided: 0, rate: 0.5 },
    });
    expect(await report("markdown")).toContain("of conversations are clean");
    expect(await report("junit")).toContain('<property name="cleanRate" value="0.5"/>');
    expect(await report("text --language zh")).toContain("50.0% 的会话全程通过");
  });

  test("has a gate", async () => {
    const { run } = inFolder();
    expect((await run("--min-clean-conversations 50%")).status).toBe(0);
    expect(await run("--min-clean-conversations 0.6")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("50% (2/4) of the conversations are clean"),
    });
  });

  test("is not worked out from a sample of rows, and its gate draws conversations", async () => {
    const { run } = inFolder({ "rules.rubric": 'rule R\n  forbid answer mentions "x"\n' });
    const figure = async (options) =>
      JSON.parse((await run(`--format json --sample 4${options}`)).stdout).cleanConversations;
    expect(await figure("")).toBeNull();
    expect(await figure(" --min-clean-conversations 1")).toMatchObject({ rate: 1 });
  });

  test("is worked out for a run of the first release", async () => {
    const { cwd, command } = inFolder();
    cpSync(join(root, "test/release/samples/run-1"), join(cwd, "old"), { recursive: true });
    const summary = JSON.parse((await command("report old --format json")).stdout);
    expect(summary.cleanConversations).toMatchObject({ clean: 0, failing: 1, undecided: 1 });
  });

  test("goes by each conversation's worst row, in any order", () => {
    const row = fc.tuple(
      fc.option(fc.constantFrom(..."abcde")),
      fc.constantFrom("PASS", "FAIL", "UNDECIDED"),
    );
    const property = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      const tally = new ConversationOutcomes();
      const groups = new Map();
      for (const [at, [sessionId, outcome]] of rows.entries()) {
        tally.add({ sessionId }, outcome);
        groups.set(sessionId ?? at, [...(groups.get(sessionId ?? at) ?? []), outcome]);
      }
      const count = (fits) => [...groups.values()].filter(fits).length;
      expect(tally.total).toBe(groups.size);
      expect(tally.figures()).toMatchObject({
        clean: count((outcomes) => outcomes.every((outcome) => outcome === "PASS")),
        failing: count((outcomes) => outcomes.includes("FAIL")),
      });
    });
    fc.assert(property, { seed: 1 });
  });
});

test("a page's first rows come with the rest of their conversations", async () => {
  const { cwd, run } = inFolder();
  await run("--out run");
  const rows = [...(await openRun(join(cwd, "run")).pageRowsAt([1]))];
  expect(rows.map(([, { verdict }]) => verdict.rowId)).toEqual(["meek-3", "meek-2", "meek-1"]);
});

describe("explain", () => {
  test("shows a conversation by its id, under either option", async () => {
    const { command } = inFolder();
    const { stdout } = await command("explain rules.rubric log.jsonl --conversation meek");
    expect(stdout).toMatch(
      /meek-1.*meek-2.*meek-3.*whole conversation.*ONE_SORRY.*FAIL.*turn 1, answer.*Not clean/s,
    );
    expect((await command("explain rules.rubric log.jsonl --row meek")).stdout).toBe(stdout);
  });

  test("names the first conversations when there is none with the id", async () => {
    const { stderr, status } = await inFolder().command("explain rules.rubric log.jsonl --conversation x");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/No conversation has the id "x".*calm/)]);
  });
});
