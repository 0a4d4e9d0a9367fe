import { once } from "node:events";
import { say } from "../../messages/say.ts";
import type { Language } from "../../model/language.ts";
import type { Wording } from "../../model/message.ts";
import type { TerminalOptions } from "../../report/terminal.ts";
import { printable } from "../../text/printable.ts";

/** Writes a result, and waits if its reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function warn(warning: Wording): void {
  const clearProgress = process.stderr.isTTY ? "\r\x1b[K" : "";
  process.stderr.write(`${clearProgress}warning: ${printable(say(warning, "en"))}\n`);
}

export function screen(language: Language): TerminalOptions {
  const { isTTY, columns } = process.stdout;
  return { language, width: (isTTY && columns) || 100, color: isTTY === true && process.stdout.hasColors() };
}
