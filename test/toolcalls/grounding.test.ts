import fc from "fast-check";
import { expect, test } from "vitest";
import { CUTTERS } from "../../src/text/pieces.ts";
import { isGrounded } from "../../src/toolcalls/grounding.ts";
import { isErrorResult } from "../../src/toolcalls/results.ts";
import { call, conversation } from "./support.ts";

test.each([
  ["a123", "Order Ａ123, please", true],
  ["A12", "Order A123", false],
  ["A123", "订单A123呢", true],
  [1200, "It cost $1,200.00.", true],
  ["$1,200", "about 1200 dollars", true],
  [200, "It cost 1,200", false],
  [12, "It weighs 12.5 kg", false],
  [5, "It weighs 12.5 kg", false],
  [136, "flight HAT136", false],
  [500, "USD500", true],
  [2, "for two people", true],
  [350, "三百五就行", true],
  [305, "三百零五元", true],
  [15000, "预算1.5万", true],
  ["1.1万", "price 11000", true],
  ["07:00", "leaves at 19:00:00", { cause: "date" }],
  [199, "单价199，200件", true],
  ["007", "room 7", false],
  ["12345678901234567891", "id 12345678901234567892", false],
  ["https://a.example/p/1", "See https://A.example/p/1/.", true],
  ["https://a.example/p/1", "[here](https://a.example/p/1)", true],
  ["https://a.example/p/1", "请看https://a.example/p/1了解", true],
  ["https://a.example/p/1", "https://a.example/p/12", false],
  ["https://a.example/p/1", "https://a.example/p/1/reviews", false],
  ["https://a.example/p/x", "https://a.example/p/X", false],
  ["https://a.example", "https://a.example.evil.test", false],
  ["2026-05-20", "on 2026-05-20", true],
  ["2026-05-20", "on May 20th", { cause: "date" }],
  [["A1", "B2"], "A1 and B2", true],
  [["A1", "B3"], "A1 and B2", false],
  [true, "", true],
])("%j in %j: %j", (value, query, grounded) => {
  expect(isGrounded(value, conversation({ query }))).toEqual(grounded);
});

test("only what came before counts, and never the agent's own words", () => {
  const turn = conversation(
    { system: "Code S1", query: "I am U1", answer: "Say X1", calls: [call("f", { id: "X2" }, { id: "R1" })] },
    { calls: [call("f", {}, "R2"), call("f", {}, "R3")] },
  );
  const grounded = (before) =>
    ["S1", "U1", "X1", "X2", "R1", "R2", "R3"].filter((id) => isGrounded(id, turn, before));
  expect(grounded(1)).toEqual(["S1", "U1", "R1", "R2"]);
  expect(grounded(undefined)).toEqual(["S1", "U1", "R1", "R2", "R3"]);
});

test("what the log does not show might have held the value", () => {
  expect(isGrounded("A1", conversation({ calls: null }))).toMatchObject({ missing: "calls" });
  expect(isGrounded("A1", conversation({ query: "A1", calls: null }))).toBe(true);
  expect(isGrounded("A1", conversation({ calls: [call("f")] }))).toMatchObject({ missing: "results" });
  expect(isGrounded("A1", conversation({ calls: [call("f")] }), 0)).toBe(false);
});

const kettle = { name: "Kettle", price: { amount: 30 }, tags: ["steel"] };
const toaster = { name: "Toaster", price: { amount: 45 }, tags: [] };

test.each([
  ["a list", { shop: "Acme", items: [kettle, toaster] }],
  ["a table keyed by id", { shop: "Acme", items: { p1: kettle, p2: toaster } }],
])("an object must come from one record of %s", (_name, result) => {
  const turn = conversation({ calls: [call("search", {}, result)] });
  const item = (title, price) => ({ title, price });
  expect(isGrounded({ ...item("Kettle", "$30.00"), tag: "steel", seller: "Acme", new: true }, turn)).toBe(
    true,
  );
  expect(isGrounded(item("Kettle", 45), turn)).toBe(false);
  expect(isGrounded({ items: [item("Kettle", 30), item("Toaster", 45)] }, turn)).toBe(true);
  expect(isGrounded({ items: [item("Kettle", 45), item("Toaster", 30)] }, turn)).toBe(false);
  expect(isGrounded({ title: "Kettle", ships: "2026-05-20" }, turn)).toEqual({ cause: "date" });
  expect(isGrounded({ title: "Iron", ships: "2026-05-20" }, turn)).toBe(false);
});

test.each([
  ["Error: no such order", true],
  ["ValueError: bad id", true],
  ["Error executing tool refund", true],
  ["查询失败：订单不存在", true],
  [{ error: { code: 4 } }, true],
  [{ success: false }, true],
  [{ isError: true }, true],
  [{ status: 404 }, true],
  ["Error handling, a guide", false],
  ["No error was found", false],
  ["失败是成功之母", false],
  [{ error: null, errors: [], errcode: 0 }, false],
  ["Transfer was declined by the bank", true],
  ["退款失败，账户已冻结", true],
  ["503 Service Unavailable", true],
  ["User not found", true],
  ["扣款失败原因：卡已过期", true],
  [[{ error: "no seats" }], true],
  [{ code: "INVALID_CARD", message: "Try another" }, true],
  ["Request timed out after 30s", true],
  [{ status: "FAILED" }, true],
  [{ code: 500, msg: "稍后再试" }, true],
  [{ code: 7, message: "系统繁忙" }, true],
  [{ errorCode: "E12" }, true],
  [{ ok: "false" }, true],
  [{ data: { state: "declined" } }, true],
  ["12 sent, 0 failed", false],
  ["检查完成，未见异常", false],
  ["No results found", false],
  [{ code: 0, msg: "ok", errmsg: "ok", error_code: "0" }, false],
  [{ code: 404, name: "Meeting room", floor: 4 }, false],
  ["", false],
  [null, undefined],
])("the result %j is an error: %s", (result, error) => {
  expect(isErrorResult(call("f", {}, result))).toBe(error);
});

test("a failure that a tool only looked up is no error of that tool", () => {
  for (const name of ["get_payment", "paymentStatus"]) {
    expect(isErrorResult(call(name, {}, { payment: "P1", status: "failed" }))).toBe(false);
    expect(isErrorResult(call(name, {}, "Payment failed: card expired"))).toBe(false);
  }
});

test.each(["number", "link"])("a %s that is copied from a text is never called invented", (noun) => {
  const piece = fc.constantFrom(
    "https://a.example/",
    "www.b.example",
    "12",
    "0",
    "345",
    "万",
    "看",
    "p",
    ...".,:/-_ ()[]{}*!?’，。１",
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 8 }), (query) => {
      for (const { text: found, number } of CUTTERS[noun].cut(query))
        expect(isGrounded(number ?? found, conversation({ query }))).not.toBe(false);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
