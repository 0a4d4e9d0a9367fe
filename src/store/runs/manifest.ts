import { createHash } from "node:crypto";
import { createReadStream, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { OutputSettings } from "../../ingest/split/settings.ts";
import { RubricError } from "../../messages/error.ts";
import { isObject } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import type { RulesetStamp } from "../../model/report.ts";

export const RUN_FORMAT = 1;

export const FILES = {
  manifest: "run.json",
  summary: "summary.json",
  verdicts: "verdicts.jsonl",
  rows: "rows.jsonl",
  ruleset: "ruleset.json",
  ruleFiles: "rule-files.json",
  review: "review.csv",
  page: "report.html",
  workbook: "report.xlsx",
} as const;

/** What `run.json` holds. */
export interface Manifest {
  format: number;
  /** The release that wrote it. */
  rubric: string;
  ruleset: RulesetStamp;
  logs: string[];
  judge: { baseUrl: string; model: string } | null;
  language: Language;
  /** The `output:` settings, with which the stored rows are split again. */
  output: OutputSettings;
  /** Of `review.csv` as it was written, to tell whether a person has worked on it since. */
  reviewHash: string;
}

export function readManifest(dir: string): Manifest {
  const notRun = `${dir} is not a run's folder`;
  if (!existsSync(join(dir, FILES.manifest))) {
    throw new RubricError(
      `${notRun}: it has no ${FILES.manifest}. Make one with \`rubric run RULES LOG --out DIR\`.`,
    );
  }
  const manifest = readStored<unknown>(dir, FILES.manifest);
  if (isObject(manifest) && typeof manifest.format === "number" && manifest.format > RUN_FORMAT) {
    throw new RubricError(
      `${dir} was written by a newer Rubric (run format ${manifest.format}; this one reads ${RUN_FORMAT}). Upgrade Rubric to open it.`,
    );
  }
  if (!isObject(manifest) || manifest.format !== RUN_FORMAT || typeof manifest.rubric !== "string") {
    throw new RubricError(`${notRun}: its ${FILES.manifest} was not written by Rubric.`);
  }
  return manifest as unknown as Manifest;
}

export function readStored<Content>(dir: string, name: string): Content {
  try {
    return JSON.parse(readFileSync(join(dir, name), "utf8"));
  } catch (error) {
    throw damaged(join(dir, name), error);
  }
}

export function damaged(place: string, cause: unknown): RubricError {
  const why = cause instanceof Error ? cause.message : String(cause);
  return new RubricError(
    `${place} is missing or damaged: ${why}. Restore it, or make the run again in a new folder.`,
  );
}

export async function hashOfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
