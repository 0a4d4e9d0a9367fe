import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { RubricError } from "../../messages/error.ts";
import { runFolders } from "../../messages/store/runs.ts";
import { systemProblem } from "../../messages/system.ts";
import type { Message } from "../../model/message.ts";
import { FILES, hashOfFile, readManifest } from "./manifest.ts";

/** What a desktop leaves in any folder that a person has opened. */
const CLUTTER = /^(?:\.DS_Store|Thumbs\.db|desktop\.ini|~\$.*|\.~lock\..*)$/;

/** A folder that is filled beside its destination, and then takes its place in one step. */
export interface Draft {
  path: string;
  publish(): Promise<void>;
  discard(): void;
}

export async function draftFor(dir: string): Promise<Draft> {
  if (dir.trim() === "") throw new RubricError(runFolders.unnamed());
  // The path that is checked must be the very one that is replaced: `absent/..` does not exist, yet resolves.
  const target = existsSync(resolve(dir)) ? realpathSync(resolve(dir)) : resolve(dir);
  mkdirSync(dirname(target), { recursive: true });
  const prefix = `.${basename(target)}.unfinished-`;
  removeStaleDrafts(target, prefix);
  await checkReplaceable(target, dir);
  const holder = mkdtempSync(join(dirname(target), `${prefix}${process.pid}-`));
  const [path, old] = [join(holder, "new"), join(holder, "old")];
  mkdirSync(path);
  const discard = (): void => rmSync(holder, { recursive: true, force: true });

  return {
    path,
    discard,
    async publish() {
      try {
        // A long run gives people time to put something there, or to open a file that Windows then locks.
        await checkReplaceable(target, dir);
        if (existsSync(target)) renameSync(target, old);
        renameSync(path, target);
      } catch (error) {
        if (existsSync(old) && !existsSync(target)) renameSync(old, target);
        const spare = `${target}-${holder.slice(-6)}`;
        renameSync(path, spare);
        const why = error instanceof RubricError ? error.wording : systemProblem(error);
        throw new RubricError(runFolders.savedElsewhere({ why, spare }));
      } finally {
        discard();
      }
    },
  };
}

/** Only an empty folder or a run, as it was written, may be replaced. `typed` is the user's name for it. */
async function checkReplaceable(dir: string, typed: string): Promise<void> {
  const obstacle = await obstacleToReplacing(dir, typed);
  if (obstacle) throw new RubricError(obstacle);
}

async function obstacleToReplacing(dir: string, typed: string): Promise<Message | undefined> {
  const named = { dir: typed };
  if (!lstatSync(dir, { throwIfNoEntry: false })) return undefined;
  if (!existsSync(dir)) return runFolders.brokenLink(named);
  if (!statSync(dir).isDirectory()) return runFolders.isFile(named);

  const names = readdirSync(dir).filter((name) => !CLUTTER.test(name));
  if (names.length > 0 && !names.includes(FILES.manifest)) return runFolders.notEmpty(named);
  const holdsWorkingFolder = `${process.cwd()}${sep}`.startsWith(`${dir}${sep}`);
  const isMounted = statSync(dir).dev !== statSync(dirname(dir)).dev;
  if (holdsWorkingFolder || isMounted) return runFolders.inUse({ ...named, inside: join(typed, "run") });
  if (names.length === 0) return undefined;

  const { reviewHash } = readManifest(dir);
  const foreign = names.find((name) => !Object.values<string>(FILES).includes(name));
  if (foreign) return runFolders.foreignFile({ ...named, name: foreign });
  const isEdited = names.includes(FILES.review) && (await hashOfFile(join(dir, FILES.review))) !== reviewHash;
  return isEdited ? runFolders.editedReview(named) : undefined;
}

/** Removes the drafts of runs that were killed, and puts back a folder that one had just moved aside. */
function removeStaleDrafts(target: string, prefix: string): void {
  for (const name of readdirSync(dirname(target))) {
    const pid = name.startsWith(prefix) && /^(\d+)-\w{6}$/.exec(name.slice(prefix.length))?.[1];
    if (!pid || isRunning(Number(pid))) continue;
    const holder = join(dirname(target), name);
    if (existsSync(join(holder, "old")) && !existsSync(target)) renameSync(join(holder, "old"), target);
    rmSync(holder, { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
