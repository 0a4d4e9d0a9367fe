import { execFile } from "node:child_process";
import type { Analysis } from "../../language/editor/service.ts";
import { STANDARD_FILES } from "../../language/files.ts";
import { RubricError } from "../../messages/error.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import type { Language } from "../../model/language.ts";
import { formerPaths } from "../../project/git.ts";
import { type Edit, withPlainLineEnds } from "./folder.ts";
import type { Workspace } from "./workspace.ts";

export interface Version {
  commit: string;
  author: string;
  /** Milliseconds since 1970. */
  time: number;
  message: string;
}

export interface History {
  /** What stands between the folder and its first version. Saving one makes a repository. */
  lacks: "git" | "repository" | null;
  /** Git knows whose name to put on a commit. */
  knowsAuthor: boolean;
  /** The saved files differ from the newest version. */
  uncommitted: boolean;
  /** The newest first. */
  versions: Version[];
}

interface Author {
  name: string;
  email: string;
}

const MOST_VERSIONS = 100;

/** The commits that changed any of the ruleset's files. */
export async function historyOf(workspace: Workspace): Promise<History> {
  const { path } = workspace.folder;
  const files = savedFiles(workspace);
  const [repository, author, log, status] = await Promise.all([
    git(path, ["rev-parse", "--git-dir"]),
    git(path, ["var", "GIT_AUTHOR_IDENT"]),
    git(path, [
      "log",
      `-${MOST_VERSIONS}`,
      "--no-show-signature",
      "--format=%H%x00%an%x00%at%x00%s",
      "--",
      ...files,
      ...formerPaths(workspace.folder.mainPath).all,
    ]),
    git(path, ["--no-optional-locks", "status", "--porcelain", "--untracked-files=all", "--", ...files]),
  ]);
  const versions = (log.ok ? log.output.split("\n") : []).filter(Boolean).map((line) => {
    const [commit = "", author = "", seconds, message = ""] = line.split("\0");
    return { commit, author, time: Number(seconds) * 1000, message };
  });
  return {
    lacks: repository.ok ? null : repository.ran ? "repository" : "git",
    knowsAuthor: author.ok,
    uncommitted: versions.length === 0 || status.output !== "",
    versions,
  };
}

/** Commits the ruleset's files as they are saved. Whatever else is changed or staged stays so. `author` is kept for the next time. */
export async function commitVersion(
  workspace: Workspace,
  { message, author }: { message: string; author?: Author },
): Promise<void> {
  if (!workspace.version(null, "en").ruleset) throw new RubricError(refusals.hasMistake());
  const { lacks, uncommitted } = await historyOf(workspace);
  if (lacks === "git") throw new RubricError(refusals.noGit());
  if (!uncommitted) throw new RubricError(refusals.nothingToCommit());
  const files = savedFiles(workspace);
  const identity = Object.entries(author ?? {}).map(([key, value]) => ["config", "--", `user.${key}`, value]);
  // The version also records that the file under its old name is gone.
  const { uncommitted: oldName } = formerPaths(workspace.folder.mainPath);
  const steps = [
    ...(lacks ? [["init", "--quiet"]] : []),
    ...identity,
    ["add", "--", ...files],
    ["commit", "--quiet", "--only", `--message=${message}`, "--", ...files, ...(oldName ? [oldName] : [])],
  ];
  for (const step of steps) {
    const { ok, output } = await git(
      step[0] === "init" ? workspace.folder.fence : workspace.folder.path,
      step,
    );
    if (!ok) throw new RubricError(refusals.gitFailed({ complaint: output }));
  }
}

/** The ruleset's own files that a draft is compared with. */
export function textsAt(
  workspace: Workspace,
  { commit, language }: { commit: string | null; language: Language },
): [name: string, text: string][] {
  return ownTexts(workspace.baseline(commit, language));
}

export interface Restoring {
  /** What the editor must hold to be back at the version. */
  edits: Edit[];
  /** Files that differ from the version, but are of a kind that the studio does not save. */
  leftAlone: string[];
  /** Saved files that it would replace, and whose text no version holds. */
  unversioned: string[];
}

/** Nothing is written. */
export function restoring(workspace: Workspace, { commit }: { commit: string }): Restoring {
  const { folder } = workspace;
  const differing = ownTexts(workspace.version(commit, "en"))
    .map(([name, text]) => ({ name, text, base: folder.savedText(name) }))
    .filter(({ text, base }) => text !== base);
  const edits = differing.filter(({ name }) => folder.canSave(name));
  const readNewest = folder.readerAt("HEAD");
  const isInNewest = ({ name, base }: Edit): boolean => {
    const text = readNewest(folder.pathOf(name));
    return typeof text === "string" && withPlainLineEnds(text) === base;
  };
  return {
    edits,
    leftAlone: differing.filter((edit) => !edits.includes(edit)).map(({ name }) => name),
    unversioned: edits.filter((edit) => edit.base !== null && !isInNewest(edit)).map(({ name }) => name),
  };
}

function ownTexts({ texts }: Analysis): [name: string, text: string][] {
  return Object.entries(texts)
    .filter(([name]) => !STANDARD_FILES.includes(name))
    .map(([name, text]) => [name, withPlainLineEnds(text)]);
}

/** A link goes with the file that it leads to. */
function savedFiles(workspace: Workspace): string[] {
  const names = ownTexts(workspace.version(null, "en")).map(([name]) => name);
  return [...new Set(names.flatMap((name) => [name, workspace.folder.pathOf(name)]))];
}

/** Never waits at a prompt, since nobody is at the terminal. `output` is the complaint if it failed. */
function git(folder: string, args: string[]): Promise<{ ran: boolean; ok: boolean; output: string }> {
  return new Promise((resolve) => {
    const options = { cwd: folder, timeout: 120_000 };
    const child = execFile("git", ["--literal-pathspecs", ...args], options, (error, stdout, stderr) =>
      resolve({
        ran: error?.code !== "ENOENT",
        ok: !error,
        output: (error ? stderr || stdout : stdout).trim(),
      }),
    );
    child.stdin?.end();
  });
}
