import OpenAI, { APIError } from "openai";
import { RubricError } from "../../messages/error.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import type { JsonObject } from "../../model/json.ts";
import { type Completion, readCompletion, readError } from "./completion.ts";
import { poster } from "./post.ts";
import type { JudgeSettings } from "./settings.ts";

/** Sends one request, once. It never rejects, and nothing that it returns holds the key. */
export type Send = (body: JsonObject, closing: AbortSignal) => Promise<Completion>;

export function connect(settings: JudgeSettings): Send {
  const key = readKey(settings);
  const client = newClient(settings, key);
  // A short key is a local server's placeholder, and may well be an ordinary word.
  const hideKey = (text: string): string => (key && key.length >= 8 ? text.replaceAll(key, "[key]") : text);

  return async (body, closing) => {
    // A signal for each request, since the client never takes its listener off the one that it is given.
    const deadline = new AbortController();
    const abort = (): void => deadline.abort();
    const timer = setTimeout(abort, settings.timeout_seconds * 1000);
    closing.addEventListener("abort", abort);
    try {
      const response = await client.post("/chat/completions", { body, signal: deadline.signal }).asResponse();
      return readCompletion(hideKey(await response.text()));
    } catch (error) {
      if (deadline.signal.aborted) return { cause: "timeout", detail: "" };
      if (!(error instanceof APIError) || !error.status)
        return { cause: "unreachable", detail: innermost(error) };
      const retryAfter = millisecondsIn(error.headers?.get("retry-after"));
      return { ...readError(error.status, hideKey(error.error.text)), retryAfter };
    } finally {
      clearTimeout(timer);
      closing.removeEventListener("abort", abort);
    }
  };
}

function readKey({ api_key_env: name }: JudgeSettings): string | undefined {
  if (name === undefined) return undefined;
  const key = process.env[name]?.trim();
  if (!key) {
    throw new RubricError(modelCalls.keyNotSet({ section: "judge", variable: name }));
  }
  if (!/^[!-~]+$/.test(key)) {
    throw new RubricError(modelCalls.keyMistyped({ variable: name }));
  }
  return key;
}

class Client extends OpenAI {
  /** Keeps an error's whole body, of which the client would keep only what is under `error`. */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, { text: text ?? JSON.stringify(body) }, undefined, headers);
  }
}

function newClient({ base_url }: JudgeSettings, key: string | undefined): OpenAI {
  const { origin, pathname, searchParams } = new URL(base_url);
  return new Client({
    baseURL: origin + pathname.replace(/(?:\/chat\/completions)?\/?$/, ""),
    defaultQuery: Object.fromEntries(searchParams),
    apiKey: "unused",
    logLevel: "off",
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    fetch: poster(key),
  });
}

function innermost(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A name with several addresses fails with a code and no message.
  return error.cause ? innermost(error.cause) : error.message || String("code" in error ? error.code : "");
}

/** Retry-After is a number of seconds or a date. */
function millisecondsIn(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
