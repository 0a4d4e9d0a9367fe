import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CASE_KEY } from "../../ingest/formats/cases.ts";
import { commandErrors } from "../../messages/cli/errors.ts";
import { RubricError } from "../../messages/error.ts";
import { caseMessages } from "../../messages/store/cases.ts";
import { type Content, replaceFile } from "../../report/run-folder/rewrite.ts";
import { lineBatches } from "../../store/runs/lines.ts";
import { FILES, readManifest } from "../../store/runs/manifest.ts";
import { printTable, printWhileRead } from "./output.ts";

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
    // A run names its logs from the folder that it was made in, which may not be this one.
    if (readManifest(dir).logs.some((log) => isOut(log) || basename(log) === basename(out)))
      throw new RubricError(commandErrors.outIsLog({ out }));
  }
}

/** Cases replace only other cases, so that a slip cannot overwrite a log. */
export async function checkHoldsOnlyCases(out: string): Promise<void> {
  if (!statSync(out, { throwIfNoEntry: false })?.size) return;
  for await (const [first] of lineBatches(out)) {
    if (first?.includes(`"${CASE_KEY}"`)) return;
    if (first) break;
  }
  throw new RubricError(caseMessages.notCases({ out }));
}

/** Writes a result to its file, or else to standard output. */
export async function deliver(content: Content, out: string | undefined, isTable = false): Promise<void> {
  const show = isTable ? printTable : printWhileRead;
  if (out !== undefined) await replaceFile(out, content);
  else for await (const piece of content) if (!(await show(piece.toString()))) break;
}
