import fc from "fast-check";
import { expect, test } from "vitest";
import { createRecordReader } from "../../src/ingest/records.ts";
import { toJsonLines } from "../support/cli.ts";
import { read, toCsv } from "./support.ts";

const json = JSON.stringify;
const user = (content: string) => ({ role: "user", content });
const assistant = (content: string) => ({ role: "assistant", content });
const time = (second: number) => `2026-01-05T09:00:0${second}.000Z`;

const asked = [{ role: "system", content: "Sell shoes." }, user("Any left?")];
const calling = {
  role: "assistant",
  tool_calls: [{ id: "c", function: { name: "stock", arguments: '{"sku":7}' } }],
};
const returned = { role: "tool", tool_call_id: "c", content: "3" };
const TURN = {
  sessionId: "s",
  query: "Any left?",
  answer: "Three.",
  system: "Sell shoes.",
  calls: [{ name: "stock", arguments: { sku: 7 }, result: 3 }],
  steps: [
    { text: "", calls: [0] },
    { text: "Three.", calls: [] },
  ],
};

/** A turn with a model call inside its tool and another for a title. The root may have no content. */
const spansOf = (hasRoot: boolean) =>
  [
    [
      "root",
      null,
      "chain",
      "agent",
      hasRoot ? { question: "Any left?" } : null,
      hasRoot ? { answer: "Three." } : null,
    ],
    ["m1", "root", "llm", "model", asked, calling],
    ["t", "root", "tool", "stock", { sku: 7 }, "3"],
    ["m2", "t", "llm", "model", [user("Write SQL for sku 7")], assistant("select 3")],
    ["m3", "root", "llm", "model", [...asked, calling, returned], assistant("Three.")],
    ["m4", "root", "llm", "model", [user("Write a title for this chat: Any left?")], assistant("Stock")],
  ].map(([id, parent, kind, name, input, output], at) => ({
    id,
    parent,
    kind,
    name,
    input,
    output,
    start: time(at),
  }));

const observationOf = ({ id, parent, kind, name, input, output, start }) => ({
  id,
  traceId: "T",
  parentObservationId: parent,
  type: { llm: "GENERATION", tool: "TOOL" }[kind] ?? "SPAN",
  name,
  startTime: start,
  input,
  output,
});
const runOf = ({ id, parent, kind, name, input, output, start }) => ({
  run_id: id,
  trace_id: "T",
  parent_run_id: parent,
  run_type: kind,
  name,
  start_time: start,
  inputs: input,
  outputs: output,
  custom_metadata: { thread_id: "s" },
});
const otlpOf = (spans, attributesOf) => {
  const pairs = (object) =>
    Object.entries(object).flatMap(([key, value]) =>
      value ? [{ key, value: { stringValue: typeof value === "string" ? value : json(value) } }] : [],
    );
  const written = spans.map((span) => ({
    traceId: "T",
    spanId: span.id,
    parentSpanId: span.parent ?? "",
    name: span.name,
    startTimeUnixNano: `${Date.parse(span.start)}000000`,
    attributes: pairs({ "session.id": "s", ...attributesOf(span) }),
  }));
  return toJsonLines(written.map((span) => ({ resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] })));
};
const trace = { id: "T", timestamp: time(0), sessionId: "s", input: null, output: null };

const EXPORTS = {
  "Langfuse's download": (spans) => json({ trace, observations: spans.map(observationOf) }, null, 1),
  "Langfuse's API": (spans) => json({ ...trace, observations: spans.map(observationOf) }),
  "Langfuse's observations": (spans) =>
    toJsonLines(spans.map((span) => ({ ...observationOf(span), sessionId: "s" }))),
  "LangSmith's command line": (spans) => toJsonLines(spans.map(runOf)),
  "OpenTelemetry GenAI": (spans) =>
    otlpOf(spans, ({ kind, input, output }) => ({
      "gen_ai.operation.name": { llm: "chat", tool: "execute_tool" }[kind] ?? "invoke_agent",
      [kind === "tool" ? "gen_ai.tool.call.arguments" : "gen_ai.input.messages"]: input,
      [kind === "tool" ? "gen_ai.tool.call.result" : "gen_ai.output.messages"]: output,
    })),
  OpenInference: (spans) =>
    otlpOf(spans, ({ kind, input, output }) => ({
      "openinference.span.kind": kind.toUpperCase(),
      "input.value": input,
      "output.value": output,
    })),
  "Phoenix's table": (spans) =>
    toCsv([
      "context.span_id context.trace_id parent_id span_kind name start_time attributes.input.value attributes.output.value attributes.session.id".split(
        " ",
      ),
      ...spans.map(({ id, parent, kind, name, start, input, output }) => [
        ...[id, "T", parent ?? "", kind.toUpperCase(), name, start],
        ...[input, output].map((value) => (typeof value === "string" ? value : value ? json(value) : "")),
        "s",
      ]),
    ]),
};

test.each(Object.entries(EXPORTS))("%s gives the one turn, in any order of its spans", (_, write) =>
  fc.assert(
    fc.asyncProperty(
      fc.boolean().chain((hasRoot) => fc.shuffledSubarray(spansOf(hasRoot), { minLength: 6 })),
      async (spans) => {
        const { rows, report } = await read(write(spans));
        expect(rows).toMatchObject([{ ...TURN, time: Date.parse(time(0)) }]);
        expect(report).toMatchObject({ unreadable: 0, warnings: [] });
      },
    ),
    { seed: 15, numRuns: 12 },
  ),
);

const readSpan = async (span: object) =>
  (await read(toJsonLines([{ context: { trace_id: "0x1", span_id: "0x2" }, name: "chat", ...span }]))).rows;

test.each([
  {
    attributes: { "gen_ai.operation.name": "chat" },
    events: [
      { name: "gen_ai.user.message", attributes: { content: json([{ text: "q" }]) } },
      { name: "gen_ai.choice", attributes: { message: json([{ text: "a" }]) } },
    ],
  },
  {
    attributes: {
      "llm.request.type": "chat",
      "gen_ai.prompt.0.role": "user",
      "gen_ai.prompt.0.content": "q",
      "gen_ai.completion.0.content": "a",
    },
  },
  {
    attributes: {
      "openinference.span.kind": "LLM",
      "input.value": "Request(model='m')",
      "llm.input_messages.0.message.role": "user",
      "llm.input_messages.0.message.content": "q",
      "llm.output_messages.0.message.role": "assistant",
      "llm.output_messages.0.message.contents.0.message_content.text": "a",
    },
  },
  { attributes: { "ai.prompt": json({ prompt: "q" }), "ai.response.text": "a" } },
])("the span %j", async (span) => {
  expect(await readSpan(span)).toMatchObject([{ rowId: "1", query: "q", answer: "a" }]);
});

test("a reply that the tracer left out is unknown, not empty", async () => {
  const attributes = { "gen_ai.operation.name": "chat", "gen_ai.input.messages": json([user("q")]) };
  expect(await readSpan({ attributes })).toMatchObject([{ unread: ["answer"] }]);
});

test("model calls whose root was not exported are a turn for each query", async () => {
  const records = ["a", "b"].map((id, at) =>
    observationOf({
      id,
      parent: "gone",
      kind: "llm",
      name: "m",
      input: [user(id)],
      output: "ok",
      start: time(at),
    }),
  );
  expect((await read(toJsonLines(records))).rows).toMatchObject([{ query: "a" }, { query: "b" }]);
});

test("Dify's traces give the query, and its title is no turn", async () => {
  const records = [
    { ...trace, input: { "sys.query": "q", "sys.files": [] }, output: { answer: "a" } },
    { ...trace, id: "U", name: "generate_conversation_name", input: "Name it", output: "Shoes" },
  ];
  expect((await read(toJsonLines(records))).said).toEqual([["q", "a"]]);
});

test("paths in the settings pick the words and keep the calls", async () => {
  const observations = spansOf(false).slice(2, 3).map(observationOf);
  const record = { ...trace, input: { a: "q", b: 1 }, output: { c: "a", d: 1 }, observations };
  const { rows } = await read(json(record), { columns: { query: "input.a", answer: "output.c" } });
  expect(rows).toMatchObject([{ query: "q", answer: "a", calls: TURN.calls }]);
});

test("an output whose JSON the tracer cut is truncated", async () => {
  const { rows } = await read(
    json({ thread_id: "s", input: { query: "q" }, output: '{"answer": "Three le' }),
  );
  expect(rows).toMatchObject([{ query: "q", truncated: true }]);
});

test("the escapes of Langfuse's older CSV are undone", async () => {
  const { said } = await read(`id,timestamp,bookmarked,input,output\n"t","${time(0)}","false","q","a\\nb"\n`);
  expect(said).toEqual([["q", "a\nb"]]);
});

test("any JSON as a span's payloads is read without a crash", () =>
  fc.assert(
    fc.asyncProperty(fc.jsonValue(), fc.jsonValue(), fc.nat(5), async (input, output, at) => {
      const spans = spansOf(true).with(at, { ...spansOf(true)[at], input, output });
      const { rows, report } = await read(EXPORTS["Langfuse's API"](spans));
      expect(rows.length + report.unreadable).toBe(1);
    }),
    { seed: 15, numRuns: 60 },
  ));

const readObservations = async (spans: object[]) =>
  (await read(EXPORTS["Langfuse's API"](spans.map((span, at) => ({ ...span, start: time(at) }))))).rows;

test("a request that several tracers logged counts once", async () => {
  const [, first, tool, , last] = spansOf(false);
  const empty = { id: "x", parent: "m1", kind: "llm", name: "client" };
  const rows = await readObservations([first, empty, { ...first, id: "y", parent: "x" }, tool, last]);
  expect(rows).toMatchObject([TURN]);
});

test("after a handover, the second agent's reply is the answer", async () => {
  const [, first, tool, , last] = spansOf(false);
  const input = [user("Any left?"), user("For context: the first agent called stock.")];
  expect(await readObservations([first, tool, { ...last, input }])).toMatchObject([
    { query: "Any left?", answer: "Three." },
  ]);
});

test.each([
  ["{'role': 'assistant', 'text': 'Three.'}"],
  ["RunResult(output='Three.', usage=None)"],
  ['{"answer": "Thr'],
])("the root's output %s gives the reply", async (output) => {
  const [root, ...rest] = spansOf(true);
  expect(await readObservations([{ ...root, output }, ...rest])).toMatchObject([TURN]);
});

test("with content left out, only the calls are known", async () => {
  const spans = spansOf(false).map(({ input, output, ...span }) => span);
  expect(await readObservations(spans)).toMatchObject([
    { unread: ["query", "answer"], calls: [{ name: "stock" }] },
  ]);
});

test("an agent's reply does not show the calls of model spans without content", async () => {
  const root = { id: "r", kind: "chain", name: "agent", input: [user("q")], output: [assistant("a")] };
  const [row] = await readObservations([root, { id: "m", parent: "r", kind: "llm", name: "model" }]);
  expect([row.answer, row.calls]).toEqual(["a", undefined]);
});

test("spans are found under their trace", async () => {
  const spans = [{ traceId: "T", spanId: "1", attributes: {}, input: [user("q")], output: { text: "a" } }];
  for (const file of [[{ traceId: "T", spans }], { traces: [{ data: { spans } }] }])
    expect((await read(json(file))).said).toEqual([["q", "a"]]);
});

test("a log record adds its messages to the span that it names", async () => {
  const ids = { traceId: "T", spanId: "1" };
  const attributes = { "gen_ai.input.messages": [user("q")], "gen_ai.output.messages": [assistant("a")] };
  const { rows } = await read(
    toJsonLines([
      { ...ids, startTimeUnixNano: "1767603600000000000", attributes: { "gen_ai.operation.name": "chat" } },
      { ...ids, observedTimeUnixNano: "1767603609000000000", attributes },
    ]),
  );
  expect(rows).toMatchObject([{ query: "q", answer: "a", time: 1767603600000 }]);
});

test("a program's records of two traces give two rows", () => {
  const runs = ["a", "b"].map((id) => ({
    id,
    trace_id: id,
    run_type: "chain",
    inputs: { input: id },
    outputs: "ok",
  }));
  expect(createRecordReader({ columns: {} }, [], () => {})(runs)).toMatchObject([
    { query: "a" },
    { query: "b" },
  ]);
});
