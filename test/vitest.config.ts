import { defineConfig } from "vitest/config";

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The core files share a process: loading the source afresh for each would take two fifths of the time.
    isolate: name !== "core",
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // Rubric follows the system's language, and the tests must not.
    env: { LC_ALL: "C" },
    server: { deps: { external: [/\/dist\//] } },
  },
});

export default defineConfig({
  test: {
    globalSetup: ["test/support/build.ts"],
    maxWorkers: "100%",
    projects: [
      project("core", ["test/**/*.test.ts"], ["test/browser/**", "test/install/**", "test/live/**"]),
      project("browser", ["test/browser/**/*.test.ts"]),
      project("install", ["test/install/**/*.test.ts"]),
      project("live", ["test/live/**/*.test.ts"]),
    ],
  },
});
