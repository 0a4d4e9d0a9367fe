import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "pathe";
import { type ReadFile, STANDARD_FILES } from "../../language/files.ts";
import { RubricError } from "../../messages/error.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import { startErrors } from "../../messages/studio/start.ts";
import { readFromDisk } from "../../project/disk.ts";
import { readAtRevision } from "../../project/git.ts";
import { officeKindOf } from "../../project/office-text.ts";
import { writing } from "../../report/run-folder/begin.ts";
import { replaceFile } from "../../report/run-folder/rewrite.ts";

/** Unsaved text, by the file's name within the folder. */
export type Buffers = ReadonlyMap<string, string>;

export interface Edit {
  name: string;
  text: string;
  /** What the file held when the editing began, or null if there was no such file. */
  base: string | null;
}

/** Rules, word lists, tables, policies, and tool definitions or schemas. */
const SAVED_KINDS = /\.(?:rubric|txt|csv|tsv|md|json)$/i;

const OUTSIDE = { problem: refusals.fileOutside() };

/** The ruleset's folder. Every read and write of the studio passes its fence. */
export class RuleFolder {
  readonly path: string;
  /** The name of the main rule file. */
  readonly main: string;
  readonly mainPath: string;
  /** The folder that nothing may leave: this one, unless a wider one is named. */
  readonly fence: string;

  constructor(mainPath: string, fence = dirname(mainPath)) {
    this.path = realpathSync(dirname(mainPath));
    this.fence = existsSync(fence) ? realpathSync(fence) : fence;
    if (!this.#holds(this.path)) throw new RubricError(startErrors.rulesOutside({ folder: fence }));
    this.main = basename(mainPath);
    this.mainPath = join(this.path, this.main);
  }

  /** Where a name leads once links are followed, or undefined if that is outside the folder. */
  locate(name: string): string | undefined {
    const path = resolve(this.path, name);
    if (!this.#holds(path)) return undefined;
    try {
      const real = followLinks(path);
      return this.#holds(real) ? real : undefined;
    } catch {
      // A link to nowhere, a circle of links, or a name that no file can have.
      return undefined;
    }
  }

  pathOf(name: string): string {
    const path = this.locate(name);
    if (!path) throw new RubricError(refusals.outside({ name }));
    return path;
  }

  /** A file as the editor holds it, or null if it cannot be read. */
  savedText(name: string): string | null {
    const text = this.#fromDisk(name);
    return typeof text === "string" ? withPlainLineEnds(text) : null;
  }

  /** `onAbsent` hears the name of each file that is not there but could be made. */
  reader(buffers: Buffers, onAbsent?: (name: string) => void): ReadFile {
    return (path) => {
      if (STANDARD_FILES.includes(path)) return readFromDisk(path);
      const name = relative(this.path, path);
      const real = this.locate(name);
      if (!real) return OUTSIDE;
      const unsaved = buffers.get(name);
      if (unsaved === undefined && !existsSync(real)) onAbsent?.(name);
      const text = unsaved ?? readFromDisk(real);
      // Places in a rule file must be the editor's. Other files are left as a run would see them.
      return typeof text === "string" && this.isRuleFile(name) ? withPlainLineEnds(text) : text;
    };
  }

  readerAt(commit: string): ReadFile {
    return (path) => {
      if (STANDARD_FILES.includes(path)) return readFromDisk(path);
      const real = this.locate(path);
      return real ? (readAtRevision(commit, real) ?? { problem: refusals.absentThen() }) : OUTSIDE;
    };
  }

  isRuleFile(name: string): boolean {
    return name === this.main || name.endsWith(".rubric") || STANDARD_FILES.includes(name);
  }

  /** Only rule files and plain text. A workbook reaches the editor as CSV, and saving that would destroy it. */
  canSave(name: string): boolean {
    const path = STANDARD_FILES.includes(name) ? undefined : this.locate(name);
    if (!path || (name !== this.main && !SAVED_KINDS.test(path))) return false;
    return !statSync(path, { throwIfNoEntry: false })?.isFile() || !officeKindOf(readFileSync(path));
  }

  /** Writes every file or, if any was changed elsewhere, none. Gives the names of those that were. */
  async save(edits: Edit[]): Promise<string[]> {
    for (const { name } of edits) this.pathOf(name);
    const refused = edits.find(({ name }) => !this.canSave(name));
    if (refused) throw new RubricError(refusals.notSaved({ name: refused.name }));
    const changed = edits.filter(({ name, text, base }) => {
      const saved = this.savedText(name);
      if (saved === null) return existsSync(this.pathOf(name)) || base !== null;
      return saved !== base && saved !== text;
    });
    if (changed.length > 0) return changed.map(({ name }) => name);
    for (const { name, text } of edits) await this.writeInStyle(name, text);
    return [];
  }

  writeInStyle(name: string, text: string): Promise<void> {
    return this.write(name, inStyleOf(this.pathOf(name), text));
  }

  async write(name: string, text: string): Promise<void> {
    const path = this.pathOf(name);
    await writing(name, async () => mkdirSync(dirname(path), { recursive: true }));
    const before = statSync(path, { throwIfNoEntry: false });
    await replaceFile(path, [text]);
    if (before) chmodSync(path, before.mode);
  }

  #fromDisk(name: string): ReturnType<ReadFile> {
    const path = STANDARD_FILES.includes(name) ? name : this.locate(name);
    return path ? readFromDisk(path) : OUTSIDE;
  }

  #holds(path: string): boolean {
    const inner = relative(this.fence, path);
    return !isAbsolute(inner) && !inner.split("/").some((step) => /^(?:\.\.|\.git)$/i.test(step));
  }
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** The real path of a file, or of the place where it would be made. */
function followLinks(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  return join(followLinks(dirname(path)), basename(path));
}

/** Keeps a file's line endings and byte-order mark, so that git shows only the real change. It becomes UTF-8. */
function inStyleOf(path: string, text: string): string {
  const before = readFromDisk(path);
  if (typeof before !== "string") return text;
  const mark = readFileSync(path, "utf8").startsWith("\ufeff") ? "\ufeff" : "";
  return mark + (before.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}
