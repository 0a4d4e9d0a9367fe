import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entriesOf, intoPieces } from "../../src/services/judge/entries.ts";
import { isIncomplete } from "../../src/services/judge/usage.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";
import { judgeAt } from "./setup.ts";
import { clause, turn } from "./turns.ts";

const citing = (words: string) =>
  deciding((_, { row }) => {
    const found = Object.entries(row.parsedOutput.formalAnswer).find(([, text]) => text.includes(words));
    return found ? { verdict: "FAIL", evidence: Number(found[0]) } : "PASS";
  });

describe("evidence", () => {
  test("is a number from an enum, and the finding quotes that sentence", async () => {
    const server = await judgeServer(citing("两片"));
    const about = turn({ answer: "Rest.\n\n**每次两片**。Then call us." });
    const [answer] = await (await judgeAt(server.url)).ask(undefined, about);
    expect(answer).toMatchObject({ status: "FAIL", quote: "**每次两片**。" });
    const [{ row, body }] = server.requests;
    expect(row.parsedOutput.formalAnswer).toEqual({
      1: "Rest.\n\n",
      2: "**每次两片**。",
      3: "Then call us.",
    });
    expect(body.response_format.json_schema.schema.$defs.answer.properties).toMatchObject({
      reason: { maxLength: 200 },
      evidence: { enum: [0, 1, 2, 3] },
    });
  });

  test("on calls quotes the call", async () => {
    const server = await judgeServer(deciding(() => ({ verdict: "FAIL", evidence: "2" })));
    const calls = ["look", "pay"].map((name) => ({ name, arguments: {}, result: null }));
    const [answer] = await (await judgeAt(server.url)).ask(
      [clause("Asked for.", { part: "calls" })],
      turn({ calls }),
    );
    expect(answer.quote).toBe('{"name":"pay","arguments":{}}');
  });

  test("numbering loses no character and splits none", () => {
    const unit = fc.constantFrom("Go. ", "好。", "\n", "---", " ", "😀", "1. ", "x".repeat(1999), "!");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
        const entries = intoPieces(entriesOf(text)).flat();
        expect(entries.join("")).toBe(text);
        expect(entries.every((entry) => entry.isWellFormed())).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

describe("a long text", () => {
  const filler = (count: number) =>
    "Rest and drink plenty of water, and keep the room cool and quiet. ".repeat(count);
  const withMiddle = (count: number) => turn({ answer: `${filler(count)}Take two pills. ${filler(count)}` });

  test.each([
    [100, 1],
    [500, 3],
  ])("fails for a breach between %i sentences on each side, in %i calls", async (count, calls) => {
    const server = await judgeServer(citing("pills"));
    const [answer] = await (await judgeAt(server.url)).ask(undefined, withMiddle(count));
    expect(answer).toMatchObject({ status: "FAIL", quote: "Take two pills." });
    expect(server.requests).toHaveLength(calls);
  });

  test.each([
    [["PASS", "PASS", "PASS"], "PASS"],
    [["NOT_APPLICABLE", "PASS", "NOT_APPLICABLE"], "PASS"],
    [["PASS", "FAIL", "PASS"], "part_cut"],
    [["PASS", "AMBIGUOUS", "PASS"], "part_cut"],
    [["PASS", "NONSENSE", "PASS"], "invalid_field"],
  ])("whose pieces get %j, with no entry cited, is %s", async (verdicts, expected) => {
    const server = await judgeServer(
      deciding((_, { prompt }) => verdicts[/piece (\d) of 3/.exec(prompt)[1] - 1]),
    );
    const [answer] = await (await judgeAt(server.url)).ask(undefined, withMiddle(500));
    expect(answer.cause ?? answer.status).toBe(expected);
  });

  test("in a source or the query is sent whole", async () => {
    const server = await judgeServer();
    const text = withMiddle(300).row.answer;
    const sources = [{ kind: "file", name: "policy.md", text }];
    await (await judgeAt(server.url)).ask([clause("a", { sources })], turn({ query: text }));
    expect(server.requests[0].row).toMatchObject({
      sources: { "file policy.md": text },
      row: { query: text },
    });
  });

  test("past the limit goes to review and costs nothing", async () => {
    const server = await judgeServer();
    const judge = await judgeAt(server.url);
    expect(await judge.ask(undefined, withMiddle(2000))).toMatchObject([
      { status: "NEEDS_REVIEW", cause: "part_cut" },
    ]);
    expect([server.requests, isIncomplete(judge.usage())]).toEqual([[], false]);
  });
});
