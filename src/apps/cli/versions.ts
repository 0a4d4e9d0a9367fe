import { Option } from "commander";
import type { Help } from "../../messages/cli/help.ts";
import { notices } from "../../messages/cli/notices.ts";
// What `diff` and `compare` share on the command line.
import { usage } from "../../messages/cli/usage.ts";
import type { Language } from "../../model/language.ts";
import { type Outline, renderOutline } from "../../report/versions/outline.ts";
import { wholeNumber } from "./options.ts";
import { print, screen, tell } from "./output.ts";

export const FORMATS = ["text", "json", "markdown"] as const;

export interface ShowOptions {
  format: (typeof FORMATS)[number];
  examples: number;
  mask?: boolean;
}

export const examplesOption = (help: Help): Option =>
  new Option("--examples <rows>", help.examples)
    .default(3)
    .argParser(wholeNumber(usage.rowsFromZero({ example: 20 }), 0));

/** The warnings come last, where a terminal leaves them in sight. */
export async function show(
  figures: object,
  outline: Outline,
  { format }: ShowOptions,
  language: Language,
): Promise<void> {
  const { warnings } = outline;
  await print(
    format === "json"
      ? `${JSON.stringify({ ...figures, warnings }, null, 2)}\n`
      : renderOutline(outline, format, screen(language)),
  );
  for (const text of warnings) tell(notices.warning({ text }));
}
