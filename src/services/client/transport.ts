import OpenAI, { APIError, type ClientOptions } from "openai";
import { Agent, fetch, ProxyAgent } from "undici";
import type { Section } from "../../messages/services/failures.ts";
import type { Json, JsonObject } from "../../model/json.ts";
import { parseJson } from "../../text/parse-json.ts";
import { type Credentials, readCredentials } from "./credentials.ts";
import { readError } from "./error-reply.ts";
import type { Failure } from "./failure.ts";
import { proxyFor } from "./proxy.ts";
import type { ServerSettings } from "./settings.ts";
import { joinChunks } from "./stream.ts";

/** The deadline is ours, since undici's would end a slow model's reply after 300 seconds. */
const CONNECTIONS = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: 64_000_000 };

export type Endpoint = "chat" | "embeddings";

/** Sends one request, once, and gives the body of the reply. It never rejects, and nothing from it holds a key. */
export type Send = (
  endpoint: Endpoint,
  body: JsonObject,
  abandon: AbortSignal,
) => Promise<{ body: Json | undefined } | Failure>;

export function connect(settings: ServerSettings, section: Section): Send {
  const credentials = readCredentials(settings, section);
  const client = newClient(settings, credentials);

  return async (endpoint, body, abandon) => {
    // A signal for each request, since the client never takes its listener off the one that it is given.
    const deadline = new AbortController();
    const abort = (): void => deadline.abort();
    const timer = setTimeout(abort, settings.timeout_seconds * 1000);
    abandon.addEventListener("abort", abort);
    try {
      const text = await replyTo(client, endpoint, body, deadline.signal);
      return { body: parseJson(credentials.hideIn(text)) };
    } catch (error) {
      if (deadline.signal.aborted) return { cause: "timeout", detail: "" };
      if (!(error instanceof APIError) || error.error === undefined)
        return { cause: "unreachable", detail: credentials.hideIn(innermost(error)) };
      // An error in the middle of a stream has no status of its own.
      const said = parseJson(credentials.hideIn(JSON.stringify(error.error)));
      return readError(error.status ?? 200, said, error.headers?.get("retry-after"));
    } finally {
      clearTimeout(timer);
      abandon.removeEventListener("abort", abort);
    }
  };
}

/** The text of the reply. Compatible servers stray from OpenAI's types, so it is checked by whoever reads it. */
async function replyTo(
  client: OpenAI,
  endpoint: Endpoint,
  body: object,
  signal: AbortSignal,
): Promise<string> {
  if ("stream" in body) {
    const params = body as OpenAI.ChatCompletionCreateParamsStreaming;
    const completion = await joinChunks(await client.chat.completions.create(params, { signal }));
    signal.throwIfAborted();
    return JSON.stringify(completion);
  }
  const reply =
    endpoint === "chat"
      ? client.chat.completions.create(body as OpenAI.ChatCompletionCreateParamsNonStreaming, { signal })
      : client.embeddings.create(body as OpenAI.EmbeddingCreateParams, { signal });
  return (await reply.asResponse()).text();
}

class Client extends OpenAI {
  /** Keeps an error's whole body. The client keeps only what is under `error`, and vLLM and Gemini have none. */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, body ?? { message: text ?? "" }, undefined, headers);
  }
}

function newClient({ base_url }: ServerSettings, { key, headers }: Credentials): OpenAI {
  const { origin, pathname, searchParams } = new URL(base_url);
  // What the environment holds for OpenAI must not go to another server. A null takes a header away.
  const inherited = process.env.OPENAI_CUSTOM_HEADERS?.match(/[\w-]+(?=\s*:.*$)/gm) ?? [];
  const proxy = proxyFor(base_url);
  const dispatcher = proxy ? new ProxyAgent({ ...CONNECTIONS, uri: proxy }) : new Agent(CONNECTIONS);
  return new Client({
    baseURL: origin + pathname.replace(/(?:\/chat\/completions|\/embeddings)?\/?$/, ""),
    defaultQuery: Object.fromEntries(searchParams),
    apiKey: "unused",
    organization: null,
    project: null,
    defaultHeaders: {
      ...Object.fromEntries(inherited.map((name) => [name.toLowerCase(), null])),
      authorization: key ? `Bearer ${key}` : null,
      ...headers,
    },
    logLevel: "off",
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    fetch: fetch as unknown as ClientOptions["fetch"],
    // A redirect would take rows to a server that the settings do not name.
    fetchOptions: { dispatcher, redirect: "manual" } as ClientOptions["fetchOptions"],
  });
}

function innermost(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A name with several addresses fails with a code and no message.
  return error.cause ? innermost(error.cause) : error.message || String("code" in error ? error.code : "");
}
