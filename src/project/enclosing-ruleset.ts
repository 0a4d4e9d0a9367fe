import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Analysis, analyse } from "../language/editor/service.ts";
import type { ReadFile } from "../language/files.ts";
import type { Language } from "../model/language.ts";

/** A rule file within the ruleset that it belongs to. */
export interface Opened {
  analysis: Analysis;
  /** The file's name in the analysis. */
  file: string;
  /** Of the main rule file. */
  folder: string;
}

/**
 * A file that another one takes in may use that one's lists and intents, so it is checked as part of the
 * largest ruleset that holds it, among the rule files in its folder and the one above.
 */
export function openInRuleset(path: string, read: ReadFile, language: Language): Opened {
  const users = ruleFilesNear(path).filter((other) => {
    const text = other !== path && read(other);
    return typeof text === "string" && /^\s*(?:use|引入|导入|使用)\s*["“「](?!std\/)/im.test(text);
  });
  const holders = [path, ...users].flatMap((main) => {
    const analysis = analyse(main, read, { language });
    const own = analysis.ruleFiles.find(({ source }) => resolve(source.path) === path);
    return own ? [{ analysis, file: own.source.name, folder: dirname(main) }] : [];
  });
  const [largest] = holders.sort((a, b) => b.analysis.ruleFiles.length - a.analysis.ruleFiles.length);
  return largest ?? { analysis: analyse(path, read, { language }), file: "", folder: dirname(path) };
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
