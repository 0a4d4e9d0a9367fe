import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { RubricError } from "../../messages/error.ts";
import { sayInBoth } from "../../messages/say.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import { startErrors } from "../../messages/studio/start.ts";
import { packagePath } from "../../package.ts";
import { guard } from "./guard.ts";
import { apiRoutes } from "./routes.ts";
import { Workspace, type WorkspaceOptions } from "./workspace.ts";

/** Text that was typed after a studio stopped is only in the browser, which keeps it by port. */
const USUAL_PORT = 7827;

const ASSETS = { "studio.js": "text/javascript", "studio.css": "text/css" };

export async function startStudio(
  options: WorkspaceOptions & { port?: number },
): Promise<{ address: string; close(): void }> {
  const token = randomBytes(18).toString("base64url");
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(guard(token));
  app.get("/", (context) => context.html(pageWith(token)));
  for (const [name, type] of Object.entries(ASSETS)) {
    const content = readFileSync(packagePath(`dist/pages/${name}`), "utf8");
    app.get(`/${name}`, (context) =>
      context.body(content, 200, { "Content-Type": `${type}; charset=utf-8` }),
    );
  }
  app.route("/api", apiRoutes(new Workspace(options)));

  // Without this option the listener replaces the global Response, which the judge's client also uses.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await listen(server, options.port);
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, "127.0.0.1"), "listening");
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new RubricError((isTaken ? startErrors.portInUse : startErrors.badPort)({ port }));
  }
}

function pageWith(token: string): string {
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rubric</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/studio.css?token=${token}">
<script defer src="/studio.js?token=${token}"></script>
</head>
<body><noscript>${sayInBoth(refusals.noScript())}</noscript></body>
</html>
`;
}
