// Each script imitates a reply that a real server's documentation or bug reports describe.

import { describe, expect, test } from "vitest";
import { answersTo, deciding, failing, judgeServer, type Reply } from "../support/judge-server.ts";
import { judgeAt, skipBackOff, statusesOf } from "./setup.ts";
import { turn } from "./turns.ts";

const passing = deciding(() => "PASS");
const passingText = (request) => JSON.stringify(answersTo(request, () => "PASS"));
const sentences = (count: number) =>
  "The child should rest and drink plenty of water every day. ".repeat(count);

describe("a server that cuts the prompt and answers anyway", () => {
  test.each([
    ["too_long", 2050, 300, "fp_ollama"],
    ["too_long", 8194, 390, "fp_ollama", sentences(700)],
    ["too_long", 1502, 300, "fp_ollama"],
    ["too_long", 2050, 300, "a gateway in front of it"],
    ["PASS", 2050, 100, "fp_ollama"],
    ["PASS", 4700, 300, "fp_ollama"],
    ["PASS", 777, 300, "a server that leaves out cached tokens"],
  ])(
    "is %s when it counts %i tokens for %i sentences: %s",
    async (expected, counted, size, fingerprint, query) => {
      const server = await judgeServer((request) => ({
        body: {
          system_fingerprint: fingerprint,
          choices: [{ message: { content: passingText(request) }, finish_reason: "stop" }],
          usage: { prompt_tokens: counted, completion_tokens: 20 },
        },
      }));
      const about = turn({ answer: sentences(size), ...(typeof query === "string" && { query }) });
      expect(statusesOf(await (await judgeAt(server.url)).ask(undefined, about))).toEqual([expected]);
    },
  );
});

describe("a rate limit", () => {
  test("of two calls at once leaves no row unjudged", async () => {
    let busy = 0;
    const server = await judgeServer(async (request) => {
      if (busy === 2) return failing(429, "Too many concurrent requests");
      busy++;
      await new Promise((resolve) => setTimeout(resolve, 20));
      busy--;
      return passing(request);
    });
    const judge = await judgeAt(server.url);
    expect(statusesOf(await judge.askRows(40))).toEqual(["PASS"]);
    expect(server.requests.length).toBeLessThan(60);
  });

  test("that passes lets the calls at once rise again", async () => {
    const atOnce = [];
    const server = await judgeServer(async (request) => {
      if (request.number > 1 && request.number < 20) return failing(429, "Slow down");
      atOnce.push(server.active);
      return { ...(await passing(request)), delay: 40 };
    });
    const judge = await judgeAt(server.url, { concurrency: 6 });
    expect(statusesOf(await judge.askRows(60))).toEqual(["PASS"]);
    expect(atOnce.slice(1, 4)).toEqual([1, 1, 1]);
    expect(Math.max(...atOnce)).toBeGreaterThan(3);
  });

  const fromGemini = (quotaId: string): Reply => ({
    status: 429,
    body: [
      {
        error: {
          code: 429,
          message: "You exceeded your current quota, please check your plan and billing details.",
          status: "RESOURCE_EXHAUSTED",
          details: [{ violations: [{ quotaId }] }, { retryDelay: "0.9s" }],
        },
      },
    ],
  });

  test("from Gemini is waited out as its body says", async () => {
    let [left, refilled] = [15, 0];
    const server = await judgeServer((request) => {
      if (left === 0 && performance.now() >= refilled) left = 15;
      if (left === 0) return fromGemini("GenerateRequestsPerMinutePerProjectPerModel-FreeTier");
      if (--left === 0) refilled = performance.now() + 850;
      return passing(request);
    });
    const judge = await judgeAt(server.url);
    expect(statusesOf(await judge.askRows(45))).toEqual(["PASS"]);
    expect(judge.usage().failures.rate_limited).toBeLessThanOrEqual(16);
  });

  test.each([
    ["Gemini, for the day", fromGemini("GenerateRequestsPerDayPerProjectPerModel-FreeTier")],
    ["Zhipu", failing(429, "Please recharge.", { code: "1113" })],
    ["Moonshot", failing(403, "Your account is suspended", { type: "exceeded_current_quota_error" })],
    ["Ark", failing(403, "The request failed", { code: "AccountOverdueError" })],
    ["new-api", failing(403, "用户额度不足", { code: "insufficient_user_quota" })],
    ["OpenRouter, in a 200", { body: { error: { code: 402, message: "Add more credits" } } }],
  ])("is told from a spent quota: %s", async (_, reply) => {
    const server = await judgeServer(() => reply);
    const judge = await judgeAt(server.url, { concurrency: 1 });
    expect(statusesOf(await judge.askRows(5))).toEqual(["quota_spent"]);
    expect([server.requests.length, judge.warnings]).toEqual([1, [expect.stringContaining("Top up")]]);
  });
});

test.each([
  [
    "xAI",
    { status: 403, body: { code: "No permission", error: "Content violates usage guidelines. Team: 1" } },
  ],
  ["Zhipu", failing(400, "系统检测到输入或生成内容可能包含不安全或敏感内容", { code: "1301" })],
  ["Ark", failing(400, "The request failed", { code: "InputTextSensitiveContentDetected" })],
])("a row that %s filters is sent once, and the others are judged", async (_, reply) => {
  const server = await judgeServer((request) =>
    request.row.row.query === "Row 0" ? reply : passing(request),
  );
  const judge = await judgeAt(server.url);
  expect(statusesOf(await judge.askRows(20))).toEqual(["filtered", "PASS"]);
  expect(server.requests).toHaveLength(20);
});

test.each([
  ["rate_limited", () => ({ error: { code: 429, message: "Provider returned error" } })],
  ["rate_limited", (message) => ({ choices: [{ message, finish_reason: "error", error: { code: 429 } }] })],
  ["server_error", (message) => ({ choices: [{ message, finish_reason: "error" }] })],
])("OpenRouter's error in a 200 is taken as %s", async (cause, bodyWith) => {
  const server = await judgeServer((request) =>
    request.number === 1 ? { body: bodyWith({ content: passingText(request) }) } : passing(request),
  );
  const judge = await judgeAt(server.url);
  expect(statusesOf(await judge.ask())).toEqual(["PASS"]);
  expect(judge.usage().failures).toEqual({ [cause]: 1 });
});

test("LM Studio, which puts the object where the thinking belongs, is stepped down from", async () => {
  const draft = (request) => JSON.stringify(answersTo(request, () => "FAIL"));
  const server = await judgeServer((request) => {
    const format = request.body.response_format?.type;
    if (format === "json_object")
      return failing(400, "'response_format.type' must be 'json_schema' or 'text'");
    return format ? { content: "", message: { reasoning_content: draft(request) } } : passing(request);
  });
  const judge = await judgeAt(server.url, { concurrency: 1 });
  expect(statusesOf(await judge.askRows(12))).toEqual(["PASS"]);
  expect(judge.usage()).toMatchObject({ calls: 14, stepDowns: ["json_schema → prompt alone"] });
});

test("a server that refuses a bound on the reason keeps the schema", async () => {
  const server = await judgeServer((request) =>
    JSON.stringify(request.body).includes("maxLength")
      ? failing(400, "Invalid schema for response_format: 'maxLength' is not permitted.")
      : passing(request),
  );
  expect(statusesOf(await (await judgeAt(server.url)).ask())).toEqual(["PASS"]);
  expect(server.requests.map(({ body }) => body.response_format.type)).toEqual([
    "json_schema",
    "json_schema",
  ]);
});

describe("a Qwen model that only streams", () => {
  const streaming = (last: object[]) => (request) => {
    if (!request.body.stream) return failing(400, "This model only support stream mode, please enable it.");
    const deltas = [
      { reasoning_content: "FAIL?" },
      ...passingText(request)
        .match(/.{1,9}/g)
        .map((content) => ({ content })),
    ];
    const chunks = [...deltas.map((delta) => ({ choices: [{ delta }] })), ...last];
    const events = chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("");
    return {
      handle: (response) => response.writeHead(200, { "content-type": "text/event-stream" }).end(events),
    };
  };

  test("is streamed", async () => {
    const usage = { prompt_tokens: 310, completion_tokens: 40 };
    const server = await judgeServer(
      streaming([{ choices: [{ finish_reason: "stop" }] }, { choices: [], usage }]),
    );
    const judge = await judgeAt(server.url, { concurrency: 1 });
    expect(statusesOf(await judge.askRows(2))).toEqual(["PASS"]);
    expect(judge.usage()).toMatchObject({ calls: 3, inputTokens: 620, stepDowns: ["whole reply → stream"] });
  });

  test.each([
    ["server_error", []],
    ["filtered", [{ error: { code: "data_inspection_failed", message: "Output may be inappropriate." } }]],
  ])("gives %s, and no verdict, for a stream that ends with %j", async (cause, last) => {
    skipBackOff();
    const judge = await judgeAt((await judgeServer(streaming(last))).url);
    expect(statusesOf(await judge.ask())).toEqual([cause]);
  });
});

test.each([
  "'max_tokens' or 'max_completion_tokens' is too large: 2048. This model's maximum context length is 4096 tokens and your request has 3000 input tokens (2048 > 4096 - 3000).",
  "This model's maximum context length is 4096 tokens. However, you requested 5048 tokens (3000 in the messages, 2048 in the completion).",
])("vLLM is asked for no more than its context has room for: %s", async (refusal) => {
  const server = await judgeServer((request) =>
    request.body.max_tokens > 1096
      ? { status: 400, body: { object: "error", message: refusal } }
      : passing(request),
  );
  expect(statusesOf(await (await judgeAt(server.url)).ask())).toEqual(["PASS"]);
  expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([2048, 1096]);
});
