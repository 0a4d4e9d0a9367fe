import { existsSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { RULES, starterFiles } from "../../authoring/init/starter.ts";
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
import { StudioMemory, type UnsavedText } from "./memory.ts";
import { OpenLog } from "./open-log.ts";
import type { Opening } from "./opening.ts";
import type { Sample } from "./sample.ts";

export interface WorkspaceOptions extends Opening {
  /** A folder further up, for a ruleset that names files outside its own. */
  folder?: string;
  config?: string;
  sheet?: string;
  encoding?: string;
  /** Where unsaved text and the choice of log outlast a restart. */
  home?: string;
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

/** What one studio has open: a folder of rules, and a log. Each request brings the unsaved text that it is about. */
export class Workspace {
  readonly folder: RuleFolder;
  readonly memory: StudioMemory;
  readonly log: OpenLog;
  readonly #options: WorkspaceOptions;
  readonly #versions = new LRUCache<string, Analysis>({ max: 8 });
  readonly #analyse: (read: ReadFile, language: Language) => Analysis;

  constructor(options: WorkspaceOptions) {
    this.#options = options;
    this.folder = new RuleFolder(options.rules, options.folder);
    this.#analyse = createAnalyser(this.folder.mainPath);
    this.memory = new StudioMemory(options.home, this.folder.mainPath);
    this.log = new OpenLog(this.memory, options);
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

  describe(): { main: string; path: string; language: Language | null; unsaved?: UnsavedText } {
    const { main, mainPath } = this.folder;
    const { language, writtenLanguage } = this.settings().settings;
    // Where neither the settings nor the system ask for Chinese, the browser's language may.
    return {
      main,
      path: mainPath,
      language: writtenLanguage ?? (language === "zh" ? "zh" : null),
      unsaved: this.memory.unsaved,
    };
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

  /** What a draft is compared with: a commit or the saved files or, before the first save, the starter rules. */
  baseline(commit: string | null, language: Language): Analysis {
    return commit === null ? this.analyse({ buffers: [], language }) : this.version(commit, language);
  }

  get sample(): Sample | undefined {
    return this.log.sample;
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
