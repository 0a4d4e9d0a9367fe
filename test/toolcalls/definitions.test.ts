import fc from "fast-check";
import { expect, test } from "vitest";
import { say } from "../../src/messages/say.ts";
import { breakingChanges } from "../../src/toolcalls/breaking.ts";
import { parameterNames, parseTools, readTools, toolsOf } from "../../src/toolcalls/definitions.ts";
import { reviewTools } from "../../src/toolcalls/review.ts";
import { callProblems } from "../../src/toolcalls/validity.ts";
import { call, shop, tool, tools } from "./support.ts";

const parameters = { type: "object", properties: { city: { type: "string" } } };
const named = { name: "weather", description: "Today's weather." };
const weather = { ...named, parameters };

// biome-ignore format: a case a line
test.each([
  ["OpenAI chat", [{ type: "function", function: weather }]],
  ["OpenAI Responses", [{ type: "function", ...weather }]],
  ["a request", { model: "m", tools: [{ type: "function", function: weather }] }],
  ["Anthropic", [{ ...named, input_schema: parameters }]],
  ["an MCP reply", { jsonrpc: "2.0", result: { tools: [{ ...named, inputSchema: parameters }] } }],
  ["Gemini", [{ functionDeclarations: [{ ...named, parameters: { type: "OBJECT", properties: { city: { type: "STRING" } } } }] }]],
  ["Bedrock", { toolConfig: { tools: [{ toolSpec: { ...named, inputSchema: { json: parameters } } }] } }],
  ["one tool", weather],
  ["JSON in a string", JSON.stringify([weather])],
  ["Python's types", [{ ...named, parameters: { type: "dict", properties: { city: { type: "str" } } } }]],
  ["parameters by name", [{ ...named, parameters: { city: { type: "str, optional" } } }]],
])("reads %s", (_form, written) => {
  expect(readTools(written)).toEqual([weather]);
});

test.each([
  ['[{"description": "x"}]', "Definition 1 has no name"],
  ['[{"name": "a"}, 3]', "Definition 2 is not an object"],
  ['[{"name": "a"}, {"name": "a"}]', 'Two tools are named "a"'],
  ['[{"name": "a", "parameters": []}]', "not a JSON Schema object"],
  ['[\n{"name": "a",}]', "on line 2"],
  ["", "not JSON"],
  [`${"[".repeat(5000)}${"]".repeat(5000)}`, "nested more than"],
])("says what is wrong with a file (%#)", (text, problem) => {
  expect(say(parseTools(text).problem, "en")).toContain(problem);
});

test("a provider's own tool takes any arguments, and a function without parameters takes none", () => {
  const [search, ping] = tools({ type: "web_search" }, { name: "ping" });
  expect([search.name, parameterNames(search, []), parameterNames(ping, [])]).toEqual([
    "web_search",
    null,
    [],
  ]);
});

test("a row's own tools stand in for the ruleset's, and unreadable ones are unknown", () => {
  expect(toolsOf({}, shop)).toBe(shop);
  expect(toolsOf({ tools: [weather] }, shop)).toEqual([weather]);
  expect(toolsOf({ tools: [weather] }, shop)).toBe(toolsOf({ tools: [weather] }, null));
  expect(toolsOf({ tools: "weather" }, shop)).toBeNull();
});

test("parameter names are found through lists, references and alternatives", () => {
  const node = { $ref: "#/$defs/node" };
  const [tree] = tools({
    name: "tree",
    parameters: {
      properties: { top: { anyOf: [node, { type: "null" }] }, extra: { type: "dict" } },
      $defs: {
        node: { properties: { label: { type: "string" }, children: { type: "array", items: node } } },
      },
    },
  });
  expect(parameterNames(tree, [])).toEqual(["top", "extra"]);
  expect(parameterNames(tree, ["top", "children", "children"])).toEqual(["label", "children"]);
  expect(parameterNames(tree, ["top", "label"])).toEqual([]);
  expect(parameterNames(tree, ["extra"])).toBeNull();
  expect(parameterNames(tree, ["extra", "anything"])).toBeNull();
});

test("no schema, however odd, stops a check or a review, or breaks against itself", () => {
  // biome-ignore format: a list of keywords
  const keyword = fc.constantFrom("type", "properties", "items", "anyOf", "allOf", "oneOf", "not", "enum", "const", "required", "$ref", "pattern", "additionalProperties", "minimum", "default", "description", "nullable", "a", "__proto__");
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(keyword, tie("value"), { maxKeys: 3 }),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("string", "object", "array", "#", "#/properties/a", "a", "(", 1, true, null),
      tie("schema"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
  }));
  fc.assert(
    fc.property(schema, fc.jsonValue({ maxDepth: 2 }), (a, value) => {
      const defined = tools(tool("f", { a }));
      for (const { message } of callProblems(call("f", { a: value }), defined) ?? [])
        expect(say(message, "en")).toMatch(/\.$/);
      reviewTools(defined);
      expect(breakingChanges(defined, defined)).toEqual([]);
    }),
    { seed: 5, numRuns: 400 },
  );
});
