import { build } from "esbuild";
import { EXTENSION_WORDS } from "../messages/extension.ts";
import type { Language } from "../model/language.ts";
import { packagePath, packageVersion } from "../package.ts";
import { NOTICES_FILE, noticesFor } from "./notices.ts";
import { textMateGrammar } from "./textmate.ts";

export const MANIFEST = {
  name: "rubric",
  displayName: "Rubric",
  description: "%description%",
  publisher: "rubric-lang",
  version: packageVersion(),
  engines: { vscode: "^1.91.0" },
  categories: ["Programming Languages"],
  main: "./extension.js",
  activationEvents: ["onLanguage:rubric"],
  contributes: {
    languages: [
      { id: "rubric", aliases: ["Rubric"], extensions: [".rubric"], configuration: "./language.json" },
    ],
    grammars: [{ language: "rubric", scopeName: "source.rubric", path: "./rubric.tmLanguage.json" }],
    configuration: {
      title: "Rubric",
      // With this scope, a folder's own settings cannot choose which program is started.
      properties: {
        "rubric.path": { type: "string", default: "rubric", scope: "machine", markdownDescription: "%path%" },
      },
    },
    configurationDefaults: { "[rubric]": { "editor.tabSize": 2, "editor.insertSpaces": true } },
  },
};

const LANGUAGE_CONFIGURATION = {
  comments: { lineComment: "#" },
  brackets: [["(", ")"]],
  autoClosingPairs: [
    { open: "(", close: ")" },
    { open: '"', close: '"', notIn: ["string", "comment"] },
  ],
};

/** The files of the VS Code extension, by name. */
export async function extensionFiles(): Promise<Record<string, string>> {
  const { outputFiles, metafile } = await build({
    entryPoints: [packagePath("src/apps/vscode/extension.ts")],
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
    metafile: true,
    write: false,
  });
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const wordsIn = (language: Language): string => {
    const { description, path } = EXTENSION_WORDS[language];
    return json({ description, path });
  };
  return {
    "package.json": json(MANIFEST),
    "package.nls.json": wordsIn("en"),
    "package.nls.zh-cn.json": wordsIn("zh"),
    "language.json": json(LANGUAGE_CONFIGURATION),
    "rubric.tmLanguage.json": textMateGrammar(),
    "extension.js": outputFiles.map(({ text }) => text).join(""),
    [NOTICES_FILE]: noticesFor([metafile]),
  };
}
