import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadRuleset } from "../../src/language/load.ts";
import { readFromDisk } from "../../src/project/disk.ts";
import { root } from "./cli.ts";

/** Every rule file that ships, by its path from the repository's root. */
export const SHIPPED = readdirSync(join(root, "rulesets"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".rubric"))
  .map((name) => join("rulesets", name));

/** The ruleset in this text, which may name the other files. A mistake fails the test. */
export function rulesetOf(text: string, others: Record<string, string> = {}) {
  const files: Record<string, string> = { "main.rubric": text, ...others };
  const { ruleset, diagnostics } = loadRuleset(
    "/main.rubric",
    (path) => files[path.slice(1)] ?? readFromDisk(path),
  );
  if (!ruleset) throw new Error(diagnostics.map(({ line, message }) => `${line}: ${message}`).join("\n"));
  return ruleset;
}
