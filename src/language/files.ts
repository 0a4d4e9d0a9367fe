import { basename, dirname, isAbsolute, join, normalize, relative } from "pathe";
import { projectErrors } from "../messages/project/files.ts";
import type { Language } from "../model/language.ts";
import type { Wording } from "../model/message.ts";
import { nearest } from "../text/nearest.ts";
import { didYouMean } from "./diagnostic.ts";
import { quote, stringValue } from "./parse/literals.ts";
import { parse } from "./parse/parse.ts";
import type { Declaration, Syntax } from "./parse/syntax.ts";
import { spanOf, type Token } from "./parse/tokens.ts";
import { SourceFile } from "./source-file.ts";

/**
 * The one way in which files reach the checker, so that a git revision or an editor's buffer loads like
 * the disk. It is also asked for the names in `STANDARD_FILES`. A problem completes "The file …".
 */
export type ReadFile = (path: string) => string | Unread;

interface Unread {
  problem: Wording;
  /** Where the path is not what is wrong. */
  fix?: Wording;
}

export const STANDARD_RULESETS = ["std/output", "std/privacy", "std/tools"];

/** Each standard ruleset has a file that gives its titles and advice in Chinese. */
export const STANDARD_FILES = STANDARD_RULESETS.flatMap((name) => [name, `${name}.zh`]);

const LONGEST_FILE = 5_000_000;
const MOST_FILES = 500;

export interface RuleFile {
  source: SourceFile;
  syntax: Syntax;
}

/** A declaration with the file that holds it. */
export type Located<Declared extends Declaration = Declaration> = Declared & { source: SourceFile };

/** A ruleset's files, each read once. */
export class Files {
  readonly ruleFiles: RuleFile[] = [];
  /** In reading order, with each file that is used in the place of its `use`. */
  readonly declarations: Located[] = [];
  readonly sources = new Map<string, SourceFile>();
  /** A file that is used could not be read, so a name that seems undeclared may not be. */
  incomplete = false;
  readonly #folder: string;
  readonly #read: ReadFile;
  readonly #language: Language;

  constructor(mainPath: string, read: ReadFile, language: Language) {
    this.#language = language;
    this.#folder = dirname(mainPath);
    this.#read = read;
  }

  takeMain(mainPath: string): SourceFile {
    const path = normalize(mainPath);
    const opened = this.#open(path);
    const source =
      opened instanceof SourceFile ? opened : new SourceFile(path, basename(path), "", this.#language);
    if ("problem" in opened) {
      const message = projectErrors.thisFile({ problem: opened.problem });
      source.report({
        code: "missing-file",
        at: { start: 0, end: 0 },
        message,
        fix: opened.fix ?? "Check the path.",
      });
      this.sources.set(path, source);
    } else this.#take(source, [path]);
    return source;
  }

  /** The file that a string in a rule file names. */
  named(token: Token, from: SourceFile, path = this.#resolve(token, from)): SourceFile | undefined {
    const opened = this.#open(path);
    if (opened instanceof SourceFile) return opened;
    const written = stringValue(token);
    const standard = nearest(written, STANDARD_RULESETS);
    const fix = written.startsWith("std/")
      ? `The standard files are ${STANDARD_RULESETS.join(", ")}.`
      : "A path is relative to the file that names it.";
    from.report({
      code: "missing-file",
      at: spanOf(token),
      message: projectErrors.file({ path: quote(written), problem: opened.problem }),
      ...(standard && standard !== written ? didYouMean(quote(standard)) : { fix: opened.fix ?? fix }),
    });
    return undefined;
  }

  #resolve(token: Token, from: SourceFile): string {
    const written = stringValue(token);
    return isAbsolute(written) ? normalize(written) : join(dirname(from.path), written);
  }

  #open(path: string): SourceFile | Unread {
    const known = this.sources.get(path);
    if (known) return known;
    if (this.sources.size >= MOST_FILES)
      return { problem: `is past the limit of ${MOST_FILES} files a ruleset` };
    const text = this.#read(path);
    if (typeof text !== "string") return text;
    if (text.length > LONGEST_FILE)
      return { problem: "is longer than the limit of 5 million characters", fix: "Split it into several." };
    const name = STANDARD_FILES.includes(path) ? path : relative(this.#folder, path);
    const source = new SourceFile(path, name, text.replace(/^\ufeff/, ""), this.#language);
    this.sources.set(path, source);
    return source;
  }

  #take(source: SourceFile, chain: string[]): void {
    const syntax = parse(source.text, (problem) => source.report(problem));
    this.ruleFiles.push({ source, syntax });
    if (syntax.declarations.length === 0 && source.diagnostics.length === 0) {
      const fix = 'Write a rule, or take in ready-made ones with `use "std/output"`.';
      source.report({
        code: "empty-file",
        at: { start: 0, end: 0 },
        message: "This file holds no rules.",
        fix,
      });
    }
    for (const declaration of syntax.declarations) {
      this.declarations.push({ ...declaration, source });
      if (declaration.kind === "use") this.#use(declaration.path, source, chain);
    }
  }

  #use(token: Token, from: SourceFile, chain: string[]): void {
    const standard = STANDARD_RULESETS.find((name) => name === stringValue(token));
    const used = this.named(token, from, standard);
    if (!used) this.incomplete = true;
    else if (chain.includes(used.path)) {
      const circle = [...chain.slice(chain.indexOf(used.path)), used.path].map((path) => basename(path));
      const message = `These files use each other in a circle: ${circle.join(" → ")}.`;
      from.report({
        code: "cycle",
        at: spanOf(token),
        message,
        fix: "Move what they share to a file of its own.",
      });
    } else if (!this.ruleFiles.some(({ source }) => source === used)) {
      this.#take(used, [...chain, used.path]);
      const translation = standard && this.#language === "zh" && this.named(token, from, `${standard}.zh`);
      if (translation) this.#take(translation, chain);
    }
  }
}
