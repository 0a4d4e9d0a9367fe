import { createHash } from "node:crypto";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Diagnostic } from "../language/diagnostic.ts";
import { type ReadFile, STANDARD_FILES } from "../language/files.ts";
import { type Loaded, loadRuleset } from "../language/load.ts";
import { showDiagnostic } from "../language/show-diagnostic.ts";
import { RubricError } from "../messages/error.ts";
import { say } from "../messages/say.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { Tool } from "../model/tool.ts";
import { parseTools } from "../toolcalls/definitions.ts";
import { readFromDisk } from "./disk.ts";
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
  const tools = options.tools === undefined ? undefined : readTools(options.tools);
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
  throw new RubricError(showDiagnostics(project).join("\n\n"));
}

/** The path by which the user would reach the file of a diagnostic. */
export function pathOf({ file }: Pick<Diagnostic, "file">, mainPath: string): string {
  return STANDARD_FILES.includes(file) || isAbsolute(file) ? file : join(dirname(mainPath), file);
}

export function showDiagnostics({ diagnostics, path }: Pick<Project, "diagnostics" | "path">): string[] {
  return diagnostics.map((diagnostic) => showDiagnostic(diagnostic, pathOf(diagnostic, path)));
}

/** Of what the ruleset says, so comments, layout and line endings do not change it. */
export function hashOf(ruleset: Ruleset): string {
  const content = JSON.stringify(ruleset, (key, value) =>
    key === "place" && value?.line ? undefined : value,
  );
  return createHash("sha256").update(content).digest("hex");
}

function readTools(path: string): Tool[] {
  const text = readFromDisk(resolve(path));
  if (typeof text !== "string") throw new RubricError(`The file ${path} ${text.problem}.`);
  const tools = parseTools(text);
  if (!Array.isArray(tools))
    throw new RubricError(`${path} does not hold tool definitions. ${say(tools.problem, "en")}`);
  return tools;
}
