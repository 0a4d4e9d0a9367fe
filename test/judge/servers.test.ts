import { describe, expect, test, vi } from "vitest";
import { judgeSettings } from "../../src/services/judge/settings.ts";
import { deciding, failing, judgeServer } from "../support/judge-server.ts";
import { judgeAt, skipBackOff, statusesOf } from "./setup.ts";
import { turn } from "./turns.ts";

const passing = deciding(() => "PASS");

describe("a server that refuses part of the request", () => {
  const FORMAT = failing(400, "This response_format type is unavailable now");
  const LIMIT = failing(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.");
  const TEMPERATURE = failing(400, "Unsupported value: only the default is supported.", {
    param: "temperature",
  });
  const hasSchema = (body) => body.response_format?.type === "json_schema";

  test.each([
    ["json_schema", (body) => hasSchema(body) && FORMAT, 1, ["json_schema → json_object"]],
    ["any format", (body) => body.response_format && FORMAT, 2, ["json_schema → prompt alone"]],
    [
      "json_schema, without a word",
      (body) => hasSchema(body) && failing(422, "Bad"),
      1,
      ["json_schema → json_object"],
    ],
    [
      "temperature, in vLLM's form of error",
      (body) =>
        "temperature" in body && { status: 400, body: { object: "error", message: "temperature must be 1" } },
      1,
      ["temperature 0 → default temperature"],
    ],
    [
      "temperature and max_tokens",
      (body) => ("max_tokens" in body ? LIMIT : "temperature" in body && TEMPERATURE),
      2,
      ["temperature 0 → default temperature", "max_tokens → max_completion_tokens"],
    ],
  ])("is stepped down from %s once a run", async (_, refusal, refused, stepDowns) => {
    const server = await judgeServer((request) => refusal(request.body) || passing(request));
    const judge = await judgeAt(server.url, { concurrency: 2 });
    expect(statusesOf(await judge.askRows(20))).toEqual(["PASS"]);
    expect(server.requests.length - 20).toBeGreaterThanOrEqual(refused);
    expect(server.requests.length - 20).toBeLessThanOrEqual(2 * refused);
    expect(judge.usage()).toMatchObject({ stepDowns, failures: {} });
    expect(judge.warnings).toHaveLength(stepDowns.length);
  });
});

describe("calls stop within a few requests, with advice", () => {
  test.each([
    ["wrong_key", failing(401, "Incorrect API key provided"), /api_key_env/],
    ["unknown_model", failing(404, "The model `main` does not exist"), /model's name, main/],
    ["wrong_key", failing(403, "Country, region, or territory not supported"), /territory not supported/],
    ["unknown_model", failing(404, "model 'main' not found"), /model's name/],
    ["unknown_model", failing(400, "Model Not Exist"), /model's name/],
    ["unknown_model", { status: 307, headers: { location: "/elsewhere" }, body: "" }, /base_url/],
    [
      "quota_spent",
      failing(429, "You exceeded your current quota", { type: "insufficient_quota" }),
      /Top up/,
    ],
    ["quota_spent", failing(402, "Insufficient Balance"), /Top up/],
    ["bad_request", failing(400, "enable_thinking must be set to false"), /enable_thinking.*extra_body/],
    ["server_error", failing(502, "Bad gateway"), /server is running/],
    ["rate_limited", failing(429, "Slow down"), /requests_per_minute/],
  ])("on %s: %j", async (cause, reply, advice) => {
    const server = await judgeServer(() => reply);
    const judge = await judgeAt(server.url, { concurrency: 3 });
    const answers = await judge.askRows(200);
    expect(answers.every((answer) => answer.status === "NEEDS_REVIEW" && answer.cause === cause)).toBe(true);
    expect(server.requests.length).toBeLessThan(16);
    expect(judge.usage().stopped).toMatchObject({ cause, message: expect.stringMatching(advice) });
    expect(judge.warnings).toContain(judge.usage().stopped.message);
  });

  test("when nothing listens", async () => {
    skipBackOff();
    const server = await judgeServer();
    server.close();
    const judge = await judgeAt(server.url);
    expect(statusesOf(await judge.askRows(200))).toEqual(["unreachable"]);
    expect(judge.usage()).toMatchObject({
      calls: 4,
      stopped: { message: expect.stringContaining("ECONNREFUSED") },
    });
  });

  test("when the server fails for good in the middle of a run", async () => {
    const server = await judgeServer((request) =>
      request.number > 10 ? failing(500, "Down") : passing(request),
    );
    const judge = await judgeAt(server.url, { concurrency: 2 });
    expect(statusesOf(await judge.askRows(200))).toEqual(["PASS", "server_error"]);
    expect(server.requests.length).toBeLessThan(30);
  });
});

test("rows that break the server do not stop the others, even when they come first", async () => {
  const server = await judgeServer((request) =>
    /^Row \d$/.test(request.row.row?.query) ? failing(500, "Crashed") : passing(request),
  );
  const judge = await judgeAt(server.url);
  expect(statusesOf((await judge.askRows(30)).slice(10))).toEqual(["PASS"]);
  expect(judge.usage().stopped).toBeNull();
});

test("a first row that is refused without a reason does not cost the run its schema", async () => {
  const server = await judgeServer((request) =>
    request.row.row?.query === "Row 0" ? failing(400, "Bad") : passing(request),
  );
  const judge = await judgeAt(server.url, { concurrency: 1 });
  expect(statusesOf(await judge.askRows(3))).toEqual(["bad_request", "PASS"]);
  expect(server.requests.at(-1).body.response_format.type).toBe("json_schema");
});

test("a long run sits out an outage that would stop a short one", async () => {
  const down = ({ number }) => number > 1 && number < 25;
  const server = await judgeServer((request) => (down(request) ? failing(503, "Down") : passing(request)));
  const judge = await judgeAt(server.url, { concurrency: 1 });
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + 3_600_000);
  expect((await judge.askRows(20)).at(-1).status).toBe("PASS");
  expect(judge.usage().stopped).toBeNull();
});

describe("pace", () => {
  test("fills the concurrency and no more, and a slow reply holds up no other call", async () => {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const server = await judgeServer(async (request) => {
      if (request.number === 30) release();
      if (request.number === 1) await released;
      return { ...(await passing(request)), delay: 30 };
    });
    const judge = await judgeAt(server.url, { concurrency: 4 });
    expect(statusesOf(await judge.askRows(30))).toEqual(["PASS"]);
    expect(server.mostActive).toBeGreaterThan(1);
    expect(server.mostActive).toBeLessThanOrEqual(4);
  });

  test("spaces requests by requests_per_minute", async () => {
    const judge = await judgeAt((await judgeServer()).url, { requests_per_minute: 600 });
    const start = performance.now();
    await judge.askRows(6);
    expect(performance.now() - start).toBeGreaterThanOrEqual(500);
  });

  test("waits as long as a 429 asks", async () => {
    const limited = { ...failing(429, "Slow down"), headers: { "retry-after": "1" } };
    const judge = await judgeAt(
      (await judgeServer((request) => (request.number === 1 ? limited : passing(request)))).url,
    );
    const start = performance.now();
    expect(statusesOf(await judge.ask())).toEqual(["PASS"]);
    expect(performance.now() - start).toBeGreaterThanOrEqual(990);
  });

  test("closing abandons calls that would never end", async () => {
    const server = await judgeServer(() => ({ handle: () => {} }));
    const judge = await judgeAt(server.url);
    const answers = judge.askRows(20);
    await vi.waitUntil(() => server.requests.length > 0, 30_000);
    await judge.close();
    expect(statusesOf(await answers)).toEqual(["interrupted"]);
  });
});

describe("the key", () => {
  const KEY = "sk-made-up-0123456789";

  test("is sent only when the settings name it", async () => {
    vi.stubEnv("OPENAI_API_KEY", KEY);
    vi.stubEnv("OPENAI_ORG_ID", KEY);
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", `X-Api-Key: ${KEY}`);
    const server = await judgeServer();
    await (await judgeAt(server.url)).ask();
    await (await judgeAt(server.url, { api_key_env: "OPENAI_API_KEY" })).ask();
    expect(server.requests[0].headers.authorization).toBeUndefined();
    expect(JSON.stringify(server.requests[0].headers)).not.toContain(KEY);
    expect(server.requests[1].headers.authorization).toBe(`Bearer ${KEY}`);
  });

  test.each([
    failing(401, `Incorrect API key provided: ${KEY.slice(0, 12)}***`),
    failing(403, `The key ${KEY.slice(0, 12)}*** is disabled`),
    failing(404, `No such model for ${KEY}`),
    { content: JSON.stringify({ c1: { reason: `Your key is ${KEY}`, evidence: 0, verdict: "FAIL" } }) },
  ])("is not repeated when the server echoes it: %j", async (reply) => {
    vi.stubEnv("JUDGE_KEY", KEY);
    const judge = await judgeAt((await judgeServer(() => reply)).url, { api_key_env: "JUDGE_KEY" });
    const answers = await judge.ask(undefined, turn());
    expect(JSON.stringify([answers, judge.usage(), judge.warnings])).not.toContain("sk-made");
  });

  test.each([
    ["", /JUDGE_KEY, which is not set/],
    [`${KEY}\nmore`, /^The key in JUDGE_KEY has a blank/],
  ])("%j is refused before any call", async (value, message) => {
    vi.stubEnv("JUDGE_KEY", value);
    await expect(judgeAt((await judgeServer()).url, { api_key_env: "JUDGE_KEY" })).rejects.toThrow(message);
  });

  test.each([
    { api_key: KEY },
    { api_key_env: KEY },
    { extra_body: { apiKey: KEY } },
    { base_url: `http://me:${KEY}@127.0.0.1/v1` },
    { base_url: `http://127.0.0.1/v1?key=${KEY}` },
  ])("is refused in the settings, and not echoed: %j", (fields) => {
    const { error } = judgeSettings.safeParse({ base_url: "http://127.0.0.1/v1", model: "m", ...fields });
    expect(error.issues).toMatchObject([{ message: expect.stringContaining("keyInFile") }]);
    expect(error.message).not.toContain(KEY);
  });
});
