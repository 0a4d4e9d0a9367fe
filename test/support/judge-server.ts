import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { createServer as createSecureServer, type ServerOptions } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** A request as a script sees it. */
export interface JudgeRequest {
  /** Counted from 1. */
  number: number;
  url: string;
  headers: IncomingHttpHeaders;
  // biome-ignore lint/suspicious/noExplicitAny: tests look at whatever was sent
  body: any;
  /** The row as it was sent, parsed. */
  // biome-ignore lint/suspicious/noExplicitAny: as above
  row: any;
  prompt: string;
  /** Each clause's text. A choice of intent has one, "intent". */
  clauses: string[];
}

/** A completion with this content, unless `body` or `handle` replaces it. */
export interface Reply {
  content?: unknown;
  message?: object;
  finish?: string;
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
  /** In milliseconds. */
  delay?: number;
  handle?: (response: ServerResponse) => void;
}

export type Script = (request: JudgeRequest) => Reply | Promise<Reply>;

type Decide = (clause: string, request: JudgeRequest) => string | object;

/** The object that a well-behaved model gives. `decide` returns a verdict, or fields of the answer. */
export function answersTo(request: JudgeRequest, decide: Decide) {
  const entries = request.clauses.map((clause, index) => {
    const decision = decide(clause, request);
    const fields = typeof decision === "string" ? { verdict: decision } : decision;
    return [`c${index + 1}`, { reason: "Scripted.", evidence: 0, ...fields }];
  });
  return Object.fromEntries(entries);
}

export const deciding =
  (decide: Decide): Script =>
  (request) => ({ content: JSON.stringify(answersTo(request, decide)) });

export const failing = (status: number, message: string, fields: object = {}): Reply => ({
  status,
  headers: { "retry-after": "0" },
  body: { error: { message, ...fields } },
});

/** An OpenAI-compatible server that follows a script, on a free local port, until the test ends. */
export async function judgeServer(script: Script = deciding(() => "PASS"), tls?: ServerOptions) {
  const state = { url: "", requests: [] as JudgeRequest[], active: 0, mostActive: 0, close };
  const server = tls ? createSecureServer(tls) : createServer();
  server.on("request", async (incoming, response) => {
    const sent = await text(incoming).catch(() => undefined);
    if (sent === undefined) return;
    const body = JSON.parse(sent);
    const { url = "", headers } = incoming;
    const request = { number: state.requests.length + 1, url, headers, body, ...readPrompt(body) };
    state.requests.push(request);
    state.mostActive = Math.max(state.mostActive, ++state.active);
    const reply = await script(request);
    if (reply.delay) await sleep(reply.delay);
    state.active--;
    send(reply, response);
  });
  function close() {
    server.close();
    server.closeAllConnections();
  }
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(close);
  state.url = `${tls ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return state;
}

function readPrompt(body: { messages?: { content: string }[] }) {
  const prompt = body.messages?.at(-1)?.content ?? "";
  const [row = "", ...lines] = prompt.split("\n");
  const clauses = lines
    .filter((line) => /^c\d+: /.test(line))
    .map((line) => /^c\d+: Must be [^:]+: (.*)/.exec(line)?.[1] ?? "intent");
  return { prompt, row: row.startsWith("{") ? JSON.parse(row) : {}, clauses };
}

function send(reply: Reply, response: ServerResponse) {
  if (reply.handle) return reply.handle(response);
  const message = { role: "assistant", content: reply.content ?? null, ...reply.message };
  const body = reply.body ?? {
    choices: [{ index: 0, message, finish_reason: reply.finish ?? "stop" }],
    usage: { prompt_tokens: 300, completion_tokens: 50 },
  };
  const type = typeof body === "string" ? "text/html" : "application/json";
  response.writeHead(reply.status ?? 200, { "content-type": type, ...reply.headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}
