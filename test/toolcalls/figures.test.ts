import { expect, test } from "vitest";
import { createToolTally } from "../../src/toolcalls/figures.ts";
import { call, conversation, shop } from "./support.ts";

function figuresOf(rows, tools = shop) {
  const tally = createToolTally(tools);
  for (const row of rows) tally.add(conversation(row));
  return tally.figures();
}

const get = (order_id) => call("get_order", { order_id });
const refund = call("refund", { order_id: "A", reason: { $any: ["late"] } });

test("counts selection by row, parameters given the right tool, and validity by call", () => {
  const figures = figuresOf([
    { calls: [get("A")], expectedCalls: [get("A")] },
    { calls: [get(7)], expectedCalls: [get("A")] },
    { calls: [get("A")], expectedCalls: [refund] },
    { calls: [], expectedCalls: [refund] },
    { calls: [], expectedCalls: [] },
    { calls: [get("A")], expectedCalls: [] },
    { calls: [get("A")] },
    { calls: null, expectedCalls: [refund] },
  ]);
  expect(figures).toMatchObject({
    calls: 5,
    selection: { right: 3, of: 6 },
    noCall: { right: 1, of: 2 },
    parameters: { right: 1, of: 2 },
    validity: { right: 4, of: 5 },
    byTool: [
      { tool: "get_order", selection: { right: 2, of: 4 }, parameters: { right: 1, of: 2 } },
      { tool: "refund", selection: { right: 0, of: 2 }, validity: { of: 0 } },
    ],
    confusions: [
      { expected: "refund", called: "get_order", count: 1 },
      { expected: "refund", called: null, count: 1 },
      { expected: null, called: "get_order", count: 1 },
    ],
    unexercised: {
      tools: ["create_order"],
      enumValues: [{ tool: "refund", parameter: "reason", values: ["damaged"] }],
      noCallRows: false,
    },
  });
});

test("gives only the figures that the log allows", () => {
  expect(figuresOf([{ calls: null }, { calls: [] }])).toBeNull();
  expect(figuresOf([{ calls: [get("A")] }], null)).toMatchObject({
    selection: { of: 0 },
    validity: { of: 0 },
  });
  expect(figuresOf([{ calls: [], expectedCalls: [get("A")] }]).unexercised.noCallRows).toBe(true);
});

test("stays bounded when every call invents a name", () => {
  const figures = figuresOf(
    Array.from({ length: 3000 }, (_, at) => ({ calls: [call(`f${at}`)], expectedCalls: [] })),
  );
  expect(figures.byTool).toHaveLength(2001);
  expect(figures.byTool[0]).toMatchObject({ tool: "(others)", calls: 1000 });
});
