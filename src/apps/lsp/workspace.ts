import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Span } from "../../language/diagnostic.ts";
import { type Analysis, analyse } from "../../language/editor/service.ts";
import { type ReadFile, STANDARD_FILES } from "../../language/files.ts";
import { packagePath } from "../../package.ts";
import { readFromDisk } from "../../project/disk.ts";

/** An open document within the ruleset that it belongs to. */
export interface Opened {
  analysis: Analysis;
  /** The document's name in the analysis. */
  file: string;
  /** Of the main rule file. */
  folder: string;
}

/**
 * A file that another one takes in may use that one's lists and intents, so it is checked as part of the
 * largest ruleset that holds it, among the rule files in its folder and the one above.
 */
export function analyseDocument(document: TextDocument, open: TextDocument[]): Opened {
  const buffers = new Map(open.map((each) => [pathOf(each), each.getText()]));
  const read: ReadFile = (path) =>
    buffers.get(STANDARD_FILES.includes(path) ? path : resolve(path)) ?? readFromDisk(path);
  const path = pathOf(document);
  const users = ruleFilesNear(path).filter((other) => {
    const text = other !== path && read(other);
    return typeof text === "string" && /^\s*use\s+["“](?!std\/)/im.test(text);
  });
  const holders = [path, ...users].flatMap((main) => {
    const analysis = analyse(main, read);
    const own = analysis.ruleFiles.find(({ source }) => resolve(source.path) === path);
    return own ? [{ analysis, file: own.source.name, folder: dirname(main) }] : [];
  });
  const [largest] = holders.sort((a, b) => b.analysis.ruleFiles.length - a.analysis.ruleFiles.length);
  return largest ?? { analysis: analyse(path, read), file: "", folder: dirname(path) };
}

function pathOf({ uri }: TextDocument): string {
  return uri.startsWith("file:") ? fileURLToPath(uri) : resolve(encodeURIComponent(uri));
}

function ruleFilesNear(path: string): string[] {
  return [dirname(path), dirname(dirname(path))].flatMap((folder) => {
    try {
      return readdirSync(folder).flatMap((name) => (name.endsWith(".rubric") ? join(folder, name) : []));
    } catch {
      // A new file's folder may not exist yet.
      return [];
    }
  });
}

/** Any file of the ruleset, as a document in which offsets become positions. */
export function documentOf({ analysis, folder }: Opened, file: string): TextDocument {
  const path = STANDARD_FILES.includes(file) ? packagePath(`rulesets/${file}.rubric`) : resolve(folder, file);
  return TextDocument.create(pathToFileURL(path).href, "rubric", 0, analysis.texts[file] ?? "");
}

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}
