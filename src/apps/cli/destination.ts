import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { commandErrors } from "../../messages/cli/errors.ts";
import { RubricError } from "../../messages/error.ts";
import { type Content, replaceFile } from "../../report/run-folder/rewrite.ts";
import { FILES, readManifest } from "../../store/runs/manifest.ts";
import { printWhileRead } from "./output.ts";

/** Refuses an `--out` that cannot be written, or that is one of the runs' logs or files other than `own`. */
export function checkDestination(out: string | undefined, runs: string[], own?: string): void {
  if (out === undefined) return;
  if (out === "") throw new RubricError(commandErrors.blankOut());
  if (!existsSync(dirname(out))) throw new RubricError(commandErrors.noFolder({ out, folder: dirname(out) }));
  if (!existsSync(out)) return;
  if (statSync(out).isDirectory()) throw new RubricError(commandErrors.outIsFolder({ out }));
  // Only the native call sees that two letter cases name one file on Windows and macOS.
  const isOut = (path: string): boolean =>
    existsSync(path) && realpathSync.native(path) === realpathSync.native(out);
  for (const dir of runs) {
    if (Object.values(FILES).some((name) => name !== own && isOut(join(dir, name)))) {
      throw new RubricError(commandErrors.outIsRun({ out }));
    }
    if (readManifest(dir).logs.some(isOut)) throw new RubricError(commandErrors.outIsLog({ out }));
  }
}

/** Writes a result to its file, or else to standard output. */
export async function deliver(content: Content, out: string | undefined): Promise<void> {
  if (out !== undefined) await replaceFile(out, content);
  else for await (const piece of content) if (!(await printWhileRead(piece.toString()))) break;
}
