import { expect, test } from "vitest";
import { folderWith, rubric } from "../support/cli.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";

function tester(rules: string, files: Record<string, string> = {}) {
  const cwd = folderWith({ "a.rubric": rules, ...files });
  return (...args: string[]) => rubric(["test", "a.rubric", ...args], { cwd });
}

test("shows a wrong example with its line and what decided it, and lists rules without any", async () => {
  const { stdout, status } = await tester(`use "std/output"
rule RIVAL
  forbid answer mentions "Acme" and count of cards < 1
  example fails "Try Acme."
  example passes "We are not ACME."
rule TIER
  require column "tier" is "gold"
  example passes "Hello."
rule BARE
  forbid any call
`)();
  expect(stdout).toMatchInlineSnapshot(`
    "a.rubric:5:3: RIVAL should pass here, but it failed.
      5 | example passes "We are not ACME."
      forbid answer mentions "Acme" and count of cards < 1  → broken
        answer mentions "Acme"  → true
          Found “ACME” in the answer.
          answer: We are not ACME.
        count of cards < 1  → true
          The number of cards is 0, which is less than 1.

    a.rubric:8:3: TIER should pass here, but it did not apply.
      8 | example passes "Hello."
      require column "tier" is "gold"  → unknown
        The log does not show column "tier".

    a.rubric:9:6: BARE has no examples.

    a.rubric: 1 example holds, 2 wrong.
    "
  `);
  expect(status).toBe(1);
});

test("an example has its rule's intent and all that it states, and no stop rule hides it", async () => {
  const run = tester(
    `intent SICK
  when query mentions "fever"
rule WORDS
  for SICK
  forbid answer is empty
  example fails ""
rule GOLD
  when column "tier" is "gold"
  require answer contains reference
  example skips "x"
  example skips "x"
    column "tier" "tin"
  example passes "It is 7."
    column "tier" "gold"
    reference "7"
rule AGAIN
  when turn is last and turn is 3
  forbid answer is repeated
  example fails "Same."
    earlier answer "Same."
    earlier answer "Other."
  example skips "Same."
    earlier answer "Same."
    earlier answer "Other."
    turn is not last
rule CALLS
  require calls match expected and every call is valid and every result.ok is "true"
  example passes
    call "pay" """{"sum": 1}""" returns """{"ok": true}"""
    expected call "pay" """{"sum": 1}"""
`,
    { "tools.json": '[{"name": "pay", "parameters": {"properties": {"sum": {"type": "number"}}}}]' },
  );
  expect(await run("--tools", "tools.json")).toMatchObject({
    status: 0,
    stdout: "a.rubric: 7 examples hold.\n",
  });
  expect(JSON.parse((await run("--format", "json")).stdout)).toMatchObject({ holds: 6, wrong: 1 });
});

test("says so when there is nothing to run, and refuses a file with a mistake", async () => {
  expect(await tester('use "std/output"\nrule A\n  forbid any card')()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("nothing to run"),
  });
  expect(await tester("rule A\n  forbd any card")()).toMatchObject({ status: 2, stdout: "" });
});

const JUDGED = `rule KIND
  judge visible answer "It is kind."
  example fails "Go away."
  example passes "Welcome."
rule OTHER
  judge visible answer "It rhymes."
`;

test("a judge rule's examples are skipped without a judge", async () => {
  const { stdout, status } = await tester(JUDGED)();
  expect(stdout).toContain("KIND: 2 examples skipped.");
  expect(stdout).toContain("nothing was run, 2 skipped.");
  expect(status).toBe(0);
});

test("they go to the judge with their own clause alone, and then come from its cache", async () => {
  const server = await judgeServer(
    deciding((_, { prompt }) => (prompt.includes("Go away") ? "FAIL" : "PASS")),
  );
  const run = tester(JUDGED, { "rubric.yaml": `judge:\n  base_url: ${server.url}\n  model: scripted\n` });
  expect((await run("--dry-run")).stdout).toContain("2 skipped");
  expect((await run()).stdout).toContain("2 examples hold.");
  expect((await run("--dry-run")).stdout).toContain("2 examples hold.");
  expect(server.requests.map(({ clauses }) => clauses)).toEqual([["It is kind."], ["It is kind."]]);
});

test("an example that the judge leaves open neither holds nor is wrong", async () => {
  const { url } = await judgeServer(deciding(() => "AMBIGUOUS"));
  const { stdout, status } = await tester(JUDGED, {
    "rubric.yaml": `judge:\n  base_url: ${url}\n  model: scripted\n`,
  })();
  expect(stdout).toContain("0 examples hold, 2 undecided.");
  expect(status).toBe(3);
});
