import type { ClientOptions } from "openai";
import { Agent, request } from "undici";

const REPLY_BYTES = 4_000_000;

/**
 * What the client calls in place of `fetch`, which gives up on a slow model after 300 seconds and spends
 * a third of a call's CPU on web streams. It follows no redirect, as one would take rows elsewhere.
 */
export function poster(key: string | undefined): ClientOptions["fetch"] {
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  // The client's own headers take keys from the environment.
  const headers = {
    "content-type": "application/json",
    "accept-encoding": "identity",
    "user-agent": "rubric-lang",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  return async (url, { body, signal } = {}) => {
    const reply = await request(String(url), {
      method: "POST",
      body: String(body),
      headers,
      signal,
      dispatcher,
    });
    const text = await textWithin(reply.body, REPLY_BYTES);
    const response = new Response(null, {
      status: reply.statusCode,
      headers: { "retry-after": String(reply.headers["retry-after"] ?? "") },
    });
    return Object.assign(response, { text: async () => text });
  };
}

/** A longer body is left unfinished, so it is not taken for a completion. */
async function textWithin(body: AsyncIterable<Buffer>, limit: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limit) break;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
