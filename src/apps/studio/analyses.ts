import { isDeepStrictEqual } from "node:util";
import { type Analysis, analyse } from "../../language/editor/service.ts";
import type { ReadFile } from "../../language/files.ts";
import type { Language } from "../../model/language.ts";

interface Kept {
  language: Language;
  /** Each file that was read, in order, with what came back. */
  reads: [path: string, content: ReturnType<ReadFile>][];
  analysis: Analysis;
}

/** The draft, the last good one, the saved files, and one to spare. */
const MOST_KEPT = 4;

/** Analyses a ruleset, unless its files read just as they did for a recent analysis. */
export function createAnalyser(mainPath: string): (read: ReadFile, language: Language) => Analysis {
  let recent: Kept[] = [];

  function analyseAnew(read: ReadFile, language: Language): Kept {
    const reads: Kept["reads"] = [];
    const noting: ReadFile = (path) => {
      const content = read(path);
      reads.push([path, content]);
      return content;
    };
    return { language, reads, analysis: analyse(mainPath, noting, { language }) };
  }

  return (read, language) => {
    const holds = (kept: Kept): boolean =>
      kept.language === language &&
      kept.reads.every(([path, content]) => isDeepStrictEqual(read(path), content));
    const found = recent.find(holds) ?? analyseAnew(read, language);
    recent = [found, ...recent.filter((kept) => kept !== found)].slice(0, MOST_KEPT);
    return found.analysis;
  };
}
