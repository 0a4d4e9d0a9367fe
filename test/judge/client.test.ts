import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { say } from "../../src/messages/say.ts";
import { reasonFor } from "../../src/services/client/advice.ts";
import { ModelClient } from "../../src/services/client/client.ts";
import { serverSettings } from "../../src/services/client/settings.ts";
import { failing, judgeServer, type Script } from "../support/judge-server.ts";

const messages = [{ role: "user", content: "Name a topic, in JSON." }];

async function clientOf(script: Script, section = "agent") {
  const server = await judgeServer(script);
  const settings = serverSettings.parse({ base_url: server.url, model: "main" });
  const client = new ModelClient(settings, { section, language: "en", warn: () => {} });
  onTestFinished(() => client.close());
  return { client, requests: server.requests };
}

test("a chat gives the text and the calls, and demands no format", async () => {
  const tool_calls = [{ id: "1", type: "function", function: { name: "look", arguments: "{}" } }];
  const { client, requests } = await clientOf(() => ({ content: "One moment.", message: { tool_calls } }));
  const outcome = await client.chat({ messages, fields: { tools: [] } });
  expect(outcome).toMatchObject({ value: { content: "One moment.", message: { tool_calls } } });
  expect(Object.keys(requests[0].body).sort()).toEqual([
    "max_tokens",
    "messages",
    "model",
    "temperature",
    "tools",
  ]);
});

test("JSON of the wrong shape is asked for again, with its fault named", async () => {
  const { client, requests } = await clientOf(({ number }) => ({
    content: number === 1 ? '{"topic":7}' : '```json\n{"topic":"sleep"}\n```',
  }));
  expect(await client.json({ messages }, z.object({ topic: z.string() }))).toEqual({
    value: { topic: "sleep" },
  });
  expect(requests[0].body.response_format.json_schema.schema.required).toEqual(["topic"]);
  expect(requests[1].prompt).toMatch(/could not be used.*topic/s);
});

test("embeddings come in the order of the texts, after a retry", async () => {
  const data = [1, 0].map((index) => ({ index, embedding: [index, 0.5] }));
  const { client, requests } = await clientOf(({ number }) =>
    number === 1 ? failing(503, "Busy") : { body: { data } },
  );
  expect((await client.embed(["a", "b"])).value).toEqual([0, 1].map((index) => [index, 0.5]));
  expect(requests[1]).toMatchObject({ url: "/v1/embeddings", body: { model: "main", input: ["a", "b"] } });
});

test("a failure is worded for the section that names the server", async () => {
  const { client } = await clientOf(() => failing(401, "No"), "embeddings");
  const reason = reasonFor(await client.embed(["a"]), "embeddings");
  expect(say(reason, "zh")).toBe("向量模型的服务器不接受该密钥。（401）");
  expect(client.usage().stopped.message).toContain("embeddings.api_key_env");
});
