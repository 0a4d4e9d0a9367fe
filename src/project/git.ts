import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, relative, resolve } from "pathe";
import { RubricError } from "../messages/error.ts";
import { general } from "../messages/general.ts";
import { gitErrors } from "../messages/project/git.ts";
import type { Message } from "../model/message.ts";
import { decodeRuleFile } from "./disk.ts";

const MAX_BYTES = 256 * 1024 * 1024;
const RENAMES = ["--find-renames=30%", "--diff-filter=R", "--name-status", "-z"];

/** Gives a file's text at one commit, under the name that it had then, or undefined if the commit lacks it. */
export type ReadCommitted = (path: string) => string | undefined;

function git(folder: string, args: string[], input?: string, index?: string): SpawnSyncReturns<Buffer> {
  // Git's complaints are read below, so they must be in English.
  const env = { ...process.env, LC_ALL: "C", ...(index && { GIT_INDEX_FILE: index }) };
  return spawnSync("git", args, { cwd: folder, env, input, maxBuffer: MAX_BYTES });
}

/** What `git rev-parse` answers, or null if it has no answer. */
function revParse(folder: string, ...args: string[]): string | null {
  const { status, stdout } = git(folder, ["rev-parse", ...args]);
  return status === 0 ? String(stdout).replace(/\r?\n$/, "") : null;
}

function objectOf(name: string, folder: string): string | null {
  return revParse(folder, "--verify", "--quiet", "--end-of-options", name);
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
    const file = resolve(real, relative(folder, path));
    let bytes = readCommitted(root, commit, file);
    for (const former of bytes ? [] : formerPaths(file).all) bytes ??= readCommitted(root, commit, former);
    const text = bytes && decodeRuleFile(bytes);
    if (typeof text !== "object") return text;
    throw new RubricError(gitErrors.fileAt({ revision, path: relative(".", path), problem: text.problem }));
  };
}

/** Where a file lay before it was renamed, the latest first. `uncommitted` is a rename that no commit holds yet. */
export function formerPaths(path: string): { all: string[]; uncommitted: string | undefined } {
  const root = existsSync(path) ? revParse(dirname(path), "--show-toplevel") : null;
  if (root === null || currentCommit(root) === null) return { all: [], uncommitted: undefined };
  const name = relative(root, path);
  const before = objectOf(`HEAD:${name}`, root) ? undefined : nameAtHead(root, name);
  const log = git(root, [
    "--literal-pathspecs",
    "log",
    "--follow",
    "--format=",
    ...RENAMES,
    "--",
    before ?? name,
  ]);
  const uncommitted = before && resolve(root, before);
  const committed = renamesIn(log.stdout).map(([from]) => resolve(root, from));
  return { all: uncommitted ? [uncommitted, ...committed] : committed, uncommitted };
}

/** Git finds renames only among the files in its index, so the new file is entered in a scratch one. */
function nameAtHead(root: string, name: string): string | undefined {
  const scratch = mkdtempSync(resolve(tmpdir(), "rubric-"));
  const run = (...args: string[]): Buffer => git(root, args, undefined, resolve(scratch, "index")).stdout;
  try {
    run("read-tree", "HEAD");
    run("--literal-pathspecs", "add", "--intent-to-add", "--force", "--", name);
    const renames = renamesIn(run("diff", ...RENAMES, "HEAD", "--", `*${extname(name)}`));
    return renames.find(([, to]) => to === name)?.[0];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function renamesIn(output: Buffer): [from: string, to: string][] {
  return [...String(output).matchAll(/R\d+\0([^\0]+)\0([^\0]+)/g)].map(([, from = "", to = ""]) => [
    from,
    to,
  ]);
}

function rootOf(folder: string, revision: string): string {
  const { error, status, stdout, stderr } = git(folder, ["rev-parse", "--show-toplevel"]);
  if (status === 0) return String(stdout).replace(/\r?\n$/, "");
  if (error) throw new RubricError(gitErrors.noGit({ revision }));
  const complaint = String(stderr).trim();
  const place = { revision, folder: resolve(folder) };
  throw new RubricError(
    complaint.includes("not a git repository")
      ? gitErrors.noRepository({ ...place, next: gitErrors.commitFirst() })
      : gitErrors.cannotOpen({ ...place, complaint }),
  );
}

function whyUnknown(revision: string, root: string): Message {
  const parts = [gitErrors.unknown({ revision })];
  if (currentCommit(root) === null) parts.push(gitErrors.noCommit({ next: gitErrors.commitFirst() }));
  else if (revParse(root, "--is-shallow-repository") === "true") parts.push(gitErrors.shallow());
  return general.sentences({ parts });
}

function readCommitted(root: string, commit: string, path: string): Buffer | undefined {
  const name = relative(root, path);
  if (name.startsWith("../")) return undefined;
  const { error, stdout } = git(root, ["cat-file", "--batch", "--follow-symlinks"], `${commit}:${name}\n`);
  if (error) throw new RubricError(gitErrors.cannotRead({ path, detail: error.message }));
  const start = stdout.indexOf("\n") + 1;
  if (/^\w+ blob /.test(String(stdout.subarray(0, start)))) return stdout.subarray(start, -1);

  // Of a submodule, a commit holds only which of the submodule's own commits it used.
  const inner = revParse(nearestFolder(path), "--show-toplevel");
  const used = inner !== null && inner !== root && objectOf(`${commit}:${relative(root, inner)}`, root);
  return used ? readCommitted(inner, used, path) : undefined;
}

/** A file's own folder may have been removed since. */
function nearestFolder(path: string): string {
  const folder = dirname(resolve(path));
  return existsSync(folder) ? folder : nearestFolder(folder);
}
