import { expect, test } from "vitest";
import { judgeSettings } from "../../src/services/judge/settings.ts";
import { deciding, failing, judgeServer } from "../support/judge-server.ts";
import { project } from "./project.ts";
import { judgeAt } from "./setup.ts";

test("a second model votes on the rules that are named, and a split goes to review with both reasons", async () => {
  const server = await judgeServer(
    deciding((clause, { body }) =>
      body.model === "second" && clause === "KIND" ? { verdict: "FAIL", reason: "Curt." } : "PASS",
    ),
  );
  const { run } = project(server.url, 1, { votes: { rules: ["KIND", "CALM", "KINDD"], model: "second" } });
  const { verdicts, status, stderr } = await run();
  expect(verdicts[0].rules).toMatchObject({ KIND: "NEEDS_REVIEW", CALM: "PASS", SHORT: "PASS" });
  expect(verdicts[0].findings.find(({ rule }) => rule === "KIND")).toMatchObject({
    cause: "split_vote",
    reason: "The votes differ. main says PASS: “Scripted.” second says FAIL: “Curt.”",
  });
  const second = server.requests.filter(({ body }) => body.model === "second");
  expect(second.map(({ clauses }) => clauses)).toEqual([["KIND", "CALM"]]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("names the rule KINDD")]);
});

test("further answers are sampled, and turning votes on pays for those alone", async () => {
  const server = await judgeServer(deciding(() => "FAIL"));
  const { cwd: folder } = project(server.url, 1);
  await (await judgeAt(server.url, {}, { folder })).ask();
  const foreseen = await judgeAt(server.url, { votes: 3 }, { folder, dryRun: true });
  await foreseen.ask();
  expect(foreseen.usage().needed.calls).toBe(2);

  const judge = await judgeAt(server.url, { votes: 3 }, { folder });
  expect([...(await judge.ask()), ...(await judge.ask())]).toMatchObject([
    { status: "FAIL" },
    { status: "FAIL" },
  ]);
  expect(server.requests.map(({ body }) => body.temperature)).toEqual([0, 0.8, 0.8]);
});

test("a vote that is missing leaves the clause undecided", async () => {
  const passing = deciding(() => "PASS");
  const server = await judgeServer((request) =>
    request.body.model === "second" ? failing(400, "Content Exists Risk") : passing(request),
  );
  const judge = await judgeAt(server.url, { votes: { model: "second" }, fallback_model: "big" });
  expect(await judge.ask()).toMatchObject([{ status: "NEEDS_REVIEW", cause: "filtered" }]);
  expect(judge.usage()).toMatchObject({ calls: 2, fallbackCalls: 0, unanswered: 1 });
});

test.each([
  [{ rules: ["KIND"] }, "oneVoter"],
  [{ model: "main" }, "sameVoter"],
])("votes of %j are a mistake", (votes, mistake) => {
  const { error } = judgeSettings.safeParse({ base_url: "http://127.0.0.1/v1", model: "main", votes });
  expect(error.message).toContain(mistake);
});
