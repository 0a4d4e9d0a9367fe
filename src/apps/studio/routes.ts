import { Hono } from "hono";
import { stream } from "hono/streaming";
import PQueue from "p-queue";
import * as z from "zod";
import { RubricError } from "../../messages/error.ts";
import { say } from "../../messages/say.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import { ACTIONS, rowsRequest } from "./actions.ts";
import { judgeRows } from "./judging.ts";
import type { Workspace } from "./workspace.ts";

const LARGEST_BODY = 200 * 2 ** 20;

export function apiRoutes(workspace: Workspace): Hono {
  // One at a time, so that none sees the log or the files half changed by another.
  const queue = new PQueue({ concurrency: 1 });
  const api = new Hono();

  api.use(async ({ req }, next) => {
    if (Number(req.header("content-length") ?? Infinity) <= LARGEST_BODY) return next();
    throw new RubricError(refusals.tooLarge());
  });

  for (const [name, { request, answer }] of Object.entries(ACTIONS)) {
    api.post(`/${name}`, async (context) => {
      const asked = parsed<unknown>(request, await context.req.json().catch(() => undefined));
      const answered = await queue.add(async () => answer(workspace, asked as never));
      return context.body(JSON.stringify(answered ?? null), 200, { "Content-Type": "application/json" });
    });
  }

  api.post("/upload", async (context) => {
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    const source = { name: context.req.query("name") ?? "log", bytes };
    await queue.add(async () => workspace.log.use(source, workspace.settings().settings));
    return context.json(null);
  });

  // The only route that spends money. It answers a line at a time, and stops when the page hangs up.
  api.post("/judge", async (context) => {
    const asked = parsed(
      rowsRequest.extend({ calls: z.int() }),
      await context.req.json().catch(() => undefined),
    );
    const stop = new AbortController();
    const progress = await queue.add(() => judgeRows(workspace, asked, stop.signal));
    return stream(context, async (output) => {
      output.onAbort(() => stop.abort());
      for await (const step of progress) await output.writeln(JSON.stringify(step));
    });
  });

  api.onError((error, context) => {
    const language = context.req.query("language") === "zh" ? "zh" : "en";
    if (error instanceof RubricError) return context.text(say(error.wording, language), 400);
    console.error(error);
    return context.text(say(refusals.internal({ detail: error.message }), language), 500);
  });
  return api;
}

function parsed<Request>(schema: z.ZodType<Request>, body: unknown): Request {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new RubricError(refusals.badRequest({ detail: z.prettifyError(result.error) }));
}
