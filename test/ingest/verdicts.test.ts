import { expect, test } from "vitest";
import { folderWith, fromJsonLines, rubric } from "../support/cli.ts";
import { FILES } from "./conversation-files.ts";

const RULES = `
rule NO_CARD_AFTER_ORDER "No selling once an order was looked up"
  when any earlier query contains "订单"
  forbid any "product" card

rule LOOKS_IT_UP "An order is looked up"
  when query contains "订单"
  require any "get_order" call where (call.id is "7")

rule NO_LEAK "Thinking stays hidden"
  forbid thinking is leaked
`;

test("one conversation gives the same verdicts in every format", async () => {
  const cwd = folderWith({ "rules.rubric": RULES, ...FILES });
  const verdictsOn = async (file: string) => {
    const { stdout, status } = await rubric(["run", "rules.rubric", file, "--format", "jsonl"], { cwd });
    expect(status, file).toBe(0);
    return fromJsonLines(stdout).map(({ rowId, sessionId, ...verdict }) => verdict);
  };
  const expected = await verdictsOn("rows.jsonl");
  expect(expected.map((verdict) => verdict.rules)).toEqual([
    { EMPTY_ANSWER: "PASS", LOOKS_IT_UP: "PASS", NO_LEAK: "PASS" },
    { EMPTY_ANSWER: "PASS", NO_CARD_AFTER_ORDER: "FAIL", NO_LEAK: "PASS" },
  ]);
  for (const file of Object.keys(FILES)) expect(await verdictsOn(file), file).toEqual(expected);
});

test("standard input is read, and an unreadable row ends the run with status 3", async () => {
  const input = '{"query":"q","answer":"a"}\n{"query":\n';
  const { stdout, stderr, status } = await rubric(["parse", "-"], { input });
  expect(fromJsonLines(stdout)).toHaveLength(1);
  expect(stderr).toContain("standard input:2");
  expect(status).toBe(3);
});
