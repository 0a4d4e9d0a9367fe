import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { loadRuleset } from "../../language/load.ts";
import { RubricError } from "../../messages/error.ts";
import { startErrors } from "../../messages/studio/start.ts";
import { nearest } from "../../text/nearest.ts";
import { RuleFolder } from "./folder.ts";

/** Absolute paths. The rule file need not exist yet. */
export interface Opening {
  rules: string;
  log: string | undefined;
}

const LOG_NAME = /\.(?:jsonl|ndjson|json|csv|tsv|xlsx)(?:\.gz)?$/i;
const STARTER_NAME = "rules.rubric";

/** What the command's arguments mean, in either order and with either left out. */
export function whatToOpen(first: string | undefined, second: string | undefined): Opening {
  const [rules = ".", log] = first !== undefined && LOG_NAME.test(first) ? [second, first] : [first, second];
  if (log !== undefined && !isFile(log)) throw new RubricError(startErrors.noLog({ log }));
  return { rules: resolve(ruleFileAt(rules)), log: log === undefined ? undefined : resolve(log) };
}

/** The files of a folder that may well be logs. A `.json` file beside rules is more often tools or a schema. */
export function logsIn(folder: string): string[] {
  return readdirSync(folder).filter(
    (name) => LOG_NAME.test(name) && !/^labels\.csv$|\.json$|^[.~]/i.test(name),
  );
}

function ruleFileAt(path: string): string {
  if (isFolder(path)) return mainFileIn(path);
  if (isFile(path)) return path;
  if (!isFolder(dirname(path))) throw new RubricError(startErrors.noFolder({ folder: dirname(path) }));
  if (path.endsWith(".rubric")) return path;
  const meant = nearest(
    path,
    ruleFilesIn(dirname(path)).flatMap((file) => [file, file.replace(/\.rubric$/, "")]),
  );
  const hint = meant
    ? startErrors.didYouMean({ meant: meant.replace(/(\.rubric)?$/, ".rubric") })
    : startErrors.newFile();
  throw new RubricError(startErrors.noRules({ path, hint }));
}

/** The one rule file that no other in the folder uses. */
function mainFileIn(folder: string): string {
  const files = ruleFilesIn(folder);
  const used = files.flatMap((file) => {
    const { ruleFiles } = loadRuleset(resolve(file), new RuleFolder(resolve(file)).reader(new Map()));
    return ruleFiles.slice(1).map(({ source }) => resolve(source.path));
  });
  const unused = files.filter((file) => !used.includes(resolve(file)));
  const choices = unused.length > 0 ? unused : files;
  if (choices.length <= 1) return choices[0] ?? join(folder, STARTER_NAME);
  const commands = choices.map((file) => `  rubric studio ${/\s/.test(file) ? `"${file}"` : file}`);
  throw new RubricError(startErrors.several({ commands }));
}

function ruleFilesIn(folder: string): string[] {
  try {
    accessSync(folder, constants.R_OK);
  } catch {
    throw new RubricError(startErrors.forbidden({ folder }));
  }
  const names = readdirSync(folder).filter((name) => name.endsWith(".rubric"));
  return names.map((name) => join(folder, name)).filter(isFile);
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}
