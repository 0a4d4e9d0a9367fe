import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Span } from "../../language/diagnostic.ts";
import { type ReadFile, STANDARD_FILES } from "../../language/files.ts";
import type { Language } from "../../model/language.ts";
import { packagePath } from "../../package.ts";
import { readFromDisk } from "../../project/disk.ts";
import { type Opened, openInRuleset } from "../../project/enclosing-ruleset.ts";
import { findLanguage } from "../../project/settings/file.ts";

/** Open documents are read from the editor. The settings' language comes before the editor's. */
export function analyseDocument(
  document: TextDocument,
  open: TextDocument[],
  editorLanguage?: Language,
): Opened {
  const buffers = new Map(open.map((each) => [pathOf(each), each.getText()]));
  const read: ReadFile = (path) =>
    buffers.get(STANDARD_FILES.includes(path) ? path : resolve(path)) ?? readFromDisk(path);
  const path = pathOf(document);
  return openInRuleset(path, read, findLanguage(dirname(path), undefined, editorLanguage));
}

function pathOf({ uri }: TextDocument): string {
  return uri.startsWith("file:") ? fileURLToPath(uri) : resolve(encodeURIComponent(uri));
}

/** Any file of the ruleset, as a document in which offsets become positions. */
export function documentOf({ analysis, folder }: Opened, file: string): TextDocument {
  const path = STANDARD_FILES.includes(file) ? packagePath(`rulesets/${file}.rubric`) : resolve(folder, file);
  return TextDocument.create(pathToFileURL(path).href, "rubric", 0, analysis.texts[file] ?? "");
}

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}
