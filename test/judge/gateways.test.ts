import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { proxyFor } from "../../src/services/client/proxy.ts";
import { judgeSettings } from "../../src/services/judge/settings.ts";
import { spawnRubric } from "../support/cli.ts";
import { failing, judgeServer } from "../support/judge-server.ts";
import { project } from "./project.ts";
import { judgeAt } from "./setup.ts";

// Made for these tests. It names 127.0.0.1 alone, and its key protects nothing.
const CERTIFICATE = join(import.meta.dirname, "certificate/certificate.pem");
const TLS = { cert: readFileSync(CERTIFICATE), key: readFileSync(join(CERTIFICATE, "../key.pem")) };

const KEY = "gateway-made-up-0123";

test("a key goes in the header that the settings name, and is not repeated", async () => {
  vi.stubEnv("GATEWAY_KEY", KEY);
  const server = await judgeServer(() => failing(404, `Nothing here for ${KEY}`));
  const judge = await judgeAt(server.url, { headers: { "api-key": "$GATEWAY_KEY", "X-Team": "support" } });
  await judge.ask();
  expect(server.requests[0].headers).toMatchObject({ "api-key": KEY, "x-team": "support" });
  expect(server.requests[0].headers.authorization).toBeUndefined();
  expect(judge.warnings).toEqual([expect.stringContaining("Nothing here for [key]")]);
});

test("a header's variable must be set, and its key must not be in the file", async () => {
  const { url } = await judgeServer();
  await expect(judgeAt(url, { headers: { "api-key": "$NOT_SET_ANYWHERE" } })).rejects.toThrow(
    /NOT_SET_ANYWHERE/,
  );
  const { error } = judgeSettings.safeParse({ base_url: url, model: "m", headers: { "api-key": KEY } });
  expect(error.message).toContain("keyInHeader");
  expect(error.message).not.toContain(KEY);
});

test("a private authority is named as the cause, and works through a proxy once it is trusted", async () => {
  const server = await judgeServer(undefined, TLS);
  const { port } = new URL(server.url);
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    const onward = connect(Number(port), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const { cwd, args } = project(server.url, 1);
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const env = { https_proxy: address, HTTPS_PROXY: address, no_proxy: "", NO_PROXY: "" };

  const untrusted = await spawnRubric(args, { cwd, env });
  expect(untrusted).toMatchObject({ status: 3, stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
  tunnels.length = 0;
  const trusted = await spawnRubric(args, { cwd, env: { ...env, NODE_EXTRA_CA_CERTS: CERTIFICATE } });
  expect([trusted.status, server.requests.length, tunnels[0]]).toEqual([0, 2, `127.0.0.1:${port}`]);
});

test.each([
  ["https://judge.example/v1", "http://proxy.example:3128"],
  ["https://inside.example/v1", undefined],
  ["http://127.0.0.1:11434/v1", undefined],
])("the proxy for %s is %s", (address, proxy) => {
  for (const name of ["https_proxy", "http_proxy"]) vi.stubEnv(name, "http://proxy.example:3128");
  vi.stubEnv("no_proxy", "inside.example");
  expect(proxyFor(address)).toBe(proxy);
});
