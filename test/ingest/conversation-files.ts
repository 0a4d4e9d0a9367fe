import { gzipSync } from "node:zlib";
import { toJsonLines } from "../support/cli.ts";
import { toCsv, toWorkbook } from "./support.ts";

/** One synthetic conversation. */
export const TURNS = [
  {
    query: "订单 7 到哪了？",
    thinking: "Look it up.",
    calls: [{ name: "get_order", arguments: { id: "7" }, result: { status: "shipped" } }],
    answer: "已发货。",
  },
  { query: "Anything else?", thinking: "", calls: [], answer: 'Try this.\n{"card":"product","name":"tea"}' },
];

const json = JSON.stringify;
const seconds = (turn: number) => 1767603780 + 60 * turn;
const iso = (turn: number) => new Date(seconds(turn) * 1000).toISOString();

const chatOf = ({ query, thinking, calls, answer }) => [
  { role: "user", content: query },
  ...calls.flatMap((call) => [
    {
      role: "assistant",
      content: null,
      tool_calls: [
        { id: "c", type: "function", function: { name: call.name, arguments: json(call.arguments) } },
      ],
    },
    { role: "tool", tool_call_id: "c", content: json(call.result) },
  ]),
  { role: "assistant", content: answer, reasoning_content: thinking },
];

const responsesOf = ({ query, thinking, calls, answer }) => [
  { type: "message", role: "user", content: [{ type: "input_text", text: query }] },
  { type: "reasoning", summary: [{ type: "summary_text", text: thinking }] },
  ...calls.flatMap((call) => [
    { type: "function_call", id: "fc", call_id: "c", name: call.name, arguments: json(call.arguments) },
    { type: "function_call_output", call_id: "c", output: json(call.result) },
  ]),
  {
    type: "message",
    role: "assistant",
    status: "completed",
    content: [{ type: "output_text", text: answer }],
  },
];

const anthropicOf = ({ query, thinking, calls, answer }) => [
  { role: "user", content: [{ type: "text", text: query }] },
  ...calls.flatMap((call) => [
    { role: "assistant", content: [{ type: "tool_use", id: "c", name: call.name, input: call.arguments }] },
    {
      role: "user",
      content: [
        { type: "tool_result", tool_use_id: "c", content: [{ type: "text", text: json(call.result) }] },
      ],
    },
  ]),
  {
    role: "assistant",
    content: [
      { type: "thinking", thinking, signature: "x" },
      { type: "text", text: answer },
    ],
  },
];

const shareGptOf = ({ query, thinking, calls, answer }) => [
  { from: "human", value: query },
  ...calls.flatMap((call) => [
    { from: "function_call", value: json({ name: call.name, arguments: call.arguments }) },
    { from: "observation", value: json(call.result) },
  ]),
  { from: "gpt", value: answer, reasoning: thinking },
];

const langChainOf = ({ query, thinking, calls, answer }) => [
  { lc: 1, type: "constructor", id: ["langchain", "HumanMessage"], kwargs: { content: query } },
  ...calls.flatMap((call) => [
    { type: "ai", content: "", tool_calls: [{ id: "c", name: call.name, args: call.arguments }] },
    { type: "tool", tool_call_id: "c", content: json(call.result) },
  ]),
  { type: "ai", content: answer, additional_kwargs: { reasoning_content: thinking } },
];

const cozeOf = ({ query, thinking, calls, answer }, turn: number) =>
  [
    {
      role: "user",
      type: "question",
      content_type: "object_string",
      content: json([{ type: "text", text: query }]),
    },
    ...calls.flatMap((call) => [
      { type: "function_call", content: json({ name: call.name, arguments: call.arguments, plugin_id: 1 }) },
      { type: "tool_response", content: json(call.result) },
    ]),
    { type: "answer", content: answer, reasoning_content: thinking },
    { type: "verbose", content: '{"msg_type":"generate_answer_finish"}' },
  ].map((message) => ({
    conversation_id: "s",
    chat_id: `t${turn}`,
    role: "assistant",
    created_at: seconds(0),
    ...message,
  }));

const difyOf = ({ query, thinking, calls, answer }, turn: number) => ({
  id: `t${turn}`,
  conversation_id: "s",
  inputs: {},
  query,
  answer,
  created_at: seconds(turn),
  status: "normal",
  error: null,
  agent_thoughts: [
    ...calls.map((call) => ({
      position: 1,
      thought: thinking,
      tool: call.name,
      tool_input: json({ [call.name]: call.arguments }),
      observation: json({ [call.name]: json(call.result) }),
    })),
    { position: 2, thought: answer, tool: "", tool_input: "", observation: "" },
  ],
});

const langfuseOf = (each, turn: number) => ({
  id: `t${turn}`,
  timestamp: iso(turn),
  sessionId: "s",
  input: json([...TURNS.slice(0, turn).flatMap(chatOf), chatOf(each)[0]]),
  output: json(chatOf(each).slice(1)),
});

const langSmithOf = (each, turn: number) => [
  ...each.calls.map((call) => ({
    id: "c",
    parent_run_id: `t${turn}`,
    run_type: "tool",
    name: call.name,
    inputs: call.arguments,
    outputs: { output: call.result },
  })),
  {
    id: `t${turn}`,
    parent_run_id: null,
    run_type: "chain",
    session_id: `project ${turn}`,
    start_time: iso(turn),
    extra: { metadata: { thread_id: "s" } },
    inputs: { question: each.query },
    outputs: { generations: [[{ message: langChainOf(each).at(-1) }]] },
  },
];

const rows = TURNS.map(({ calls, ...rest }, turn) => ({
  session_id: "s",
  request_time: iso(turn),
  ...rest,
  tool_calls: json(calls),
}));
const tableOf = (records: object[]) => [Object.keys(records[0]), ...records.map(Object.values)];
const chat = TURNS.flatMap(chatOf);

/** The conversation as each format saves it. */
export const FILES = {
  "rows.jsonl": toJsonLines(rows),
  "rows.json.gz": gzipSync(json(rows)),
  "rows.csv": toCsv(tableOf(rows)),
  "rows.tsv": Buffer.from(`\ufeff${toCsv(tableOf(rows), "\t")}`, "utf16le"),
  "rows.xlsx": await toWorkbook({ Log: tableOf(rows) }),
  "openai.jsonl": toJsonLines([{ id: "s", messages: chat }]),
  "openai-reply.jsonl": toJsonLines([
    { id: "s", request: { messages: chat.slice(0, -1) }, response: { choices: [{ message: chat.at(-1) }] } },
  ]),
  "bare-messages.json": json(chat, null, 2),
  "messages-in-a-cell.csv": toCsv([
    ["id", "conversation"],
    ["s", json(chat)],
  ]),
  "a-message-a-row.jsonl": toJsonLines(chat.map((message) => ({ session_id: "s", ...message }))),
  "responses.jsonl": toJsonLines([{ id: "s", items: TURNS.flatMap(responsesOf) }]),
  "responses-reply.jsonl": toJsonLines([
    { id: "s", input: TURNS.flatMap(responsesOf).slice(0, -2), output: responsesOf(TURNS[1]).slice(1) },
  ]),
  "anthropic.jsonl": toJsonLines([{ id: "s", messages: TURNS.flatMap(anthropicOf) }]),
  "sharegpt.json": json([{ id: "s", conversations: TURNS.flatMap(shareGptOf) }]),
  "langchain.jsonl": toJsonLines([{ id: "s", messages: TURNS.flatMap(langChainOf) }]),
  "coze.json": json({ code: 0, data: TURNS.flatMap(cozeOf).reverse() }),
  "dify.json": json({ limit: 20, has_more: false, data: TURNS.map(difyOf) }),
  "langfuse.jsonl": toJsonLines(TURNS.map(langfuseOf)),
  "langfuse.csv": toCsv(tableOf(TURNS.map(langfuseOf))),
  "langfuse-every-cell-json.csv": toCsv(
    tableOf(TURNS.map(langfuseOf)).map((row, at) => (at ? row.map((cell) => json(cell)) : row)),
  ),
  "langsmith.jsonl": toJsonLines(TURNS.flatMap(langSmithOf)),
};
