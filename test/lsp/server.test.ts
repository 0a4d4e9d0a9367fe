import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createMessageConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { cli, folderWith } from "../support/cli.ts";

/** An editor's side of `rubric lsp`, over a folder with these files. */
async function editorOn(files = {}, locale = undefined) {
  const folder = folderWith(files);
  const server = spawn(process.execPath, [cli, "lsp", "--stdio"]);
  onTestFinished(() => void server.kill());
  const connection = createMessageConnection(server.stdout, server.stdin);
  const published = new Map();
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => {
    published.set(uri, diagnostics);
  });
  connection.listen();
  await connection.sendRequest("initialize", { processId: null, rootUri: null, locale, capabilities: {} });
  const uriOf = (name) => (name.includes(":") ? name : pathToFileURL(join(folder, name)).href);

  function open(name, text) {
    const uri = uriOf(name);
    const document = TextDocument.create(uri, "rubric", 1, text);
    const tell = (method, params) => connection.sendNotification(`textDocument/${method}`, params);
    const ask = (method, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params });
    tell("didOpen", { textDocument: { uri, languageId: "rubric", version: 1, text } });
    return {
      uri,
      ask,
      text: () => document.getText(),
      after: (words) => ({ position: document.positionAt(document.getText().indexOf(words) + words.length) }),
      edit({ range, newText }) {
        const [contentChanges, version] = [[{ range, text: newText }], document.version + 1];
        TextDocument.update(document, contentChanges, version);
        tell("didChange", { textDocument: { uri, version }, contentChanges });
      },
      close: () => tell("didClose", { textDocument: { uri } }),
      // The server works in order, so by any reply it has published all that came before.
      diagnostics: () => ask("documentSymbol").then(() => published.get(uri)),
    };
  }
  return { open, uriOf, connection, server };
}

const range = (line, from, to) => ({ start: { line, character: from }, end: { line, character: to } });

test("marks a mistake, and its quick fix clears it", async () => {
  const { open } = await editorOn();
  const file = open("我的 rules.rubric", 'rule R\r\n  forbid query is "😀" or answer contians "退款"\r\n');
  const [mistake, ...others] = await file.diagnostics();
  expect(others).toEqual([]);
  expect(mistake).toMatchObject({ code: "unknown-word", severity: 1, range: range(1, 33, 41) });

  const fixesAt = (range) => file.ask("codeAction", { range, context: { diagnostics: [] } });
  expect(await fixesAt(range(0, 0, 0))).toEqual([]);
  const [fix] = await fixesAt(mistake.range);
  file.edit(fix.edit.changes[file.uri][0]);
  expect(file.text()).toContain('answer contains "退款"');
  expect(await file.diagnostics()).toEqual([]);
});

test("checks a file within the ruleset that takes it in, by the text that is not yet saved", async () => {
  const main = 'words rivals: "Hipp"\nuse "parts/brand.rubric"\n';
  const part = "rule BRAND\n  forbid answer mentions rivals\n";
  const { open } = await editorOn({ "main.rubric": main, "parts/brand.rubric": part });
  const [partFile, mainFile] = [open("parts/brand.rubric", part), open("main.rubric", main)];
  expect(await partFile.diagnostics()).toEqual([]);

  mainFile.edit({ range: range(0, 6, 12), newText: "brands" });
  expect(await partFile.diagnostics()).toMatchObject([{ code: "unknown-list", range: range(1, 25, 31) }]);
  expect((await mainFile.diagnostics()).map(({ message }) => message)).toContainEqual(
    expect.stringMatching(/^parts\/brand.rubric:2: There is no list/),
  );
  mainFile.close();
  expect(await partFile.diagnostics()).toEqual([]);
  expect(await mainFile.diagnostics()).toEqual([]);
});

test("completes, explains, finds and outlines names", async () => {
  const { open, uriOf } = await editorOn({ "lists.rubric": '\nwords rivals: "Hipp"\n' });
  const file = open(
    "main.rubric",
    'use "lists.rubric"\nintent SICK\nrule BRAND "No rival"\n  for SICK\n  forbid answer mentions rivals\n',
  );
  const [first] = await file.ask("completion", file.after("mentions riv"));
  expect(first).toMatchObject({ label: "rivals", textEdit: { range: range(4, 25, 28), newText: "rivals" } });
  expect(await file.ask("hover", file.after("No riv"))).toBeNull();
  expect((await file.ask("hover", file.after("mentions riv"))).contents.value).toContain('"Hipp"');
  expect(await file.ask("definition", file.after("mentions riv"))).toEqual({
    uri: uriOf("lists.rubric"),
    range: range(1, 6, 12),
  });
  expect(await file.ask("definition", file.after('"lists'))).toMatchObject({ uri: uriOf("lists.rubric") });
  expect(await file.ask("definition", file.after("for SI"))).toEqual({
    uri: file.uri,
    range: range(1, 7, 11),
  });
  expect(await file.ask("documentSymbol")).toMatchObject([
    { name: "SICK" },
    { name: "BRAND", detail: "No rival", range: { start: { line: 2 }, end: { line: 4 } } },
  ]);
});

test("formats a text that has no file yet, and leaves one that does not parse", async () => {
  const { open } = await editorOn();
  const format = (file) => file.ask("formatting", { options: { tabSize: 2, insertSpaces: true } });
  const file = open("untitled:Untitled-1", "RULE R\nforbid answer contains “a”，“b”");
  file.edit((await format(file))[0]);
  expect(file.text()).toBe('rule R\n  forbid answer contains "a", "b"\n');
  expect(await format(file)).toEqual([]);
  expect(await format(open("untitled:Untitled-2", "RULE R\nforbid ("))).toEqual([]);
});

test("leaves when it is told to", async () => {
  const { connection, server } = await editorOn();
  await connection.sendRequest("shutdown");
  connection.sendNotification("exit");
  expect(await once(server, "exit")).toEqual([0, null]);
});

test.each([
  ["the editor's locale", {}, "zh-CN", "是不是想写 `禁止`？"],
  ["the settings before the locale", { "rubric.yaml": "language: en" }, "zh-CN", "Did you mean `禁止`?"],
  ["the settings", { "rubric.yaml": "language: zh" }, "en-US", "是不是想写 `禁止`？"],
])("the language follows %s", async (_, files, locale, fix) => {
  const file = (await editorOn(files, locale)).open("a.rubric", "规则 甲\n  禁上 回答 为空\n");
  expect((await file.diagnostics()).map(({ message }) => message)).toEqual([expect.stringContaining(fix)]);
});
