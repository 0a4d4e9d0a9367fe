import { createHash } from "node:crypto";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Diagnostic } from "../language/diagnostic.ts";
import { type ReadFile, STANDARD_FILES } from "../language/files.ts";
import { type Loaded, loadRuleset } from "../language/load.ts";
import { showDiagnostic } from "../language/show-diagnostic.ts";
import { RubricError } from "../messages/error.ts";
import { general } from "../messages/general.ts";
import { projectErrors } from "../messages/project/files.ts";
import type { Condition } from "../model/condition.ts";
import { canonicalJson, isObject } from "../model/json.ts";
import { meaningOf } from "../model/meaning.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { Tool } from "../model/tool.ts";
import { parseTools } from "../toolcalls/definitions.ts";
import { readFromDisk, readNamedFile } from "./disk.ts";
import { type FoundSettings, findSettings } from "./settings/file.ts";

export interface ProjectOptions {
  /** The settings file, in place of the nearest `rubric.yaml`. */
  config?: string;
  /** A file of tool definitions, in place of the ruleset's. */
  tools?: string;
}

/** A rule file with the files that it names and the settings that go with it. */
export interface Project extends FoundSettings, Loaded {
  path: string;
  ruleset: Ruleset;
}

/** The ruleset is null if it has mistakes. */
export function checkProject(
  path: string,
  options: ProjectOptions = {},
  read: ReadFile = readFromDisk,
): Omit<Project, "ruleset"> & Loaded {
  const found = findSettings(dirname(path), options.config);
  const tools = options.tools === undefined ? undefined : readToolsFile(options.tools);
  return {
    path,
    ...found,
    ...loadRuleset(resolve(path), read, { tools, language: found.settings.language }),
  };
}

/** Refuses a ruleset with a mistake, and shows them all. */
export function openProject(path: string, options?: ProjectOptions, read?: ReadFile): Project {
  const project = checkProject(path, options, read);
  if (project.ruleset) return { ...project, ruleset: project.ruleset };
  throw new RubricError(general.paragraphs({ parts: showDiagnostics(project) }));
}

/** The path by which the user would reach the file of a diagnostic. */
export function pathOf({ file }: Pick<Diagnostic, "file">, mainPath: string): string {
  return STANDARD_FILES.includes(file) || isAbsolute(file) ? file : join(dirname(mainPath), file);
}

export function showDiagnostics({
  diagnostics,
  path,
  settings,
}: Pick<Project, "diagnostics" | "path" | "settings">): string[] {
  return diagnostics.map((diagnostic) =>
    showDiagnostic(diagnostic, pathOf(diagnostic, path), settings.language),
  );
}

/**
 * Of what the ruleset says, so comments, layout and line endings do not change it.
 * Nor does the reader's language, in which the rules that come with Rubric have their titles and advice.
 */
export function hashOf(ruleset: Ruleset): string {
  const rules = ruleset.rules.map(({ examples, lets: _spelt, ...rule }) => ({
    ...rule,
    ...(rule.place.file.startsWith("std/") && { title: undefined, advice: undefined }),
    examples: canonicalJson(examples.map(({ place: _place, ...example }) => example)),
  }));
  // Examples and tools hold the owner's own keys, so they are turned into text before conditions are looked for.
  const content = JSON.stringify({ ...ruleset, rules, tools: canonicalJson(ruleset.tools) }, (key, value) => {
    if (key === "place") return undefined;
    return isObject(value) && "source" in value && "kind" in value
      ? meaningOf(value as unknown as Condition)
      : value;
  });
  return createHash("sha256").update(content).digest("hex");
}

export function readToolsFile(path: string): Tool[] {
  const tools = parseTools(readNamedFile(path));
  if (Array.isArray(tools)) return tools;
  throw new RubricError(projectErrors.notTools({ path, problem: tools.problem }));
}
