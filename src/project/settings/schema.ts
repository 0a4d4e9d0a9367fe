import * as z from "zod";
import { columnSettings, timezoneSetting } from "../../ingest/settings.ts";
import { outputSettings } from "../../ingest/split/settings.ts";
import { LONGEST_HISTORY } from "../../model/ruleset.ts";
import { judgeSettings } from "../../services/judge/settings.ts";

/** What `rubric.yaml` may hold. Nothing in it is needed. */
export const settingsSchema = z.strictObject({
  columns: columnSettings.prefault({}),
  timezone: timezoneSetting.optional(),
  history: z.int().min(0).max(LONGEST_HISTORY).default(5),
  output: outputSettings.prefault({}),
  judge: judgeSettings.optional(),
  language: z
    .string()
    .transform((tag) => tag.toLowerCase().replace(/[-_].*/, ""))
    .pipe(z.enum(["en", "zh"]))
    .default("en"),
});

export type Settings = z.output<typeof settingsSchema>;
