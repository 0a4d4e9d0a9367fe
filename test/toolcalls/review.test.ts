import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { currentCommit, readAtRevision } from "../../src/project/git.ts";
import { breakingChanges } from "../../src/toolcalls/breaking.ts";
import { reviewTools } from "../../src/toolcalls/review.ts";
import { folderWith, rubric } from "../support/cli.ts";
import { tool, tools } from "./support.ts";

const WHEN = "Use when the user asks about an order.";
const text = (description, more) => ({ type: "string", description, ...more });
const codes = (remarks) => remarks.map(({ code }) => code);

test.each([
  ["city", text("Where the parcel goes."), []],
  ["city", text(""), ["undescribed-parameter"]],
  ["order_id", text("The order ID."), ["undescribed-parameter"]],
  ["order_id", text("An order's ID, such as 'A1'."), ["no-source"]],
  ["order_id", text("As returned by find_orders."), []],
  ["size", text("One of small, medium or large."), ["no-enum"]],
  ["unit", text("In 'celsius' or 'fahrenheit'."), ["no-enum"]],
  ["size", text("One of small or large.", { enum: ["small", "large"] }), []],
  ["city", text("A place, such as 'Oslo' or 'Lima'."), []],
  ["topic", text("Billing, shipping, etc."), ["open-ended-set"]],
  ["topic", text("账单、物流等。"), ["open-ended-set"]],
  ["filter", text("Conditions, as a JSON string."), ["json-in-string"]],
  ["code", text("Letters only.", { pattern: "(?=a)" }), ["unchecked-schema"]],
])("reviews the parameter %s %j", (name, schema, expected) => {
  expect(codes(reviewTools(tools(tool("f", { [name]: schema }, [name], WHEN))))).toEqual(expected);
});

test("reviews defaults, descriptions, sizes and likeness", () => {
  const review = (...definitions) => codes(reviewTools(tools(...definitions)));
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const wide = (count) =>
    tool("f", Object.fromEntries(many(count, (at) => [`p${at}`, text("Words.", { default: "" })])), [], WHEN);
  expect(review(tool("f", { a: text("Words."), b: text("Words; none if omitted.") }, [], WHEN))).toEqual([
    "no-default",
  ]);
  expect(review(tool("f"), tool("g", {}, [], "Cancels an order."))).toEqual(["no-description", "no-when"]);
  expect([review(wide(10)), review(wide(11))]).toEqual([[], ["too-many-parameters"]]);
  expect(review(...many(11, (at) => tool(`f${at}`, {}, [], `When ${at}`)))).toEqual(["too-many-tools"]);
  expect(review(tool("f", {}, [], WHEN), tool("g", {}, [], WHEN))).toEqual(["alike-tools"]);
  expect(review(tool("get_order", {}, [], WHEN), tool("fetchOrder", {}, [], "If asked."))).toEqual([
    "alike-tools",
  ]);
});

const list = (items) => ({ type: "array", items });

// biome-ignore format: a case a line
test.each([
  [{ type: "integer" }, { type: "number", description: "New words." }, []],
  [{ type: "number" }, { type: "integer" }, ["type-changed"]],
  [{ type: "string" }, { anyOf: [{ type: "string" }, { type: "null" }] }, []],
  [{ enum: ["a"] }, { type: "string", enum: ["a", "b"] }, []],
  [{ enum: ["a", "b"] }, { enum: ["a"] }, ["values-removed"]],
  [{ type: "string" }, { type: "string", enum: ["a"] }, ["values-removed"]],
  [list({ enum: ["a", "b"] }), list({ enum: ["a"] }), ["values-removed"]],
  [list(), list({ type: "string" }), ["type-changed"]],
  [{ maximum: 5 }, { maximum: 9 }, []],
  [{ maximum: 5 }, { maximum: 4, pattern: "a" }, ["limit-tightened", "limit-tightened"]],
  [{ default: 1 }, { default: 2 }, ["default-changed"]],
  [list({ properties: { b: {} } }), list({ properties: { c: {} }, required: ["c"] }), ["parameter-removed", "now-required"]],
  [{ properties: { b: {} } }, { properties: { b: {}, c: { properties: { d: {} }, required: ["d"] } } }, []],
  [{ properties: { b: {} } }, { properties: { b: {} }, required: ["b"] }, ["now-required"]],
  [{ type: "object" }, { type: "object", properties: { b: {} } }, ["names-closed"]],
])("from %j to %j", (before, after, expected) => {
  const [old, now] = [before, after].map((a) => tools(JSON.stringify(tool("f", { a }))));
  expect(codes(breakingChanges(old, now))).toEqual(expected);
});

test("the command reviews a file, and compares it with a revision or another file", async () => {
  const old = JSON.stringify([tool("get_order", {}, [], WHEN)]);
  const cwd = folderWith({ "tools.json": `\ufeff${old}`, "old.json": old });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd });
  expect(currentCommit(cwd)).toBeNull();
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Add tools");
  expect(currentCommit(cwd)).toMatch(/^[0-9a-f]{40,}$/);
  expect(readAtRevision("HEAD", join(cwd, "gone/tools.json"))).toBeUndefined();

  const run = (...args) => rubric(["tools", "tools.json", ...args], { cwd });
  expect(await run("--check")).toMatchObject({ status: 0, stdout: "0 remarks in 1 tool.\n" });
  writeFileSync(join(cwd, "tools.json"), JSON.stringify([tool("get_orders")]));
  expect(await run("--against", "HEAD", "--check")).toMatchObject({
    status: 1,
    stdout:
      "get_order\n  The tool is gone, perhaps renamed get_orders. [tool-removed]\n\n1 breaking change in 1 tool.\n",
  });
  const json = await run("--against", "old.json", "--format", "json");
  expect([json.status, codes(JSON.parse(json.stdout).remarks)]).toEqual([0, ["tool-removed"]]);
  expect(await run("--against=--output=x")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("neither a file nor a git revision"),
  });
});
