import { fstatSync, writeFileSync } from "node:fs";
import { commandErrors } from "../../messages/cli/errors.ts";
import { notices } from "../../messages/cli/notices.ts";
import { RubricError } from "../../messages/error.ts";
import { systemProblem } from "../../messages/system.ts";
import type { Language } from "../../model/language.ts";
import type { Message } from "../../model/message.ts";
import type { TerminalOptions } from "../../report/terminal.ts";
import { printable, withoutCommands } from "../../text/printable.ts";
import { worded } from "./language.ts";

/** Ends a command that has nothing left to do but print to a reader that has left. */
export class ReaderLeft extends Error {}

/** Writes a result. A reader that has left, such as `head`, changes neither the work nor the exit status. */
export async function print(text: string): Promise<void> {
  await printWhileRead(text);
}

/** Writes a part of a long result, and waits if its reader is behind. False if the reader has left. */
export function printWhileRead(text: string): Promise<boolean> {
  return printTable(withoutCommands(text));
}

/** The same for CSV, which has no escapes and must read back as it was. */
export async function printTable(text: string): Promise<boolean> {
  try {
    await write(text);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return false;
    throw new RubricError(commandErrors.output({ detail: systemProblem(error) }));
  }
}

async function write(text: string): Promise<void> {
  const { stdout } = process;
  // To a file, Node's own stream writes once, and does not notice if the disk took only a part.
  if (stdout.fd !== undefined && fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, text);
  return new Promise((resolve, reject) => stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Says something beside the result, on standard error. */
export function tell(message: Message): void {
  console.error(withoutCommands(printable(worded(message))));
}

export function warn(warning: Message): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  tell(notices.warning({ text: warning }));
}

export function screen(language: Language): TerminalOptions {
  const { isTTY, columns } = process.stdout;
  return { language, width: (isTTY && columns) || 100, color: isTTY === true && process.stdout.hasColors() };
}
