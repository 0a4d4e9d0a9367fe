import { expect, test } from "vitest";
import { say } from "../../src/messages/say.ts";
import { isIncomplete } from "../../src/services/judge/usage.ts";
import { answersTo, deciding, failing, judgeServer } from "../support/judge-server.ts";
import { judgeAt, skipBackOff } from "./setup.ts";
import { clause } from "./turns.ts";

const only = (fields: object) => ({ content: JSON.stringify({ c1: fields }) });
const WHOLE = only({ reason: "Fine.", evidence: 0, verdict: "PASS" });
const fromOllama = (promptTokens: number) => ({
  body: {
    system_fingerprint: "fp_ollama",
    choices: [{ message: WHOLE, finish_reason: "stop" }],
    usage: { prompt_tokens: promptTokens, completion_tokens: 20 },
  },
});

test.each([
  ["invalid_json", 3, { content: "Looks fine to me: PASS" }],
  ["invalid_field", 3, { content: "{}" }],
  ["invalid_field", 3, only({ reason: "Fine.", evidence: 0 })],
  ["invalid_field", 3, only({ reason: "Fine.", evidence: 0, verdict: true })],
  ["invalid_field", 3, only({ reason: "Fine.", evidence: 0, verdict: "PASS or FAIL" })],
  ["quote_not_found", 3, only({ reason: "Bad.", evidence: 2, verdict: "FAIL" })],
  ["quote_not_found", 3, only({ reason: "Bad.", evidence: "see a doctor", verdict: "FAIL" })],
  ["invalid_field", 3, only({ reason: "Bad.", verdict: "FAIL" })],
  ["cut_off", 3, { ...WHOLE, finish: "length" }],
  ["empty_reply", 3, { message: { reasoning_content: `Perhaps ${WHOLE.content}` } }],
  ["refused", 1, { message: { refusal: "I cannot help with that." } }],
  ["filtered", 1, { finish: "content_filter" }],
  ["filtered", 1, { body: { choices: [{ index: 0 }] } }],
  ["filtered", 1, failing(400, "The response was filtered", { code: "content_filter" })],
  ["filtered", 1, failing(400, "Content Exists Risk")],
  [
    "filtered",
    1,
    failing(400, "Input data may contain inappropriate content.", { code: "data_inspection_failed" }),
  ],
  ["too_long", 1, failing(400, "This model's maximum context length is 4096 tokens; lower max_tokens.")],
  ["too_long", 1, fromOllama(4096)],
  ["server_error", 3, failing(503, "Loading model")],
  ["server_error", 3, { body: "<html>Please log in</html>" }],
  ["rate_limited", 3, failing(429, "Slow down")],
  ["rate_limited", 3, failing(429, "Allocated quota exceeded", { code: "insufficient_quota" })],
])("%s is NEEDS_REVIEW after %i requests: %j", async (cause, requests, reply) => {
  skipBackOff();
  const server = await judgeServer(() => reply);
  const judge = await judgeAt(server.url);
  expect(await judge.ask()).toEqual([
    { status: "NEEDS_REVIEW", cause, reason: { messageId: `modelFailures.${cause}`, data: { of: "judge" } } },
  ]);
  expect(server.requests).toHaveLength(requests);
  expect(judge.usage()).toMatchObject({ failures: { [cause]: requests }, validFirstTry: 0, stopped: null });
  expect(isIncomplete(judge.usage())).toBe(true);
});

test.each([
  [
    "a verdict in lower case, and null for the evidence",
    only({ reason: "Fine.", evidence: null, verdict: " pass", score: 5 }),
  ],
  ["a long prompt that Ollama did not cut", fromOllama(4097)],
  [
    "content in parts",
    {
      content: [
        { type: "thinking", thinking: "FAIL" },
        { type: "text", text: WHOLE.content },
      ],
    },
  ],
])("%s needs no second request", async (_, reply) => {
  const judge = await judgeAt((await judgeServer(() => reply)).url);
  expect(await judge.ask()).toMatchObject([{ status: "PASS" }]);
  expect(judge.usage()).toMatchObject({ calls: 1, replies: 1, validFirstTry: 1 });
});

test("AMBIGUOUS is an answer: it awaits a person, is not asked again, and leaves the run complete", async () => {
  const judge = await judgeAt((await judgeServer(deciding(() => "AMBIGUOUS"))).url);
  await judge.ask();
  expect(await judge.ask()).toEqual([{ status: "NEEDS_REVIEW", cause: "ambiguous", reason: "Scripted." }]);
  expect(judge.usage().calls).toBe(1);
  expect(isIncomplete(judge.usage())).toBe(false);
});

test("keeps the good answers of a bad reply, and names the field when it asks for the rest", async () => {
  const server = await judgeServer(
    deciding((text, { number }) => (text !== "b" ? "PASS" : number === 1 ? "MAYBE" : "FAIL")),
  );
  const judge = await judgeAt(server.url);
  const answers = await judge.ask([clause("a"), clause("b"), clause("c")]);
  expect(answers.map((answer) => answer.status)).toEqual(["PASS", "FAIL", "PASS"]);
  expect(server.requests[1].clauses).toEqual(["b"]);
  expect(server.requests[1].prompt).toContain("c1.verdict must be one of PASS, FAIL");
  expect(judge.usage()).toMatchObject({ calls: 2, replies: 1, validFirstTry: 0, unanswered: 0 });
});

test.each([
  ["invented evidence", only({ reason: "", evidence: 9, verdict: "PASS" }), ["main", "main", "big"]],
  ["a refusal", { message: { refusal: "No." } }, ["main", "big"]],
])("after %s the fallback model decides, and its answer is cached", async (_, bad, models) => {
  const server = await judgeServer((request) =>
    request.body.model === "main" ? bad : { content: JSON.stringify(answersTo(request, () => "FAIL")) },
  );
  const prices = { prices: { input: 0, output: 0 }, fallback_prices: { input: 1000, output: 2000 } };
  const judge = await judgeAt(server.url, { fallback_model: "big", ...prices });
  await judge.ask();
  expect(await judge.ask()).toMatchObject([{ status: "FAIL" }]);
  expect(server.requests.map(({ body }) => body.model)).toEqual(models);
  expect(judge.usage()).toMatchObject({ fallbackCalls: 1, cacheHits: 1, cost: 0.4 });
});

test("a model that repeats its mistake is never sent the same prompt twice", async () => {
  const server = await judgeServer(() => ({ content: "{}" }));
  await (await judgeAt(server.url)).ask();
  expect(new Set(server.requests.map(({ prompt }) => prompt)).size).toBe(3);
});

test("the deadline covers a reply that trickles", async () => {
  const server = await judgeServer(({ number }) =>
    number === 1 ? { handle: (response) => response.writeHead(200).write('{"choices":') } : WHOLE,
  );
  const judge = await judgeAt(server.url, { timeout_seconds: 1 });
  expect(await judge.ask()).toMatchObject([{ status: "PASS" }]);
  expect(judge.usage().failures.timeout).toBeGreaterThanOrEqual(1);
});

test("a failure's reason can be worded in either language", async () => {
  const [{ reason }] = await (await judgeAt((await judgeServer(() => ({ content: "" }))).url)).ask();
  expect([say(reason, "en"), say(reason, "zh")]).toEqual([
    "The judge's reply was empty.",
    "裁判模型的回复为空。",
  ]);
});
