import { createHash } from "node:crypto";
import { createReadStream, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { OutputSettings } from "../../ingest/split/settings.ts";
import { RubricError } from "../../messages/error.ts";
import { runFolders } from "../../messages/store/runs.ts";
import { isObject } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import type { Wording } from "../../model/message.ts";
import type { RulesetStamp } from "../../model/report.ts";

export const RUN_FORMAT = 2;

export const FILES = {
  manifest: "run.json",
  summary: "summary.json",
  verdicts: "verdicts.jsonl",
  rows: "rows.jsonl",
  index: "index.jsonl",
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
  /** When the run finished, in ISO 8601. Format 1 did not record it. */
  time?: string;
  ruleset: RulesetStamp;
  logs: string[];
  judge: { baseUrl: string; model: string } | null;
  language: Language;
  /** The `output:` settings, with which the stored rows are split again. */
  output: OutputSettings;
  /** The page and the workbook are masked, and stay so when they are written again. */
  masked?: true;
  /** Of `review.csv` as it was written, to tell whether a person has worked on it since. */
  reviewHash: string;
}

export function readManifest(dir: string): Manifest {
  if (!existsSync(join(dir, FILES.manifest))) throw new RubricError(runFolders.noManifest({ dir }));
  const manifest = readStored<unknown>(dir, FILES.manifest);
  const format = isObject(manifest) && typeof manifest.format === "number" ? manifest.format : 0;
  if (format > RUN_FORMAT) throw new RubricError(runFolders.newerFormat({ dir, format, known: RUN_FORMAT }));
  if (format < 1 || typeof (manifest as Partial<Manifest>).rubric !== "string") {
    throw new RubricError(runFolders.foreignManifest({ dir }));
  }
  return manifest as Manifest;
}

export function readStored<Content>(dir: string, name: string): Content {
  try {
    return JSON.parse(readFileSync(join(dir, name), "utf8"));
  } catch (error) {
    throw unreadable(join(dir, name), error);
  }
}

export function damaged(place: string, why: Wording): RubricError {
  return new RubricError(runFolders.damaged({ place, why }));
}

/** For an error from reading or parsing one of a run's files. */
export function unreadable(place: string, error: unknown): RubricError {
  if (error instanceof SyntaxError) return damaged(place, runFolders.notJson());
  const { code, message } = error as NodeJS.ErrnoException;
  return damaged(place, code === "ENOENT" ? runFolders.noSuchFile() : message);
}

export async function hashOfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
