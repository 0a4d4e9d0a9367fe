// What `diff` and `compare` share on the command line.
import { InvalidArgumentError, Option } from "commander";
import type { Language } from "../../model/language.ts";
import { type Outline, renderOutline } from "../../report/versions/outline.ts";
import { print, screen, warn } from "./output.ts";

export const FORMATS = ["text", "json", "markdown"] as const;

export interface ShowOptions {
  format: (typeof FORMATS)[number];
  examples: number;
}

export const examplesOption = (): Option =>
  new Option("--examples <rows>", "how many rows to show of each kind of change")
    .default(3)
    .argParser((text) => {
      if (/^\d+$/.test(text)) return Number(text);
      throw new InvalidArgumentError("Give a whole number of rows, such as 20.");
    });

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
  for (const warning of warnings) warn(warning);
}
