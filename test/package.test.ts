import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { folderWith, root } from "./support/cli.ts";

const packagesIn = (notices: string) => [...notices.matchAll(/^-{80}\n\n(\S+) /gm)].map(([, name]) => name);

test("the build gives the licence of each package that it bundles, and of no other", () => {
  const notices = readFileSync(join(root, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  expect(packagesIn(notices)).toEqual(
    expect.arrayContaining(["chevrotain", "zod", "preact", "@codemirror/view"]),
  );
  expect(packagesIn(notices)).not.toContain("commander");
  expect(notices).toContain("Apache License");
});

test("the VS Code extension holds every file and word that its manifest names", () => {
  const path = join(folderWith(), "rubric.vsix");
  execFileSync(process.execPath, ["--import", "tsx", "src/build/vsix.ts", path], { cwd: root });
  const zip = unzipSync(readFileSync(path));
  const read = (name: string) => strFromU8(zip[posix.join("extension", name)]);
  const { main, contributes } = JSON.parse(read("package.json"));
  const [grammar] = contributes.grammars;

  expect(Object.keys(zip)).toEqual(expect.arrayContaining(["extension.vsixmanifest", "[Content_Types].xml"]));
  expect(read(main)).toContain('require("vscode")');
  expect(JSON.parse(read(grammar.path)).scopeName).toBe(grammar.scopeName);
  expect(JSON.parse(read(contributes.languages[0].configuration)).comments.lineComment).toBe("#");
  expect(packagesIn(read("THIRD-PARTY-NOTICES.txt"))).toContain("vscode-languageclient");
  const placeholders = [...read("package.json").matchAll(/"%(\w+)%"/g)].map(([, name]) => name);
  for (const words of ["package.nls.json", "package.nls.zh-cn.json"])
    expect(Object.keys(JSON.parse(read(words)))).toEqual(placeholders);
});
