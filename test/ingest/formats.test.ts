import { expect, test } from "vitest";
import { toJsonLines } from "../support/cli.ts";
import { FILES, TURNS } from "./conversation-files.ts";
import { read } from "./support.ts";

const user = (content: unknown) => ({ role: "user", content });
const assistant = (content: unknown, rest = {}) => ({ role: "assistant", content, ...rest });
const calling = (...ids: string[]) =>
  assistant(null, { tool_calls: ids.map((id) => ({ id, function: { name: id, arguments: "" } })) });
const result = (id: string, content: string) => ({ role: "tool", tool_call_id: id, content });
const readMessages = (messages: object[], rest = {}, options = {}) =>
  read(toJsonLines([{ id: "c", messages, ...rest }]), options);

test.each(Object.entries(FILES))("%s gives the conversation's turns", async (_, content) => {
  const { rows, report } = await read(content);
  const turns = rows.map(({ query, thinking = "", calls = [], answer }) => ({
    query,
    thinking,
    calls,
    answer,
  }));
  expect(turns).toEqual(TURNS);
  expect(rows.map((row) => row.sessionId)).toEqual(Array(2).fill(expect.stringMatching(/^[s1]$/)));
  expect(report).toMatchObject({ unreadable: 0, ungraded: 0, warnings: [] });
});

test("a message log gives a row for each user turn that something follows", async () => {
  const messages = [
    { role: "system", content: "Be kind." },
    assistant("Hello!"),
    user("a"),
    user("b"),
    assistant("c"),
    assistant("d"),
    user("e"),
    assistant(null),
    user("bye"),
  ];
  const { rows, report } = await readMessages(messages, { reward: 1 }, { keep: ["reward"] });
  expect(rows).toMatchObject([
    {
      rowId: "c#1",
      sessionId: "c",
      query: "a\n\nb",
      answer: "c\n\nd",
      system: "Be kind.",
      calls: [],
      columns: { reward: 1 },
    },
    { rowId: "c#2", query: "e", answer: "" },
  ]);
  expect(report.ungraded).toBe(1);
});

test("results find their calls out of order and under reused ids", async () => {
  const messages = [
    user("q"),
    calling("a", "b"),
    result("b", "1"),
    result("a", "2"),
    calling("a"),
    result("a", "3"),
    user("q"),
    calling("a"),
  ];
  const { rows } = await readMessages(messages);
  expect(rows.map((row) => row.calls?.map((call) => call.result))).toEqual([[2, 1, 3], [null]]);
});

test("a result marked as an error, and arguments that do not parse, are carried over", async () => {
  const { rows } = await readMessages([
    user("q"),
    assistant([{ type: "tool_use", id: "1", name: "f", input: {} }]),
    user([{ type: "tool_result", tool_use_id: "1", content: "No such order", is_error: true }]),
    assistant(null, {
      tool_calls: [{ function: { name: "g", arguments: '{"a":' } }],
      finish_reason: "length",
    }),
  ]);
  expect(rows).toMatchObject([
    {
      truncated: true,
      calls: [
        { result: "No such order", failed: true },
        { arguments: '{"a":', broken: true },
      ],
    },
  ]);
});

test("a record's reference and finish reason belong to its last turn", async () => {
  const { rows } = await readMessages([user("a"), assistant("b"), user("c"), assistant("d")], {
    reference: "r",
    finish_reason: "length",
  });
  expect(rows.map((row) => [row.referenceOutput, row.truncated])).toEqual([
    [null, undefined],
    ["r", true],
  ]);
});

test("two conversations with one id stay apart", async () => {
  const record = { id: "c", messages: [user("q"), assistant("a")] };
  expect((await read(toJsonLines([record, record]))).rows).toMatchObject([
    { rowId: "c#1", sessionId: "c" },
    { rowId: "c~2#1", sessionId: "c~2" },
  ]);
});

test("a role that is not known makes its record unreadable", async () => {
  const { report } = await readMessages([user("q"), { role: "narrator", content: "x" }]);
  expect(report.problems).toMatchObject([{ line: 1, message: expect.stringContaining('"narrator"') }]);
});

test("a user who types a message as JSON has still only typed it", async () => {
  const query = JSON.stringify(user("hi"));
  expect((await read(toJsonLines([{ query, answer: "a" }]))).rows).toMatchObject([{ rowId: "1", query }]);
});

test("Coze's follow-ups are suggested questions, and its answers are joined", async () => {
  const messages = [
    ["follow_up", "More?"],
    ["answer", "b"],
    ["answer", "a"],
    ["question", "q"],
  ];
  const data = messages.map(([type, content]) => ({
    conversation_id: "s",
    chat_id: "t",
    role: type === "question" ? "user" : "assistant",
    type,
    content,
    created_at: 1767603780,
  }));
  expect((await read(JSON.stringify({ data }))).rows).toMatchObject([
    { rowId: "t", query: "q", answer: "a\n\nb", questions: ["More?"] },
  ]);
});

test("Dify's step may hold several tools", async () => {
  const step = { tool: "f;g", tool_input: '{"f":{"a":1},"g":{}}', observation: '{"f":"x","g":"y"}' };
  const { rows } = await read(
    toJsonLines([{ query: "q", answer: "", status: "error", agent_thoughts: [step] }]),
  );
  expect(rows).toMatchObject([
    {
      error: true,
      calls: [
        { name: "f", arguments: { a: 1 }, result: "x" },
        { name: "g", result: "y" },
      ],
    },
  ]);
});

test.each([
  ["q", "a", "a"],
  ['"q"', '"a"', "a"],
  [{ question: "q", locale: "en" }, { answer: "a", sources: [] }, "a"],
  [{ args: ["q"], kwargs: {} }, assistant("a"), "a"],
  [{ messages: [user("q")] }, { messages: [user("q"), assistant("a")] }, "a"],
  ["q", { card: "tip", text: "a" }, '{"card":"tip","text":"a"}'],
  ["q", null, ""],
])("Langfuse's input %j and output %j", async (input, output, answer) => {
  const { rows } = await read(
    toJsonLines([{ id: "t", timestamp: "2026-01-05", sessionId: null, input, output }]),
  );
  expect(rows).toMatchObject([{ rowId: "t", query: "q", answer }]);
});

test("a LangSmith project is no conversation, and a failed run is an error", async () => {
  const run = {
    id: "r",
    run_type: "chain",
    session_id: "project",
    inputs: { input: "q" },
    outputs: null,
    error: "Boom",
  };
  const { rows } = await read(toJsonLines([run]));
  expect(rows).toEqual([
    { rowId: "r", sessionId: null, query: "q", answer: "", referenceOutput: null, error: true, columns: {} },
  ]);
});

test("requests that repeat their session's turns are graded once each", async () => {
  const records = [
    { id: "1", session_id: "s", messages: [user("a")], response: "b" },
    { id: "2", session_id: "s", messages: [user("a"), assistant("b"), user("c")], response: "d" },
  ];
  expect((await read(toJsonLines(records))).said).toEqual([
    ["a", "b"],
    ["c", "d"],
  ]);
});

test("a turn has the opening system prompt and the latest reminder", async () => {
  const system = (content: string) => ({ role: "system", content });
  const turn = [user("q"), assistant("a")];
  const { rows } = await readMessages([
    system("A"),
    system("B"),
    ...turn,
    system("C"),
    ...turn,
    system("D"),
    ...turn,
  ]);
  expect(rows.map((row) => row.system)).toEqual(["A\n\nB", "A\n\nB\n\nC", "A\n\nB\n\nD"]);
});

test("text parts are joined, and pictures add nothing", async () => {
  const parts = (...texts: string[]) => [
    { type: "image_url" },
    ...texts.map((text) => ({ type: "text", text })),
  ];
  const { said } = await readMessages([user(parts("a", "b")), assistant(parts("It is ", "green", "."))]);
  expect(said).toEqual([["a\nb", "It is green."]]);
});
