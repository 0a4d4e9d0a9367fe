import { existsSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { RULES, starterFiles } from "../../authoring/init/starter.ts";
import type { LogSource } from "../../ingest/read.ts";
import type { ColumnSettings } from "../../ingest/settings.ts";
import type { Analysis } from "../../language/editor/service.ts";
import type { ReadFile } from "../../language/files.ts";
import { RubricError } from "../../messages/error.ts";
import { projectErrors } from "../../messages/project/files.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import type { Language } from "../../model/language.ts";
import type { Rule } from "../../model/ruleset.ts";
import { readFromDisk } from "../../project/disk.ts";
import type { Project } from "../../project/project.ts";
import { type FoundSettings, findSettings } from "../../project/settings/file.ts";
import { createAnalyser } from "./analyses.ts";
import { RuleFolder } from "./folder.ts";
import type { Opening } from "./opening.ts";
import { type LogChoice, readSample, type Sample, sheetsOf, type Unread } from "./sample.ts";

export interface WorkspaceOptions extends Opening {
  /** A folder further up, for a ruleset that names files outside its own. */
  folder?: string;
  config?: string;
  sheet?: string;
  encoding?: string;
}

/** The rules as they stand in the page. */
export interface Draft {
  buffers: [name: string, text: string][];
  language: Language;
}

/** A draft, and the ID of the sample whose rows a request means. */
export interface OnSample extends Draft {
  sample: string;
}

/** What one studio has open: a folder of rules, and a log. Unsaved text stays with the page. */
export class Workspace {
  readonly folder: RuleFolder;
  readonly #options: WorkspaceOptions;
  readonly #versions = new LRUCache<string, Analysis>({ max: 8 });
  readonly #analyse: (read: ReadFile, language: Language) => Analysis;
  #choice: LogChoice | undefined;
  #reading: { key: string; log: Sample | Unread } | undefined;

  constructor(options: WorkspaceOptions) {
    const { rules, log, sheet, encoding } = options;
    this.#options = options;
    this.folder = new RuleFolder(rules, options.folder);
    this.#analyse = createAnalyser(this.folder.mainPath);
    this.#choice = log === undefined ? undefined : { source: log, sheet, encoding };
    // What cannot be mended in the page is said in the terminal, before a browser opens.
    this.settings();
    const main = this.folder.pathOf(this.folder.main);
    const text = existsSync(main) ? readFromDisk(main) : "";
    if (typeof text !== "string")
      throw new RubricError(projectErrors.file({ path: this.folder.main, problem: text.problem }));
  }

  /** Read each time, so that a judge added to the settings needs no restart. */
  settings(): FoundSettings {
    return findSettings(this.folder.path, this.#options.config);
  }

  /** Whether the settings are, or would be, a `rubric.yaml` in the ruleset's own folder. */
  ownsSettings({ folder } = this.settings()): boolean {
    return this.#options.config === undefined && folder === this.folder.path;
  }

  describe(): { main: string; path: string; language: Language | null } {
    const { main, mainPath } = this.folder;
    const { language, writtenLanguage } = this.settings().settings;
    // Where neither the settings nor the system ask for Chinese, the browser's language may.
    return { main, path: mainPath, language: writtenLanguage ?? (language === "zh" ? "zh" : null) };
  }

  analyse({ buffers, language }: Draft, onAbsent?: (name: string) => void): Analysis {
    const { main, mainPath } = this.folder;
    const unsaved = new Map(buffers);
    if (!unsaved.has(main) && !existsSync(mainPath)) unsaved.set(main, starterFiles(language)[RULES] ?? "");
    return this.#analyse(this.folder.reader(unsaved, onAbsent), language);
  }

  /** The ruleset at a commit or, without one, as it is saved. */
  version(commit: string | null, language: Language): Analysis {
    if (commit === null) return this.#analyse(this.folder.reader(new Map()), language);
    const key = `${commit} ${language}`;
    const version = this.#versions.get(key) ?? this.#analyse(this.folder.readerAt(commit), language);
    this.#versions.set(key, version);
    return version;
  }

  useLog(source: LogSource, columns?: ColumnSettings): void {
    this.#choice = { source, columns };
    this.#reading = undefined;
  }

  useColumns(columns: ColumnSettings, sheet: string | undefined): void {
    this.#choice &&= { ...this.#choice, columns, sheet: sheet ?? this.#choice.sheet };
    this.#reading = undefined;
  }

  async sheets(): Promise<string[]> {
    return this.#choice ? sheetsOf(this.#choice.source) : [];
  }

  /** The log is read again only when the way to read it has changed. */
  async log({ settings }: FoundSettings): Promise<Sample | Unread | undefined> {
    const key = JSON.stringify([settings.columns, settings.output]);
    if (this.#choice && this.#reading?.key !== key)
      this.#reading = { key, log: await readSample(this.#choice, settings) };
    return this.#reading?.log;
  }

  get sample(): Sample | undefined {
    const log = this.#reading?.log;
    return log && "turns" in log ? log : undefined;
  }

  /** The checked draft and the sample that a request is about. */
  open(request: OnSample): { project: Project; sample: Sample } {
    const { ruleset, ...analysis } = this.analyse(request);
    const { sample } = this;
    if (!ruleset) throw new RubricError(refusals.hasMistake());
    if (sample?.id !== request.sample) throw new RubricError(refusals.otherLog());
    return { project: { ...analysis, ...this.settings(), ruleset, path: this.folder.mainPath }, sample };
  }
}

export function ruleCalled(id: string, { ruleset }: Project): Rule {
  const rule = ruleset.rules.find((each) => each.id === id);
  if (!rule) throw new RubricError(refusals.noRule({ id }));
  return rule;
}
