import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { root } from "./support/cli.ts";

// These scripts need a model, public data or minutes, and start work as they load. So they are linked and not run.
test.each(["live", "conformance", "bench"])("every import of the scripts in test/%s exists", async (name) => {
  const folder = join(root, "test", name);
  const scripts = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  const { warnings, outputFiles } = await build({
    entryPoints: scripts.map((file) => join(folder, file)),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    outdir: "unused",
    write: false,
    logLevel: "silent",
  });
  expect(warnings).toEqual([]);
  expect(outputFiles.length).toBeGreaterThanOrEqual(scripts.length);
});
