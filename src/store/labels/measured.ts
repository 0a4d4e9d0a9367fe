import { existsSync } from "node:fs";
import { RubricError } from "../../messages/error.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { DrawnLine } from "./apply.ts";

/** The weighted draws in a file that nobody named, which may be absent or a table of something else. */
export async function drawnIn(path: string | undefined, ruleset: Ruleset): Promise<readonly DrawnLine[]> {
  if (!path || !existsSync(path)) return [];
  const { readLabels } = await import("./apply.ts");
  try {
    return (await readLabels(path, ruleset)).drawn;
  } catch (error) {
    if (error instanceof RubricError) return [];
    throw error;
  }
}
