import {
  CodeActionKind,
  CompletionItemKind,
  type Connection,
  DiagnosticSeverity,
  type Diagnostic as EditorDiagnostic,
  SymbolKind,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Diagnostic } from "../../language/diagnostic.ts";
import { completionsAt, definitionAt, hoverAt, namesIn, outlineOf } from "../../language/editor/service.ts";
import { formatRules } from "../../language/format/format.ts";
import { spellIn } from "../../language/keywords/index.ts";
import { EDITOR_WORDS } from "../../messages/editor.ts";
import type { Language } from "../../model/language.ts";
import type { Opened } from "../../project/enclosing-ruleset.ts";
import { languageOfLocale } from "../../project/locale.ts";
import { analyseDocument, documentOf, rangeOf } from "./workspace.ts";

const SYMBOLS: Record<string, SymbolKind> = {
  words: SymbolKind.Array,
  intent: SymbolKind.Enum,
  condition: SymbolKind.Boolean,
};

/** Answers an editor's requests from the language service. */
export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const analyses = new Map<string, Opened>();
  let editorLanguage: Language | undefined;

  /** A handler of requests about one open document. */
  function on<Params extends { textDocument: { uri: string } }, Result>(
    handle: (opened: Opened, document: TextDocument, params: Params) => Result,
  ): (params: Params) => Result | null {
    return (params) => {
      const opened = analyses.get(params.textDocument.uri);
      return opened ? handle(opened, documentOf(opened, opened.file), params) : null;
    };
  }

  /** Any open file may use the one that changed. */
  function checkAll(): void {
    for (const document of documents.all()) {
      const opened = analyseDocument(document, documents.all(), editorLanguage);
      analyses.set(document.uri, opened);
      connection.sendDiagnostics({
        uri: document.uri,
        version: document.version,
        diagnostics: diagnosticsOf(opened),
      });
    }
  }

  connection.onInitialize(({ locale }) => {
    editorLanguage = locale ? languageOfLocale(locale) : undefined;
    return {
      serverInfo: { name: "rubric" },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        completionProvider: { triggerCharacters: ['"', "."] },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        hoverProvider: true,
        definitionProvider: true,
        documentSymbolProvider: true,
        documentFormattingProvider: true,
      },
    };
  });
  documents.onDidChangeContent(checkAll);
  documents.onDidSave(checkAll);
  documents.onDidClose(({ document: { uri } }) => {
    analyses.delete(uri);
    connection.sendDiagnostics({ uri, diagnostics: [] });
    checkAll();
  });

  connection.onCompletion(
    on(({ analysis, file }, document, { position }) => {
      const { from, to, options } = completionsAt(analysis, file, document.offsetAt(position));
      const range = rangeOf(document, { start: from, end: to });
      return options.map(({ label, kind, detail }, index) => ({
        label,
        detail: detail ?? EDITOR_WORDS[analysis.language].kinds[kind],
        kind: kind === "keyword" ? CompletionItemKind.Keyword : CompletionItemKind.Variable,
        sortText: String(index).padStart(4, "0"),
        textEdit: { range, newText: label },
      }));
    }),
  );
  connection.onHover(
    on(({ analysis, file }, document, { position }) => {
      const hover = hoverAt(analysis, file, document.offsetAt(position));
      return (
        hover && { contents: { kind: "markdown", value: hover.markdown }, range: rangeOf(document, hover) }
      );
    }),
  );
  connection.onDefinition(
    on((opened, document, { position }) => {
      const place = definitionAt(opened.analysis, opened.file, document.offsetAt(position));
      const target = place && documentOf(opened, place.file);
      return place && target && { uri: target.uri, range: rangeOf(target, place) };
    }),
  );
  connection.onDocumentSymbol(
    on(({ analysis, file }, document) =>
      outlineOf(analysis, file).map((entry) => ({
        name: entry.name,
        detail: entry.title ?? spellIn(analysis.language, entry.kind, "start"),
        kind: SYMBOLS[entry.kind] ?? SymbolKind.Function,
        range: rangeOf(document, entry),
        selectionRange: rangeOf(document, entry.nameAt),
      })),
    ),
  );
  connection.onCodeAction(
    on(({ analysis, file }, document, { textDocument, range }) =>
      analysis.diagnostics.flatMap((diagnostic) => {
        const { replacement } = diagnostic;
        const shown = toEditor(diagnostic, document);
        const isNear = shown.range.start.line <= range.end.line && range.start.line <= shown.range.end.line;
        if (diagnostic.file !== file || replacement === undefined || !isNear) return [];
        const edit = { changes: { [textDocument.uri]: [{ range: shown.range, newText: replacement }] } };
        const words = EDITOR_WORDS[analysis.language];
        const title = replacement === "" ? words.remove : words.changeTo(replacement);
        return [{ title, kind: CodeActionKind.QuickFix, diagnostics: [shown], isPreferred: true, edit }];
      }),
    ),
  );
  connection.onDocumentFormatting(
    on(({ analysis }, document) => {
      const text = document.getText();
      const formatted = formatRules(text, { names: namesIn(analysis) });
      if (typeof formatted !== "string" || formatted === text) return [];
      return [{ range: rangeOf(document, { start: 0, end: text.length }), newText: formatted }];
    }),
  );

  documents.listen(connection);
  connection.listen();
}

/** A mistake in another file of the ruleset keeps this one from running too, so it shows on the first line. */
function diagnosticsOf(opened: Opened): EditorDiagnostic[] {
  const document = documentOf(opened, opened.file);
  const isMain = opened.analysis.ruleFiles[0]?.source.name === opened.file;
  return opened.analysis.diagnostics.flatMap((each) => {
    if (each.file === opened.file) return [toEditor(each, document)];
    const message = `${each.file}:${each.line}: ${each.message}`;
    return isMain && each.severity === "error"
      ? [toEditor({ ...each, message, start: 0, end: 0 }, document)]
      : [];
  });
}

function toEditor(diagnostic: Diagnostic, document: TextDocument): EditorDiagnostic {
  return {
    range: rangeOf(document, diagnostic),
    severity: diagnostic.severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code: diagnostic.code,
    source: "rubric",
    message: `${diagnostic.message} ${diagnostic.fix}`,
  };
}
