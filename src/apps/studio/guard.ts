import { timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { sayInBoth } from "../../messages/say.ts";
import { refusals } from "../../messages/studio/refusals.ts";

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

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
      return context.text(sayInBoth(refusals.otherHost()), 403);
    if (origin !== `http://${host}`) return context.text(sayInBoth(refusals.otherPage()), 403);
    const given = Buffer.from(context.req.query("token") ?? "");
    if (given.length !== expected.length || !timingSafeEqual(given, expected))
      return context.text(sayInBoth(refusals.noToken()), 401);
    return next();
  };
}
