import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { OPERATORS } from "../operators/index.ts";
import { NOTICES_FILE, noticesFor } from "./notices.ts";

// A library that every command loads is a dev dependency, and so is bundled. As hundreds of small files, those
// libraries would double the start-up time.
const { dependencies }: { dependencies: Record<string, string> } = JSON.parse(
  readFileSync("package.json", "utf8"),
);

/** The studio's editor needs the operators' spellings and help, and none of the code that evaluates them. */
const operatorsAsData: Plugin = {
  name: "operators-as-data",
  setup: (bundler) =>
    bundler.onLoad({ filter: /operators[\\/]index\.ts$/ }, () => ({
      contents: `export const OPERATORS = ${JSON.stringify(OPERATORS)};`,
    })),
};

/** A page shares modules with the program, but calls none of their functions that load a library. */
const noLazyLibraries: Plugin = {
  name: "no-lazy-libraries",
  setup: (bundler) =>
    bundler.onLoad({ filter: /src[\\/]lazy\.ts$/ }, () => ({
      contents: 'export const lazy = (name) => () => { throw new Error("A page cannot load " + name); };',
    })),
};

rmSync("dist", { recursive: true, force: true });

const program = await build({
  entryPoints: {
    cli: "src/apps/cli/main.ts",
    // The tests run commands through this, without a process each.
    program: "src/apps/cli/program.ts",
    index: "src/index.ts",
    "document-to-markdown": "src/project/document-to-markdown.ts",
    "workbook-to-csv": "src/project/workbook-to-csv.ts",
  },
  outdir: "dist",
  bundle: true,
  metafile: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: Object.keys(dependencies),
  // Its build for Node is CommonJS, which a bundle of ES modules cannot hold.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
});

const pages = await build({
  entryPoints: {
    report: "src/report/page/main.tsx",
    explore: "src/report/explore/page/main.tsx",
    trend: "src/report/trend/page/main.tsx",
    studio: "src/apps/studio/page/main.tsx",
  },
  outdir: "dist/pages",
  bundle: true,
  metafile: true,
  minify: true,
  plugins: [operatorsAsData, noLazyLibraries],
  target: "es2022",
});

writeFileSync(`dist/${NOTICES_FILE}`, noticesFor([program.metafile, pages.metafile]));
