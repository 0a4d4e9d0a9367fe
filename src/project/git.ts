import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, relative, resolve } from "pathe";
import { RubricError } from "../messages/error.ts";
import { textOf } from "./disk.ts";

const MAX_BYTES = 256 * 1024 * 1024;
// Not "git add .", which would commit the logs too.
const COMMIT_FIRST = 'Add the files to keep with git add FILE…, then run: git commit -m "First version"';

/** Gives a file's text at one commit, or undefined if the commit does not hold it. */
export type ReadCommitted = (path: string) => string | undefined;

function git(folder: string, args: string[], input?: string): SpawnSyncReturns<Buffer> {
  // Git's complaints are read below, so they must be in English.
  const env = { ...process.env, LC_ALL: "C" };
  return spawnSync("git", args, { cwd: folder, env, input, maxBuffer: MAX_BYTES });
}

/** What `git rev-parse` answers, or null if it has no answer. */
function ask(folder: string, ...args: string[]): string | null {
  const { status, stdout } = git(folder, ["rev-parse", ...args]);
  return status === 0 ? String(stdout).replace(/\r?\n$/, "") : null;
}

function objectOf(name: string, folder: string): string | null {
  return ask(folder, "--verify", "--quiet", "--end-of-options", name);
}

/** The commit that is checked out, or null outside a repository or without git. */
export function currentCommit(folder: string): string | null {
  return objectOf("HEAD", folder);
}

/** A file's text at a revision of the repository that holds it, or undefined if it did not exist then. */
export function readAtRevision(revision: string, path: string): string | undefined {
  return openRevision(revision, nearestFolder(path))(path);
}

/** The files at a revision of the repository that holds the folder. It throws if there is no such revision. */
export function openRevision(revision: string, folder: string): ReadCommitted {
  const root = rootOf(folder, revision);
  const commit = objectOf(`${revision}^{commit}`, root);
  if (commit === null) throw new RubricError(whyUnknown(revision, root));
  // Git knows the folder by its real path. Links below it are followed as they were at the commit.
  const real = realpathSync.native(folder);
  return (path) => {
    const bytes = readCommitted(root, commit, resolve(real, relative(folder, path)));
    const text = bytes && textOf(bytes);
    if (typeof text !== "object") return text;
    throw new RubricError(`At ${revision}, the file ${relative(".", path)} ${text.problem}.`);
  };
}

function rootOf(folder: string, revision: string): string {
  const { error, status, stdout, stderr } = git(folder, ["rev-parse", "--show-toplevel"]);
  if (status === 0) return String(stdout).replace(/\r?\n$/, "");
  const noFile = `There is no file "${revision}"`;
  if (error) throw new RubricError(`${noFile}, and reading a revision needs git, which could not be run.`);
  const complaint = String(stderr).trim();
  throw new RubricError(
    complaint.includes("not a git repository")
      ? `${noFile}, and ${resolve(folder)} is not in a git repository.\nTo start one, run there: git init. ${COMMIT_FIRST}`
      : `${noFile}, and git cannot open the repository of ${resolve(folder)}:\n${complaint}`,
  );
}

function whyUnknown(revision: string, root: string): string {
  const unknown = `"${revision}" is neither a file nor a git revision.`;
  if (currentCommit(root) === null) return `${unknown} The repository has no commit yet.\n${COMMIT_FIRST}`;
  return ask(root, "--is-shallow-repository") === "true"
    ? `${unknown} This clone has only part of the history: fetch the rest, with its branches.`
    : unknown;
}

function readCommitted(root: string, commit: string, path: string): Buffer | undefined {
  const name = relative(root, path);
  if (name.startsWith("../")) return undefined;
  const { error, stdout } = git(root, ["cat-file", "--batch", "--follow-symlinks"], `${commit}:${name}\n`);
  if (error) throw new RubricError(`Cannot read ${path} from git: ${error.message}`);
  const start = stdout.indexOf("\n") + 1;
  if (/^\w+ blob /.test(String(stdout.subarray(0, start)))) return stdout.subarray(start, -1);

  // Of a submodule, a commit holds only which of the submodule's own commits it used.
  const inner = ask(nearestFolder(path), "--show-toplevel");
  const used = inner !== null && inner !== root && objectOf(`${commit}:${relative(root, inner)}`, root);
  return used ? readCommitted(inner, used, path) : undefined;
}

/** A file's own folder may have been removed since. */
function nearestFolder(path: string): string {
  const folder = dirname(resolve(path));
  return existsSync(folder) ? folder : nearestFolder(folder);
}
