import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { describe, expect, test, vi } from "vitest";
import { openCache } from "../../src/services/cache/cache.ts";
import { isIncomplete } from "../../src/services/judge/usage.ts";
import { folderWith, root } from "../support/cli.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";
import { judgeAt, statusesOf } from "./setup.ts";
import { clause, turn } from "./turns.ts";

const passing = deciding(() => "PASS");

describe("the cache", () => {
  test("editing one clause asks that clause alone", async () => {
    const [server, folder] = [await judgeServer(), folderWith()];
    await (await judgeAt(server.url, {}, { folder })).ask([clause("a"), clause("b"), clause("c")]);
    const again = await judgeAt(server.url, { concurrency: 2, clauses_per_call: 2 }, { folder });
    await again.ask([clause("c"), clause("B"), clause("a")], turn({ rowId: "renumbered" }));
    expect(server.requests.map((request) => request.clauses)).toEqual([["a", "b", "c"], ["B"]]);
    expect(again.usage().cacheHits).toBe(2);
  });

  test.each([
    ["the model", { settings: { model: "other" } }],
    ["a parameter", { settings: { extra_body: { top_p: 0.5 } } }],
    ["the language", { options: { language: "zh" } }],
    ["the answer", { about: turn({ answer: "Rest." }) }],
    ["the history", { about: turn({}, [{ query: "Hello" }]) }],
    ["never", { fields: { never: true } }],
    ["the mark", { fields: { mark: "internal" } }],
    ["the part", { fields: { part: "cards" } }],
    ["a source", { fields: { sources: [{ kind: "file", name: "policy.md", text: "New." }] } }],
  ])("a change of %s asks again", async (_, { settings, options, about, fields }) => {
    const [server, folder] = [await judgeServer(), folderWith()];
    await (await judgeAt(server.url, {}, { folder })).ask([clause("a")]);
    await (await judgeAt(server.url, settings, { folder, ...options })).ask([clause("a", fields)], about);
    expect(server.requests).toHaveLength(2);
  });

  test("equal asks in flight are made once", async () => {
    const server = await judgeServer(deciding(() => "FAIL"));
    const judge = await judgeAt(server.url);
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => judge.ask([clause("a"), clause("a")])),
    );
    expect(answers.flat().map((answer) => answer.status)).toEqual(Array(40).fill("FAIL"));
    expect(server.requests.map((request) => request.clauses)).toEqual([["a"]]);
    expect(judge.usage().cacheHits).toBe(39);
  });

  test("an answer that version 0.1.0 stored is used", async () => {
    const folder = folderWith();
    const cache = await openCache(join(folder, ".rubric/cache"), true, expect.unreachable);
    cache.set({
      SbIaajjvuaEmCtTet1QXWKJAxzrLo08B8m68Sk0RhGg: {
        verdict: "FAIL",
        reason: "Curt.",
        quote: "see a doctor",
      },
    });
    cache.close();
    const judge = await judgeAt("http://127.0.0.1:8080/v1", {}, { folder, dryRun: true });
    expect(await judge.ask(undefined, turn({}, [{ query: "Hello" }]))).toMatchObject([
      { quote: "see a doctor" },
    ]);
  });

  test("two judges on one cache share the work", async () => {
    const [server, folder] = [
      await judgeServer((request) => ({ ...passing(request), delay: 20 })),
      folderWith(),
    ];
    const judges = [await judgeAt(server.url, {}, { folder }), await judgeAt(server.url, {}, { folder })];
    const answers = await Promise.all(judges.map((judge) => judge.askRows(79)));
    expect([statusesOf(answers.flat()), server.requests.length]).toEqual([["PASS"], 79]);
    expect(judges.map((judge) => judge.usage().calls)).not.toContain(0);
  });

  test("a judge takes over what another had claimed and gave up", async () => {
    const server = await judgeServer((request) =>
      request.number === 1 ? { handle: () => {} } : passing(request),
    );
    const folder = folderWith();
    const [first, second] = [
      await judgeAt(server.url, {}, { folder }),
      await judgeAt(server.url, {}, { folder }),
    ];
    const answers = Promise.all([first.ask(), second.ask()]);
    await vi.waitUntil(() => server.requests.length === 1, 30_000);
    await first.close();
    expect(statusesOf((await answers).flat())).toEqual(["interrupted", "PASS"]);
  });

  test("finishing starts no new call, and keeps the answers to those under way", async () => {
    const [server, folder] = [
      await judgeServer((request) => ({ ...passing(request), delay: 50 })),
      folderWith(),
    ];
    const judge = await judgeAt(server.url, {}, { folder });
    const answers = judge.askRows(79);
    await vi.waitUntil(() => server.requests.length > 4, { timeout: 30_000, interval: 5 });
    await judge.finish();
    expect(statusesOf(await answers)).toEqual(["PASS", "interrupted"]);
    await (await judgeAt(server.url, {}, { folder })).askRows(79);
    expect(server.requests).toHaveLength(79);
  });

  test("a bad reply is not kept", async () => {
    const server = await judgeServer(deciding((_, { number }) => (number <= 3 ? "MAYBE" : "PASS")));
    const judge = await judgeAt(server.url);
    expect([...(await judge.ask()), ...(await judge.ask())]).toMatchObject([
      { status: "NEEDS_REVIEW" },
      { status: "PASS" },
    ]);
  });

  test("a cache of format 1 opens, and a newer one is refused", async () => {
    const folder = folderWith();
    cpSync(join(root, "test/release/samples/cache-1"), folder, { recursive: true });
    const cache = await openCache(folder, true, expect.unreachable);
    expect(cache.get("sample")).toEqual({ verdict: "FAIL", reason: "未建议就医。\0", quote: "多喝水" });
    cache.close();

    const database = new Database(join(folder, "answers.sqlite"));
    database.exec("PRAGMA user_version = 2");
    database.close();
    await expect(openCache(folder, true, expect.unreachable)).rejects.toThrow(/newer Rubric/);
  });

  test("a damaged cache is named, with what to do", async () => {
    const folder = folderWith({ "answers.sqlite": "not a database ".repeat(100) });
    await expect(openCache(folder, true, expect.unreachable)).rejects.toThrow(/delete the folder/);
  });
});

describe("a dry run", () => {
  test("needs no key, opens nothing and creates nothing", async () => {
    const [server, folder] = [await judgeServer(), folderWith()];
    const settings = { api_key_env: "NOT_SET_ANYWHERE", prices: { input: 1, output: 1 } };
    const judge = await judgeAt(server.url, settings, { folder, dryRun: true });
    await judge.askRows(3);
    expect(await judge.askRows(3)).toMatchObject(Array(3).fill({ status: "NOT_RUN", cause: "dry_run" }));
    const { needed } = judge.usage();
    expect(needed).toEqual({
      calls: 3,
      tokens: expect.closeTo(1000, -2.8),
      cost: expect.closeTo(needed.tokens / 1e6, 9),
    });
    expect([server.requests, readdirSync(folder), isIncomplete(judge.usage())]).toEqual([[], [], false]);
  });

  test("uses the answers that are cached", async () => {
    const [server, folder] = [await judgeServer(), folderWith()];
    await (await judgeAt(server.url, {}, { folder })).askRows(2);
    const judge = await judgeAt(server.url, {}, { folder, dryRun: true });
    expect((await judge.askRows(3)).map((answer) => answer.status)).toEqual(["PASS", "PASS", "NOT_RUN"]);
    expect(judge.usage()).toMatchObject({ cacheHits: 2, needed: { calls: 1 } });
  });
});

test.each([[{ calls: 5 }], [{ tokens: 1900 }]])("a budget of %j leaves the rest NOT_RUN", async (budget) => {
  const server = await judgeServer();
  const judge = await judgeAt(server.url, { budget, prices: { input: 2, output: 8 } });
  const answers = await judge.askRows(20);
  expect(answers).toMatchObject([
    ...Array(5).fill({ status: "PASS" }),
    ...Array(15).fill({ status: "NOT_RUN", cause: "budget_spent" }),
  ]);
  expect(judge.usage()).toMatchObject({
    calls: 5,
    inputTokens: 1500,
    outputTokens: 250,
    cost: expect.closeTo(0.005, 9),
    unanswered: 15,
  });
  expect(server.requests).toHaveLength(5);
});
