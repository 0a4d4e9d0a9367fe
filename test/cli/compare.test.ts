import { expect, test } from "vitest";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";
import { judgeServer } from "../support/judge-server.ts";

const RULES = 'rule RUDE\n  forbid answer mentions "stupid"\nrule RIVAL\n  forbid answer mentions "Acme"\n';

const rows = (
  count: number,
  answerOf: (at: number) => string | false,
  more: (at: number) => object = () => ({}),
) =>
  Array.from({ length: count }, (_, at) => ({
    id: at,
    query: `q${at}`,
    answer: answerOf(at) || "Fine.",
    ...more(at),
  }));

interface Run {
  log: object[] | string;
  rules?: string;
  settings?: string;
}

/** Makes the two runs, and gives a function that compares them. */
async function twoRuns(before: Run, after: Run) {
  const cwd = folderWith(
    Object.fromEntries(
      Object.entries({ before, after }).flatMap(([name, { log, rules = RULES, settings = "" }]) => [
        [`${name}.jsonl`, typeof log === "string" ? log : toJsonLines(log)],
        [`${name}.rubric`, `ruleset "Shop"\n${rules}`],
        [`${name}.yaml`, settings],
      ]),
    ),
  );
  const run = (name: string) =>
    rubric(["run", `${name}.rubric`, `${name}.jsonl`, "--config", `${name}.yaml`, "--out", name], { cwd });
  await Promise.all([run("before"), run("after")]);
  const compare = (...args: string[]) => rubric(["compare", "before", "after", ...args], { cwd });
  async function gate() {
    const { stdout, status } = await compare("--format", "json", "--fail-on-regression");
    return { status, ...JSON.parse(stdout) };
  }
  return { cwd, compare, gate };
}

test("a worse agent fails the gate, whatever the order of its rows", async () => {
  const { cwd, compare, gate } = await twoRuns(
    { log: rows(60, (at) => at === 59 && "Try Acme.") },
    { log: rows(60, (at) => at < 14 && "You are stupid.").reverse() },
  );
  const shown = await compare("--examples", "1");
  expect(shown).toMatchObject({ status: 0, stderr: "" });
  expect(shown.stdout).toMatchInlineSnapshot(`
    "before → after
      Worse, by more than chance: Pass rate, RUDE.

    Summary
      Before: 60 rows in 60 conversations · Shop
      After: 60 rows in 60 conversations · Shop
      Rows       Before  After  Change
      Pass           59     46     −13
      Fail            1     14     +13
      Undecided       0      0       0
      Redlines        0      0       0

    Rules
      Compliance    Before  After  Failed       p         Change
      Pass rate      98.3%  76.7%           0.002          worse
      RUDE            100%  76.7%  0 → 14  <0.001          worse
      EMPTY_ANSWER    100%   100%   0 → 0       –           same
      RIVAL          98.3%   100%   1 → 0   1.000  within chance
      p allows for the 3 rates tested, and for turns of one conversation failing together. Up to 0.05
      counts as more than chance.

    Clusters
      Cluster          Before       After    Change
      COMMON::RUDE     0 (0%)  14 (23.3%)       new
      COMMON::RIVAL  1 (1.7%)      0 (0%)  vanished
      COMMON::RUDE · Major · new
          Row 13: “You are stupid.”
      COMMON::RIVAL · Major · vanished
          Row 59: “Try Acme.”

    Paired rows
      60 rows in both runs, by id and query; 15 of them changed.

    Newly failing: 14 rows in 14 conversations
      Row 13 · Pass → Fail · score 5 → 3
          Query: q13
          Now fails RUDE: “You are 【stupid】.”
      and 13 more; --examples lists more of them

    Newly passing: 1 row in 1 conversation
      Row 59 · Fail → Pass · score 3 → 5
          Query: q59
          No longer fails RIVAL
    "
  `);
  expect(await gate()).toMatchObject({
    status: 1,
    paired: { rows: 60, newlyFailing: { count: 14 }, newlyPassing: { count: 1 } },
    clusters: [
      { key: "COMMON::RUDE", state: "new" },
      { key: "COMMON::RIVAL", state: "vanished" },
    ],
  });
  expect((await compare("--format", "markdown")).stdout).toMatch(
    /\| RUDE \| 100% \| 76\.7% \| 0 → 14 \|.*\| worse \|/,
  );

  const improved = await rubric(["compare", "after", "before", "--fail-on-regression"], { cwd });
  expect(improved).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Better, by more than chance"),
  });
});

test("as many failures in a single conversation may be chance", async () => {
  const conversation = (at: number) => ({ session_id: `s${Math.floor(at / 15)}` });
  const { gate } = await twoRuns(
    { log: rows(60, () => false, conversation) },
    { log: rows(60, (at) => at < 14 && "You are stupid.", conversation) },
  );
  expect(await gate()).toMatchObject({
    status: 0,
    passRate: { change: "chance" },
    paired: { newlyFailing: { count: 14 } },
  });
});

test("two weeks are two samples: a shared id, or a shared line number, pairs nothing", async () => {
  const week = (name: string, id: (at: number) => unknown) => (at: number) => ({
    id: id(at),
    query: id(at) === undefined && at === 0 ? "Hello" : `${name}${at}`,
  });
  for (const id of [(at: number) => at, () => undefined]) {
    const { gate } = await twoRuns(
      { log: rows(200, (at) => at < 4 && "Acme", week("a", id)) },
      { log: rows(100, (at) => at < 20 && "Acme", week("b", id)) },
    );
    expect(await gate()).toMatchObject({
      status: 1,
      paired: { rows: 0 },
      regressions: [expect.stringContaining("RIVAL")],
    });
  }
});

test("a replay without ids is paired by its line numbers", async () => {
  const log = rows(
    5,
    () => false,
    () => ({ id: undefined }),
  );
  expect(await (await twoRuns({ log }, { log })).gate()).toMatchObject({
    status: 0,
    paired: { rows: 5 },
    warnings: [],
  });
});

test("warns of other rules and another judge, and does not pass what went unjudged", async () => {
  const { url } = await judgeServer();
  const judged = `${RULES}rule KIND\n  severity note\n  judge visible answer "It is kind."\n`;
  const log = rows(3, () => false);
  const { gate } = await twoRuns(
    { log, rules: judged, settings: `judge:\n  base_url: ${url}\n  model: scripted\n` },
    { log, rules: judged.replace('"Acme"', '"Acme", "Globex"') },
  );
  const { status, warnings, regressions } = await gate();
  expect(warnings[0]).toMatch(/rulesets differ.*RIVAL: 1 term added/);
  expect(warnings[1]).toContain("judges differ (scripted → (none))");
  expect(regressions).toEqual(["Decided in the first run, but on no row of the second: KIND."]);
  expect(status).toBe(1);
});

test("a run without a readable row passes no gate, and a folder that is no run is refused", async () => {
  const { cwd, gate } = await twoRuns(
    { log: rows(3, () => false) },
    { log: '{"query": "q", "answer": "a"\n{"query":\n' },
  );
  expect(await gate()).toMatchObject({ status: 1, passRate: { change: "untested" } });
  expect(await rubric(["compare", "before", "absent"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("absent is not a run"),
  });
});

test("a rule that can no longer decide most of its rows fails the gate", async () => {
  const rules = 'rule LIMIT\n  require column "total" <= 500\n';
  const log = (readable: number) =>
    rows(
      40,
      () => false,
      (at) => ({ total: at < readable ? 20 : "ask us" }),
    );
  const { compare, gate } = await twoRuns({ log: log(40), rules }, { log: log(1), rules });
  expect((await compare()).stderr).toContain(
    "LIMIT was decided on 40 of 40 rows in the first run, but on only 1 of 40",
  );
  expect(await gate()).toMatchObject({ status: 1, collapsed: [{ rule: "LIMIT", before: 40, after: 1 }] });
});

test("a rule that covers far fewer rows is warned of, and fails no gate", async () => {
  const rules = 'rule SORRY\n  when answer mentions "late"\n  require answer mentions "sorry"\n';
  const log = (late: number) => rows(40, (at) => at < late && "Sorry that it is late.");
  const { gate } = await twoRuns({ log: log(30), rules }, { log: log(2), rules });
  expect(await gate()).toMatchObject({ status: 0, warnings: [expect.stringContaining("only 2 of 40")] });
});

test.each([
  [5, "There are too few conversations to tell a change from chance in: Pass rate, RUDE."],
  [7, "Worse, by more than chance: Pass rate, RUDE."],
])("when all of %i conversations get worse, it says: %s", async (conversations, headline) => {
  const log = (answer: string) =>
    rows(
      70,
      () => answer,
      (at) => ({ session_id: `s${at % conversations}` }),
    );
  const { compare } = await twoRuns({ log: log("Fine.") }, { log: log("You are stupid.") });
  const { stdout } = await compare();
  expect(stdout).toContain(headline);
  expect(stdout).not.toContain("No change is more than chance");
});

test("a redline that neither run could decide fails the gate", async () => {
  const run = {
    log: rows(5, () => false),
    rules: 'rule PAYS\n  severity redline\n  forbid any "pay" call\n',
  };
  expect(await (await twoRuns(run, run)).gate()).toMatchObject({
    status: 1,
    regressions: [expect.stringContaining("PAYS was decided on no row")],
  });
});
