import fc from "fast-check";
import { expect, test } from "vitest";
import { toJsonLines } from "../support/cli.ts";
import { read } from "./support.ts";

const user = (content: unknown) => ({ role: "user", content });
const assistant = (content: unknown, rest = {}) => ({ role: "assistant", content, ...rest });
const readMessages = (messages: object[]) => read(toJsonLines([{ messages }]));
const text = (words: string) => ({ type: "text", text: words });

/** One turn with a call, as each vendor writes it. */
const WRITERS = {
  Bedrock: ({ query, thinking, args, result, answer }) => [
    user([{ text: query }]),
    assistant([
      { reasoningContent: { reasoningText: { text: thinking } } },
      { toolUse: { toolUseId: "1", name: "stock", input: args } },
    ]),
    user([{ toolResult: { toolUseId: "1", content: [{ json: result }] } }]),
    assistant([{ text: answer }]),
  ],
  ...Object.fromEntries(
    [
      ["functionCall", "functionResponse"],
      ["function_call", "function_response"],
    ].map(([call, response]) => [
      `Gemini's ${call}`,
      ({ query, thinking, args, result, answer }) => [
        { role: "user", parts: [{ text: query }] },
        { role: "model", parts: [{ text: thinking, thought: true }, { [call]: { name: "stock", args } }] },
        { role: "user", parts: [{ [response]: { name: "stock", response: result } }] },
        { role: "model", parts: [{ text: answer }] },
      ],
    ]),
  ),
  "the AI SDK's UI messages": ({ query, thinking, args, result, answer }) => [
    { role: "user", parts: [text(query)] },
    {
      role: "assistant",
      parts: [
        { type: "reasoning", text: thinking },
        { type: "tool-stock", toolCallId: "1", state: "output-available", input: args, output: result },
        { type: "step-start" },
        text(answer),
      ],
    },
  ],
  "the AI SDK's invocations": ({ query, thinking, args, result, answer }) => [
    user(query),
    assistant("", {
      reasoning: thinking,
      toolInvocations: [{ toolCallId: "1", toolName: "stock", args, result }],
    }),
    assistant(answer),
  ],
  "the AI SDK's model messages": ({ query, thinking, args, result, answer }) => [
    user(query),
    assistant([
      { type: "reasoning", text: thinking },
      { type: "tool-call", toolCallId: "1", toolName: "stock", input: args },
    ]),
    {
      role: "tool",
      content: [{ type: "tool-result", toolCallId: "1", output: { type: "json", value: result } }],
    },
    assistant(answer),
  ],
  OpenTelemetry: ({ query, thinking, args, result, answer }) => [
    { role: "user", parts: [{ type: "text", content: query }] },
    {
      role: "assistant",
      parts: [
        { type: "reasoning", content: thinking },
        { type: "tool_call", id: "1", name: "stock", arguments: args },
      ],
    },
    { role: "tool", parts: [{ type: "tool_call_response", id: "1", response: result }] },
    { role: "assistant", parts: [{ type: "text", content: answer }] },
  ],
  "LangChain over Anthropic": ({ query, thinking, args, result, answer }) => [
    { type: "human", content: query },
    {
      type: "ai",
      content: [
        { type: "thinking", thinking },
        { type: "tool_use", id: "1", name: "stock", input: args },
      ],
      tool_calls: [{ id: "1", name: "stock", args }],
    },
    { type: "tool", tool_call_id: "1", content: JSON.stringify(result) },
    { type: "ai", content: answer },
  ],
};

const words = fc.stringMatching(/^[a-z有货][a-z 有货"\\]{0,12}$/);
const object = fc.dictionary(fc.constantFrom("sku", "size"), words, { minKeys: 1, noNullPrototype: true });
const turn = fc.record({ query: words, thinking: words, args: object, result: object, answer: words });

test.each(Object.entries(WRITERS))("any turn survives being written for %s", (_, write) =>
  fc.assert(
    fc.asyncProperty(turn, async (written) => {
      const { query, thinking, args, result, answer } = written;
      const { rows } = await readMessages(write(written));
      expect(rows).toMatchObject([
        { query, thinking, answer, calls: [{ name: "stock", arguments: args, result }] },
      ]);
      expect(rows[0].steps).toEqual([
        { text: "", calls: [0] },
        { text: answer, calls: [] },
      ]);
      expect(rows[0].unread).toBeUndefined();
    }),
    { seed: 15, numRuns: 15 },
  ),
);

test.each([
  [
    assistant([
      { type: "web_search_tool_result", tool_use_id: "1", content: { type: "web_search_tool_result_error" } },
    ]),
  ],
  [
    {
      role: "tool",
      content: [{ type: "tool-result", toolCallId: "1", output: { type: "error-text", value: "no" } }],
    },
  ],
  [{ role: "tool", tool_call_id: "1", content: "", error: { message: "too slow" } }],
  [user([{ toolResult: { toolUseId: "1", status: "error", content: [{ text: "no" }] } }])],
])("%j is a failed result", async (result) => {
  const calling = assistant(null, { toolCalls: [{ id: "1", name: "f", arguments: {} }] });
  expect((await readMessages([user("q"), calling, result])).rows[0].calls).toMatchObject([{ failed: true }]);
});

test("a custom tool's free text is its input", async () => {
  const tool_calls = [{ id: "1", type: "custom", custom: { name: "shell", input: "ls -l" } }];
  const { rows } = await readMessages([user("q"), assistant(null, { tool_calls })]);
  expect(rows[0].calls).toEqual([{ name: "shell", arguments: { input: "ls -l" }, result: null }]);
});

test("ShareGPT may name the assistant after its product", async () => {
  const { said } = await readMessages([
    { from: "human", value: "q" },
    { from: "bing", value: "a" },
  ]);
  expect(said).toEqual([["q", "a"]]);
});

test.each([
  [[user("q"), assistant([text("a"), { type: "tool_dispatch", target: "refund" }])], ["calls"]],
  [[user("q"), assistant("a", { tool_requests: [{ target: "refund" }] })], ["calls"]],
  [[user("q"), assistant("a", { tool_calls: ["refund"] })], ["calls"]],
  [
    [user("q"), assistant([text("a"), { type: "widget", body: "b" }])],
    ["answer", "calls"],
  ],
  [[user([text("q"), { type: "form", body: "b" }]), assistant("a")], ["query"]],
])("%j leaves %j unread, with a warning for each", async (messages, unread) => {
  const { rows, report } = await readMessages(messages);
  expect(rows).toMatchObject([{ unread }]);
  expect(report.warnings).toHaveLength(unread.length);
});

const STREAMS = {
  OpenAI: (pieces) => pieces.map((content) => ({ choices: [{ index: 0, delta: { content } }] })),
  Anthropic: (pieces) => pieces.map((text) => ({ type: "content_block_delta", delta: { text } })),
  Gemini: (pieces) => pieces.map((text) => ({ candidates: [{ content: { parts: [{ text }] } }] })),
  Responses: (pieces) => pieces.map((delta) => ({ type: "response.output_text.delta", delta })),
  Dify: (pieces) => pieces.map((answer) => ({ event: "message", answer })),
};
const asEvents = (chunks) =>
  `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")}data: [DONE]\n`;

test.each(Object.entries(STREAMS))("%s's chunks are joined wherever they are cut", (_, chunksOf) =>
  fc.assert(
    fc.asyncProperty(fc.array(words, { minLength: 1 }), fc.boolean(), async (pieces, isText) => {
      const answer = isText ? asEvents(chunksOf(pieces)) : chunksOf(pieces);
      expect((await read(toJsonLines([{ query: "q", answer }]))).said).toEqual([["q", pieces.join("")]]);
    }),
    { seed: 15, numRuns: 10 },
  ),
);

test("a streamed call is put together", async () => {
  const piece = (call) => ({ choices: [{ delta: { tool_calls: [{ index: 0, function: call }] } }] });
  const answer = asEvents([piece({ name: "stock", arguments: '{"sku"' }), piece({ arguments: ":7}" })]);
  const { rows } = await read(toJsonLines([{ query: "q", answer }]));
  expect(rows[0].calls).toEqual([{ name: "stock", arguments: { sku: 7 }, result: null }]);
});

test("a reply in Responses items is read beside a plain query", async () => {
  const output = [
    { type: "reasoning", summary: [{ type: "summary_text", text: "t" }] },
    { type: "message", role: "assistant", content: [{ type: "output_text", text: "a" }] },
  ];
  expect((await read(toJsonLines([{ input: "q", output }]))).rows).toMatchObject([
    { answer: "a", thinking: "t" },
  ]);
});
