import { expect, test } from "vitest";
import { say } from "../../src/messages/say.ts";
import { compileSchema } from "../../src/toolcalls/schema.ts";
import { callProblems } from "../../src/toolcalls/validity.ts";
import { call, shop, tool, tools } from "./support.ts";

const said = (problems) => problems?.map(({ message }) => say(message, "en"));
const check = (schema, a, marks) =>
  said(callProblems(call("f", { a }, null, marks), tools(tool("f", { a: schema }))));

test.each([
  [{ order_id: "A1", amount: 5, lines: [{ count: 1 }] }, []],
  [{}, ["order_id is required but missing."]],
  [{ order_id: 7 }, ["order_id is 7 but must be text."]],
  [{ order_id: "A1", amount: -1 }, ["amount is -1 but must be at least 0."]],
  [{ order_id: "A1", reason: "Late" }, ['reason is "Late" but must be one of "damaged", "late".']],
  [{ order_id: "A1", reason: 3 }, ["reason is 3 but must be text."]],
  [{ order_id: "A1", amout: 5 }, ["amout is not a name that the schema has (the nearest is amount)."]],
  [{ order_id: "A1", lines: [{}, { size: 1 }] }, ["lines[1].size is not a name that the schema has."]],
  [JSON.parse('{"order_id": "A1", "__proto__": 1}'), ["__proto__ is not a name that the schema has."]],
])("refund(%j)", (args, problems) => {
  expect(said(callProblems(call("refund", args), shop))).toEqual(problems);
});

test("an unknown tool and a broken call are not valid", () => {
  expect(said(callProblems(call("get_ordr"), shop))).toEqual([
    'No tool is named "get_ordr" (the nearest is get_order).',
  ]);
  expect(callProblems(call("refund", '{"a', null, { broken: true }), shop)).toMatchObject([
    { kind: "format" },
  ]);
});

// biome-ignore format: a case a line
test.each([
  ["draft 3's required", { properties: { b: { required: true } } }, { b: 1 }, {}],
  ["draft 4's bounds", { minimum: 0, exclusiveMinimum: true }, 1, 0],
  ["draft 7's tuples", { items: [{ type: "string" }], additionalItems: false }, ["x"], ["x", 1]],
  ["draft 7's dependencies", { dependencies: { b: ["c"] } }, { b: 1, c: 1 }, { b: 1 }],
  ["2020-12's tuples", { prefixItems: [{ type: "string" }] }, ["x", 1], [1]],
  ["OpenAPI's nullable", { type: "string", enum: ["x"], nullable: true }, null, "y"],
  ["formats", { type: "string", format: "date" }, "2026-02-28", "2026-02-30"],
  ["cents", { multipleOf: 0.01 }, 19.99, 19.999],
  ["two patterns", { allOf: [{ pattern: "^a" }, { pattern: "b$" }] }, "ab", "aa"],
  ["a pattern that backtracks elsewhere", { pattern: "^(a+)+$" }, "aaa", `${"a".repeat(80)}!`],
  ["names left open", { properties: { b: {} }, additionalProperties: { type: "number" } }, { c: 1 }, { c: "x" }],
  ["a name such as constructor", { type: "object", required: ["constructor"] }, { constructor: 1 }, {}],
])("reads %s", (_name, schema, fits, misfits) => {
  expect(check(schema, fits)).toEqual([]);
  expect(check(schema, misfits)).toHaveLength(1);
});

test("of several alternatives, only the one that was meant is explained", () => {
  const optional = (schema) => ({ anyOf: [schema, { type: "null" }] });
  expect(check(optional({ type: "string", enum: ["x"] }), "y")).toEqual(['a is "y" but must be one of "x".']);
  expect(check(optional({ type: "string" }), 1)).toEqual(["a is 1 but must be text or null."]);
  expect(check(optional({ type: "object", required: ["b"] }), {})).toEqual(["a.b is required but missing."]);
  expect(check({ oneOf: [{ const: 1 }, { const: 2 }] }, 3)).toEqual(["a is 3 but must be one of 1, 2."]);
  expect(check({ anyOf: [{ required: ["b"] }, { required: ["c"] }] }, {})).toEqual([
    "a is {} but must take a form that the schema allows.",
  ]);
});

test("arguments written as text are read by their schema", () => {
  expect(check({ type: "integer" }, "7", { untyped: true })).toEqual([]);
  expect(check({ type: "string" }, "7", { untyped: true })).toEqual([]);
  expect(check({ type: "boolean" }, "True", { untyped: true })).toEqual([]);
  expect(check({ type: "integer" }, "seven", { untyped: true })).toHaveLength(1);
  expect(check({ type: "integer" }, "7")).toHaveLength(1);
});

test("a schema that cannot be run in full never passes a call", () => {
  expect(check({ $ref: "other.json" }, 1)).toBeUndefined();
  expect(check({ type: "string", pattern: "^(?!x)" }, "y")).toBeUndefined();
  expect(check({ type: "string", pattern: "^(?!x)" }, 1)).toHaveLength(1);
  for (const schema of [{ pattern: "^(?!x)" }, { type: "strng" }, { $ref: "#" }, { required: "a" }]) {
    expect(compileSchema(schema)).toHaveProperty("problem");
  }
});

test("schemas may share an $id and name any draft", () => {
  const $schema = "http://json-schema.org/draft-04/schema#";
  expect(compileSchema({ $schema, $id: "a", type: "string" })("x")).toEqual([]);
  expect(say(compileSchema({ $schema, $id: "a", type: "number" })("x")[0].message, "zh")).toBe(
    '该值是 "x"，但必须是数字。',
  );
});
