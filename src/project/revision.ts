import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type ReadFile, STANDARD_FILES } from "../language/files.ts";
import { loadRuleset } from "../language/load.ts";
import { RubricError } from "../messages/error.ts";
import { general } from "../messages/general.ts";
import { gitErrors } from "../messages/project/git.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { readFromDisk } from "./disk.ts";
import { openRevision, type ReadCommitted } from "./git.ts";
import { type Project, type ProjectOptions, showDiagnostics } from "./project.ts";

export interface Earlier {
  ruleset: Ruleset;
  /** The settings file says something else now than at the revision. */
  settingsChanged: boolean;
}

/** The ruleset to set a project against: another rule file, or the same one at a git revision. */
export function loadEarlier(against: string, project: Project, options: ProjectOptions): Earlier {
  const load = (path: string, read: ReadFile): Ruleset => {
    const { ruleset, diagnostics } = loadRuleset(resolve(path), read, {
      tools: options.tools === undefined ? undefined : (project.ruleset.tools ?? undefined),
      language: project.settings.language,
    });
    if (ruleset) return ruleset;
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    const mistakes = showDiagnostics({ ...project, diagnostics: errors, path });
    throw new RubricError(
      general.paragraphs({ parts: [gitErrors.earlierMistakes({ against }), ...mistakes] }),
    );
  };
  if (isFile(against)) return { ruleset: load(against, readFromDisk), settingsChanged: false };

  const committed = openRevision(against, dirname(project.path));
  const readThen: ReadFile = (path) => {
    if (STANDARD_FILES.includes(path)) return readFromDisk(path);
    const text = committed(path);
    if (text !== undefined) return text;
    // Today's file in its place would hide the very change that is being looked for.
    throw new RubricError(gitErrors.notCommitted({ path: relative(".", path), revision: against }));
  };
  return {
    ruleset: load(project.path, readThen),
    settingsChanged: haveSettingsChanged(committed, project, options),
  };
}

function haveSettingsChanged(
  committed: ReadCommitted,
  { folder }: Project,
  { config }: ProjectOptions,
): boolean {
  const path = config ?? ["rubric.yaml", "rubric.yml"].map((name) => join(folder, name)).find(isFile);
  // Settings that git does not hold have no past to differ from.
  const then = path === undefined ? undefined : committed(path);
  if (path === undefined || then === undefined) return false;
  return withoutLayout(then) !== withoutLayout(String(readFromDisk(resolve(path))));
}

function withoutLayout(yaml: string): string {
  return yaml
    .replace(/(?:^|\s)#.*/gm, "")
    .replace(/\s+/g, " ")
    .trim();
}

function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}
