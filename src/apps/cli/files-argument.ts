import { existsSync } from "node:fs";
import { Argument } from "commander";
import { isAbsolute, normalize } from "pathe";
import { lazy } from "../../lazy.ts";

const tinyglobby = lazy<typeof import("tinyglobby")>("tinyglobby");

/** A list of files, or of folders. Windows shells pass `*.rubric` on as it is typed, so it is expanded here. */
export function filesArgument(name: string, description: string, { folders = false } = {}): Argument {
  return new Argument(name, description).argParser((typed, files: string[] = []) => {
    files.push(...filesNamedBy(typed, folders));
    return files;
  });
}

/** Only `*`, `**` and `?` are wildcards. A pattern that matches nothing is kept, to be reported as a missing file. */
function filesNamedBy(typed: string, folders: boolean): string[] {
  if (!/[*?]/.test(typed) || existsSync(typed)) return [typed];
  const { escapePath, globSync } = tinyglobby();
  const files = globSync(normalize(typed).replace(/[^*?]+/g, escapePath), {
    absolute: isAbsolute(typed),
    caseSensitiveMatch: process.platform !== "win32",
    expandDirectories: false,
    onlyDirectories: folders,
  });
  return files.length > 0 ? files.sort() : [typed];
}
