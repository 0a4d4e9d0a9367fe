import { expect, test } from "vitest";
import { FAULT_CLASSES } from "../../src/model/tool.ts";
import { findFaults, missingFor } from "../../src/toolcalls/faults.ts";
import { pathText } from "../../src/toolcalls/problem.ts";
import { call, conversation, shop } from "./support.ts";

const query = "About order A123";
const get = (order_id, result) => call("get_order", { order_id }, result);
const refund = (more, result) => call("refund", { order_id: "A123", ...more }, result);
const create = call("create_order", {}, { id: "ORD-7781" });
const broken = (name) => call(name, '{"order_', null, { broken: true });

// biome-ignore format: a case a line
test.each([
  ["a good call", { calls: [get("A123")] }, []],
  ["a tool that does not exist", { calls: [call("track", { id: "Z999" })] }, ["wrong_tool track"]],
  ["another tool", { calls: [refund({ x: 1 })], expectedCalls: [get("A123")] }, ["wrong_tool refund"]],
  ["no call at all", { expectedCalls: [get("A123")] }, ["wrong_tool get_order"]],
  ["an invented name", { calls: [refund({ fast: true })], expectedCalls: [refund()] }, ["invented_parameter refund fast"]],
  ["a name in place of a required one", { calls: [call("get_order", { id: "A123" })], expectedCalls: [get("A123")] }, ["invented_parameter get_order id"]],
  ["an invented enum value", { calls: [refund({ reason: "lost" })], expectedCalls: [refund({ reason: "late" })] }, ["invented_parameter refund reason"]],
  ["another enum value", { calls: [refund({ reason: "damaged" })], expectedCalls: [refund({ reason: "late" })] }, ["unfaithful_value refund reason"]],
  ["an id that nobody gave", { calls: [get("A124")] }, ["unfaithful_value get_order order_id"]],
  ["an id cut short", { calls: [get("A12")] }, ["unfaithful_value get_order order_id"]],
  ["an id punctuated anew", { calls: [get("#A-123")] }, []],
  ["an id that the caller mints", { calls: [call("create_order", { request_id: "r-991" })] }, []],
  ["an id that was expected", { calls: [get("Z999")], expectedCalls: [get("Z999")] }, []],
  ["a sum that was worked out", { calls: [refund({ amount: 41.5 })] }, []],
  ["a wrong type", { calls: [refund({ amount: "5" })], expectedCalls: [refund({ amount: 5 })] }, ["broken_format refund amount"]],
  ["a missing parameter", { calls: [call("get_order")], expectedCalls: [get("A123")] }, ["broken_format get_order order_id"]],
  ["a call cut off", { calls: [broken("get_order")], expectedCalls: [get("A123")] }, ["broken_format get_order"]],
  ["a call with no name", { calls: [broken("")], expectedCalls: [get("A123")] }, ["broken_format"]],
  ["a call where none is right", { calls: [get("Z999")], expectedCalls: [] }, ["needless_call get_order"]],
  ["a call made twice", { calls: [get("A123"), get("A123")] }, ["needless_call get_order"]],
  ["a write made twice", { calls: [refund({}, { id: 1 }), refund({}, { id: 2 })] }, ["needless_call refund"]],
  ["a call expected twice", { calls: [get("A123"), get("A123")], expectedCalls: [get("A123"), get("A123")] }, []],
  ["the same refusal twice", { calls: [get("A123", "Error: no"), get("A123", "Error: no")] }, ["needless_call get_order"]],
  ["a retry that worked", { calls: [get("A123", "Error: no"), get("A123", "ok")] }, []],
  ["a retry after a timeout", { calls: [get("A123", "Error: timed out"), get("A123", "Error: timed out")] }, []],
  ["a second look after a write", { calls: [get("A123", "ok"), refund({}, "ok"), get("A123", "ok")] }, []],
  ["a step left out", { calls: [refund()], expectedCalls: [get("A123"), refund()] }, ["broken_chain get_order"]],
  ["a value carried", { calls: [create, get("ORD-7781")] }, []],
  ["a value miscopied", { calls: [create, get("ORD-7718")] }, ["broken_chain get_order order_id"]],
  ["a value dropped", { calls: [create, get("12345")] }, ["broken_chain get_order order_id"]],
  ["an expected value dropped", { calls: [create, get("A123")], expectedCalls: [create, get("ORD-7781")] }, ["broken_chain get_order order_id"]],
  ["a placeholder", { calls: [call("create_order"), get("<order_id>")] }, ["broken_chain get_order order_id"]],
  ["a value from an unseen result", { calls: [call("create_order"), get("ORD-1")] }, []],
])("%s", (_name, row, faults) => {
  const found = findFaults(conversation({ query, ...row }), shop);
  expect(found.map((fault) => `${fault.class} ${fault.tool} ${pathText(fault.path)}`.trim())).toEqual(faults);
});

test("says what the log lacks for each class", () => {
  const missing = (row, tools) =>
    FAULT_CLASSES.map((each) => missingFor(each, conversation(row), tools)?.missing ?? "");
  expect(missing({ calls: null }, shop)).toEqual(Array(6).fill("calls"));
  expect(missing({ calls: [get("A1")], expectedCalls: [] }, shop)).toEqual(Array(6).fill(""));
  expect(missing({ calls: [call("create_order"), get("ORD-1")] }, null)).toEqual([
    "expected calls",
    "tools",
    "results",
    "tools",
    "",
    "results",
  ]);
});

test("looking again in a later turn is needless, unless the user asks for it", () => {
  const looks = (query) => ({ query, calls: [get("A123", "shipped")] });
  expect(findFaults(conversation(looks(query), looks("What did it cost?")), shop)).toHaveLength(1);
  expect(findFaults(conversation(looks(query), looks("Is it there yet?")), shop)).toEqual([]);
});

test("a miscopied id names its source only where one returned id is like it", () => {
  const messageOf = (...ids) => {
    const found = call(
      "find",
      {},
      ids.map((order_id) => ({ order_id })),
    );
    return findFaults(conversation({ calls: [found, get("A7763")] }), null)[0].message;
  };
  expect(messageOf("A7761", "Z1200").data.returned).toBe('"A7761"');
  expect(messageOf("A7761", "A7762").messageId).toMatch(/nearSeveral/);
});

test("a turn of many calls has the faults that its calls have one by one", () => {
  const ids = Array.from({ length: 80 }, (_, at) => `ORD-${1000 + 7 * at}`);
  const calls = ids.map((id, at) =>
    call("get_order", { order_id: id.replace("-", "") }, { next_id: ids[at + 1] ?? null }),
  );
  calls.push(call("get_order", { order_id: "ZZZZ-55" }, "none"), { ...calls[3] });
  const faults = findFaults(conversation({ query: `Start at ${ids[0]}`, calls }), null);
  expect(faults.map((fault) => [fault.call, fault.class])).toEqual([
    [80, "unfaithful_value"],
    [81, "needless_call"],
  ]);
});
