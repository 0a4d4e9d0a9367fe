import { timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const NO_TOKEN = `Open the whole address that \`rubric studio\` printed, with its token. It changes at each start.
请打开 rubric studio 输出的完整地址（含 token）。每次启动，地址都会改变。`;

/**
 * Lets through only the studio's own page. The host is checked because another site can point its name at
 * this computer. The token is never a cookie, which every other port of this computer would be sent.
 */
export function guard(token: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const expected = Buffer.from(token);
  return async (context, next) => {
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    const port = context.env.incoming.socket.localPort;
    const { host = "", origin = `http://${host}` } = context.req.header();
    if (host !== `127.0.0.1:${port}` && host !== `localhost:${port}`)
      return context.text("The studio answers only at the address that it printed.", 403);
    if (origin !== `http://${host}`) return context.text("The studio answers only its own page.", 403);
    const given = Buffer.from(context.req.query("token") ?? "");
    if (given.length !== expected.length || !timingSafeEqual(given, expected))
      return context.text(NO_TOKEN, 401);
    return next();
  };
}
