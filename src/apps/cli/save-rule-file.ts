import { isUtf8 } from "node:buffer";
import { accessSync, chmodSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { commandErrors } from "../../messages/cli/errors.ts";
import { RubricError } from "../../messages/error.ts";

/** Whole or not at all, through a link, and with the file's permissions kept. */
export async function saveRuleFile(path: string, text: string): Promise<void> {
  const { replaceFile } = await import("../../report/run-folder/rewrite.ts");
  const real = realpathSync(path);
  const { mode } = statSync(real);
  try {
    accessSync(real, constants.W_OK);
  } catch {
    throw new RubricError(commandErrors.readOnly({ path }));
  }
  // Any other encoding was detected, and a wrong guess written back would lose the owner's words for good.
  if (!isUtf8(readFileSync(real))) throw new RubricError(commandErrors.notUtf8({ path }));
  await replaceFile(real, [text]);
  chmodSync(real, mode);
}
