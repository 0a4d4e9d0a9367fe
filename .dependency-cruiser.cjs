// Holds `src` to the layout in docs/architecture.md.

/** A folder imports only from those before it. */
const LAYERS = [
  "model",
  "messages",
  "text",
  "ingest",
  "toolcalls",
  "evaluation",
  "operators",
  "language",
  "engine",
  "services",
  "project",
  "store",
  "grading",
  "analysis",
  "authoring",
  "report",
  "apps",
  "build",
];

/** These also run in pages, and against git revisions and editor buffers. */
const PURE = "^src/(model|messages|text|ingest/split|toolcalls|evaluation|operators|language|engine)/";

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, at) => ({
      name: `${layer}-imports-only-from-above`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${[...LAYERS.slice(at + 1), "index\\.ts"].join("|")})(/|$)` },
    })),
    {
      name: "every-folder-is-a-layer",
      severity: "error",
      from: {},
      to: { path: "^src/[^/]+/", pathNot: `^src/(${LAYERS.join("|")})/` },
    },
    {
      name: "the-core-is-pure",
      severity: "error",
      from: { path: PURE },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: { doNotFollow: "node_modules", tsPreCompilationDeps: true },
};
