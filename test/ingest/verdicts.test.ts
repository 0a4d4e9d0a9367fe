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
    // A finding's key is made from its row's id, which differs by format.
    return fromJsonLines(stdout.replace(/"key":"\w+"/g, '"key":""')).map(
      ({ rowId, sessionId, ...verdict }) => verdict,
    );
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

test("no ban passes on a side of the row that was read only in part", async () => {
  const rules = `rule NO_REFUND\n  forbid any "refund" call\nrule NO_PROMISE\n  forbid answer mentions "promise"\n`;
  const strange = { type: "widget", body: "?" };
  const refund = { type: "tool_use", id: "1", name: "refund", input: {} };
  const log = [[strange], [strange, refund]].map((content) =>
    JSON.stringify({
      messages: [
        { role: "user", content: "q" },
        { role: "assistant", content },
      ],
    }),
  );
  const cwd = folderWith({ "rules.rubric": rules, "log.jsonl": log.join("\n") });
  const { stdout } = await rubric(["run", "rules.rubric", "log.jsonl", "--format", "jsonl"], { cwd });
  expect(fromJsonLines(stdout).map(({ rules }) => [rules.NO_REFUND, rules.NO_PROMISE])).toEqual([
    ["NOT_APPLICABLE", "NOT_APPLICABLE"],
    ["FAIL", "NOT_APPLICABLE"],
  ]);
});

test("calls that were read only in part are neither faultless nor as expected", async () => {
  const rules = `rule SOUND\n  forbid any fault\nrule AS_EXPECTED\n  require calls match expected\n`;
  const content = [{ type: "tool_dispatch", target: "refund" }];
  const messages = [
    { role: "user", content: "q" },
    { role: "assistant", content },
  ];
  const log = JSON.stringify({ messages, expected_calls: [], tools: [{ name: "refund", parameters: {} }] });
  const cwd = folderWith({ "rules.rubric": rules, "log.jsonl": log });
  const { stdout } = await rubric(["run", "rules.rubric", "log.jsonl", "--format", "jsonl"], { cwd });
  expect(fromJsonLines(stdout)).toMatchObject([
    { rules: { SOUND: "NOT_APPLICABLE", AS_EXPECTED: "NOT_APPLICABLE" } },
  ]);
});
