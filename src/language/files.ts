import { basename, dirname, isAbsolute, join, normalize, relative } from "pathe";
import { fileMistakes } from "../messages/mistakes/files.ts";
import { projectErrors } from "../messages/project/files.ts";
import type { Language } from "../model/language.ts";
import type { Message } from "../model/message.ts";
import { nearest } from "../text/nearest.ts";
import { HAN } from "../text/scripts.ts";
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
  problem: Message;
  /** Where the path is not what is wrong. */
  fix?: Message;
}

/** Each standard ruleset with its Chinese name. */
export const STANDARD_NAMES: Record<string, string> = {
  "std/output": "标准输出",
  "std/privacy": "标准隐私",
  "std/tools": "标准工具",
  "std/units": "标准单位",
};

export const STANDARD_RULESETS = Object.keys(STANDARD_NAMES);

/** Its Chinese file declares names, which must be there whatever language the reader has. */
const ALWAYS_TRANSLATED = "std/units";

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
  readonly #names = new Set<string>();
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
        fix: opened.fix ?? fileMistakes.checkPath(),
      });
      this.sources.set(path, source);
      return source;
    }
    this.#take(source, [path]);
    if (this.ruleFiles.some((file) => this.#usesUnseenName(file))) {
      for (const each of this.sources.values()) each.diagnostics.length = 0;
      this.ruleFiles.length = this.declarations.length = 0;
      this.#take(source, [path]);
    }
    return source;
  }

  /** The file that a string in a rule file names. */
  named(token: Token, from: SourceFile, path = this.#resolve(token, from)): SourceFile | undefined {
    const opened = this.#open(path);
    if (opened instanceof SourceFile) return opened;
    const written = stringValue(token);
    const names = HAN.test(written) ? Object.values(STANDARD_NAMES) : STANDARD_RULESETS;
    const standard = names.find((name) => name === `标准${written}`) ?? nearest(written, names);
    const fix = /^(?:std\/|标准[^.]*$)/.test(written)
      ? fileMistakes.standardFiles({ names })
      : fileMistakes.relativePath();
    from.report({
      code: "missing-file",
      at: spanOf(token),
      message: projectErrors.file({ path: quote(written), problem: opened.problem }),
      ...(standard && standard !== written ? didYouMean(quote(standard)) : { fix: opened.fix ?? fix }),
    });
    return undefined;
  }

  /** A name decides how the words around it are read, so a file that was read without one is read again. */
  #usesUnseenName({ source, syntax }: RuleFile): boolean {
    return [...this.#names].some((name) => !syntax.names.has(name) && source.text.includes(name));
  }

  #resolve(token: Token, from: SourceFile): string {
    const written = stringValue(token);
    return isAbsolute(written) ? normalize(written) : join(dirname(from.path), written);
  }

  #open(path: string): SourceFile | Unread {
    const known = this.sources.get(path);
    if (known) return known;
    if (this.sources.size >= MOST_FILES) return { problem: fileMistakes.tooManyFiles({ limit: MOST_FILES }) };
    const text = this.#read(path);
    if (typeof text !== "string") return text;
    if (text.length > LONGEST_FILE) return { problem: fileMistakes.tooLong(), fix: fileMistakes.split() };
    const name = STANDARD_FILES.includes(path) ? path : relative(this.#folder, path);
    const source = new SourceFile(path, name, text.replace(/^\ufeff/, ""), this.#language);
    this.sources.set(path, source);
    return source;
  }

  #take(source: SourceFile, chain: string[]): void {
    const syntax = parse(source.text, (problem) => source.report(problem), this.#names);
    for (const name of syntax.names) this.#names.add(name);
    this.ruleFiles.push({ source, syntax });
    if (syntax.declarations.length === 0 && source.diagnostics.length === 0) {
      const fix = fileMistakes.writeRule();
      source.report({
        code: "empty-file",
        at: { start: 0, end: 0 },
        message: fileMistakes.empty(),
        fix,
      });
    }
    for (const declaration of syntax.declarations) {
      this.declarations.push({ ...declaration, source });
      if (declaration.kind === "use") this.#use(declaration.path, source, chain);
    }
  }

  #use(token: Token, from: SourceFile, chain: string[]): void {
    const standard = STANDARD_RULESETS.find((name) =>
      [name, STANDARD_NAMES[name]].includes(stringValue(token)),
    );
    const used = this.named(token, from, standard);
    if (!used) this.incomplete = true;
    else if (chain.includes(used.path)) {
      const circle = [...chain.slice(chain.indexOf(used.path)), used.path].map((path) => basename(path));
      const message = fileMistakes.circle({ names: circle });
      from.report({
        code: "cycle",
        at: spanOf(token),
        message,
        fix: fileMistakes.moveShared(),
      });
    } else if (!this.ruleFiles.some(({ source }) => source === used)) {
      this.#take(used, [...chain, used.path]);
      const translation =
        standard &&
        (this.#language === "zh" || standard === ALWAYS_TRANSLATED) &&
        this.named(token, from, `${standard}.zh`);
      // The Chinese file may itself be the one that is being checked.
      if (translation && !chain[0]?.endsWith(`${translation.path}.rubric`)) this.#take(translation, chain);
    }
  }
}
