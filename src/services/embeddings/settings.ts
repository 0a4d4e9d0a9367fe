import * as z from "zod";
import { serverSettings } from "../client/settings.ts";

/** The `embeddings:` section of the settings. */
export const embeddingSettings = serverSettings
  // Vectors of two models cannot be compared.
  .omit({ fallback_model: true, fallback_prices: true })
  .extend({
    texts_per_call: z.int().positive().max(2048).default(32),
    cache: z.string().min(1).default(".rubric/cache"),
  });

export type EmbeddingSettings = z.infer<typeof embeddingSettings>;
