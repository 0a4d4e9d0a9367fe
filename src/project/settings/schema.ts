import * as z from "zod";
import { columnSettings, timezoneSetting } from "../../ingest/settings.ts";
import { outputSettings } from "../../ingest/split/settings.ts";
import { LONGEST_HISTORY } from "../../model/ruleset.ts";
import { agentSettings } from "../../services/agent/settings.ts";
import { embeddingSettings } from "../../services/embeddings/settings.ts";
import { judgeSettings } from "../../services/judge/settings.ts";
import { systemLanguage } from "../locale.ts";

export const languageSetting = z
  .string()
  .transform((tag) => tag.toLowerCase().replace(/[-_].*/, ""))
  .pipe(z.enum(["en", "zh"]));

/** What `rubric.yaml` may hold. Nothing in it is needed. */
export const writtenSettings = z.strictObject({
  columns: columnSettings.prefault({}),
  timezone: timezoneSetting.optional(),
  history: z.int().min(0).max(LONGEST_HISTORY).default(5),
  output: outputSettings.prefault({}),
  judge: judgeSettings.optional(),
  embeddings: embeddingSettings.optional(),
  agent: agentSettings.optional(),
  language: languageSetting.optional(),
});

export const settingsSchema = writtenSettings.transform(({ language, ...others }) => ({
  ...others,
  /** The language of all that the owner reads. */
  language: language ?? systemLanguage(),
  /** What the judge is asked depends on this alone, so that its cache serves every machine. */
  writtenLanguage: language ?? null,
}));

export type Settings = z.output<typeof settingsSchema>;
