import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";
import { failing, judgeServer } from "../support/judge-server.ts";

const RULES = `tools from "tools.json"
rule NO_PROMISE
  forbid answer mentions "guarantee"
rule RIGHT_CALLS
  forbid any fault
`;
const tool = (parameter) => [
  {
    name: "get_order",
    description: "Finds an order.",
    parameters: { type: "object", properties: { [parameter]: { type: "string" } } },
  },
];
const LOOK_UP = { name: "get_order", arguments: { id: "A1" }, result: { status: "shipped" } };
const row = (id, answer, more = {}) => ({ id, query: `Ask ${id}`, answer, tool_calls: [], ...more });
const LOG = [
  row("first", "It has shipped.", { session_id: "s", query: "Where is A1?", tool_calls: [LOOK_UP] }),
  row("fixed", "I guarantee it.", {
    session_id: "s",
    system: "Be brief.",
    tool_calls: [LOOK_UP],
    expected_calls: [LOOK_UP],
  }),
  row("same", "I guarantee it."),
  row("down", "I guarantee it."),
  row("broke", "Hello.", { query: "Ask broke" }),
];
const calling = (args) => ({
  message: {
    tool_calls: [
      { id: "x1", type: "function", function: { name: "get_order", arguments: JSON.stringify(args) } },
    ],
  },
});

async function project(agent, files = {}) {
  const cwd = folderWith({
    "rules.rubric": RULES,
    "tools.json": JSON.stringify(tool("id")),
    "log.jsonl": toJsonLines(LOG),
    "rubric.yaml": JSON.stringify({ agent }),
    ...files,
  });
  const type = (line) => rubric(line.split(" "), { cwd });
  await type("run rules.rubric log.jsonl --out before");
  await type("cases before --passing 2 --out cases.jsonl");
  const replayed = () =>
    Object.fromEntries(
      fromJsonLines(readFileSync(join(cwd, "new.jsonl"), "utf8")).map((each) => [each.id, each]),
    );
  return { cwd, type, replayed };
}

test("replays with history, prompt and tools, and compare says what became of each case", async () => {
  let isDown = true;
  const server = await judgeServer(({ body: { messages } }) => {
    const { role, content } = messages.at(-1);
    if (role === "tool") return { content: `It is ${JSON.parse(content).status}.` };
    if (content === "Ask down") return isDown ? failing(400, "No.") : { content: "Sorry." };
    if (/fixed|A1/.test(content)) return calling({ id: "A1" });
    return { content: "I guarantee it." };
  });
  const { cwd, type, replayed } = await project({ base_url: server.url, model: "m" });
  expect(await type("replay cases.jsonl --out new.jsonl")).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("failed on 1 case"),
  });
  expect(server.requests.find(({ prompt }) => prompt === "Ask fixed").body).toMatchObject({
    tools: [{ type: "function", function: { name: "get_order" } }],
    messages: [
      { role: "system", content: "Be brief." },
      { role: "user", content: "Where is A1?" },
      { role: "assistant", tool_calls: [{ function: { name: "get_order", arguments: '{"id":"A1"}' } }] },
      { role: "tool", content: '{"status":"shipped"}' },
      { role: "assistant", content: "It has shipped." },
      { role: "user", content: "Ask fixed" },
    ],
  });
  expect(replayed()).toMatchObject({
    fixed: { answer: "It is shipped.", calls: [LOOK_UP] },
    down: { answer: "", error: true },
  });

  await type("run rules.rubric new.jsonl --out after");
  const { status, stdout } = await type("compare before after --format json --fail-on-regression");
  const ids = Object.entries(JSON.parse(stdout).cases).map(
    ([result, cases]) => `${result} ${cases.map(({ rowId }) => rowId)}`,
  );
  expect([status, ids]).toEqual([
    1,
    [
      "broke broke",
      "stillFailing same",
      "agentFailed down",
      "undecided ",
      "fixed fixed",
      "stillPassing first",
    ],
  ]);

  isDown = false;
  const asked = server.requests.length;
  expect((await type("replay cases.jsonl --out new.jsonl")).status).toBe(0);
  expect(server.requests.slice(asked).map(({ prompt }) => prompt)).toEqual(["Ask down"]);
  expect([replayed().down.answer, existsSync(join(cwd, "new.jsonl.unfinished"))]).toEqual(["Sorry.", false]);
});

test("a call with no recorded result ends the turn, and is graded by the changed schema", async () => {
  const server = await judgeServer(() => calling({ order: "A1" }));
  const { type, replayed } = await project(
    { base_url: server.url, model: "m" },
    { "v2.json": JSON.stringify(tool("order_id")) },
  );
  await type("replay cases.jsonl --tools v2.json --out new.jsonl");
  expect(server.requests.map(({ body }) => body.tools[0].function.parameters)).toEqual(
    LOG.map(() => tool("order_id")[0].parameters),
  );
  expect(replayed().fixed.calls).toEqual([{ name: "get_order", arguments: { order: "A1" }, result: null }]);
  const verdicts = fromJsonLines((await type("run rules.rubric new.jsonl --format jsonl")).stdout);
  expect(verdicts[1].findings).toMatchObject([
    { rule: "RIGHT_CALLS", reason: expect.stringContaining("order is not a name") },
  ]);
});

test("an agent that repeats a recorded call for ever is stopped", async () => {
  const server = await judgeServer(() => calling({ id: "A1" }));
  const { type, replayed } = await project({ base_url: server.url, model: "m" });
  await type("replay cases.jsonl --out new.jsonl");
  expect(replayed().fixed.calls).toHaveLength(11);
});

test("a command gets the request as JSON, and its failures are recorded as such", async () => {
  const script = `const { content } = JSON.parse(require("fs").readFileSync(0, "utf8")).messages.at(-1);
    if (content === "Ask down") { console.error("No database"); process.exit(1); }
    console.log(content === "Ask same" ? "Hello" : JSON.stringify({ content: "You said: " + content }));`;
  const { type, replayed } = await project(
    { command: [process.execPath, "agent.cjs"] },
    { "agent.cjs": script },
  );
  expect((await type("replay cases.jsonl --out new.jsonl")).status).toBe(3);
  expect(replayed()).toMatchObject({
    fixed: { answer: "You said: Ask fixed" },
    down: { error: true, agentFailure: expect.stringContaining("No database") },
    same: { error: true, agentFailure: expect.stringContaining("must print JSON") },
  });
});

test("overwrites neither its cases nor another log, and needs an agent", async () => {
  const { cwd, type } = await project({ command: "exit 1" });
  const refusal = async (out) => (await type(`replay cases.jsonl --out ${out}`)).stderr;
  expect(await refusal("cases.jsonl")).toContain("the cases themselves");
  expect(await refusal("log.jsonl")).toContain("holds no cases");
  writeFileSync(join(cwd, "rubric.yaml"), "agent:\n  model: m\n");
  expect(await refusal("new.jsonl")).toContain("base_url and model, or command");
  writeFileSync(join(cwd, "rubric.yaml"), "");
  expect(await refusal("new.jsonl")).toContain("Name the agent");
});
