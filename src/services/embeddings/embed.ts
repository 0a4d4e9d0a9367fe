import { resolve } from "node:path";
import { embeddingNotes } from "../../messages/services/embeddings.ts";
import type { Language } from "../../model/language.ts";
import type { Warn } from "../../model/message.ts";
import { cacheKey, openCache } from "../cache/cache.ts";
import { reasonFor } from "../client/advice.ts";
import type { EmbeddingSettings } from "./settings.ts";
import { comparable, decoded, encoded } from "./vectors.ts";

/**
 * Gives each text a vector of length 1, or of zeros if it is blank. Undefined, after a warning, if some text got
 * none: its caller then goes on with words alone.
 */
export type Embed = (texts: readonly string[]) => Promise<Float32Array[] | undefined>;

export interface ModelOptions {
  /** What the cache's path is relative to. */
  folder: string;
  language: Language;
  warn: Warn;
}

/** Small models refuse more than 512 tokens, and a Chinese character is about one. */
const LONGEST_TEXT = 480;

/** Undefined where the settings name no model. */
export function embedderFor(
  settings: EmbeddingSettings | undefined,
  options: ModelOptions,
): Embed | undefined {
  return (
    settings &&
    (async (texts) => {
      const sent = texts.map((text) =>
        [...text.trim().slice(0, 2 * LONGEST_TEXT)].slice(0, LONGEST_TEXT).join(""),
      );
      const vectors = await vectorsOf([...new Set(sent)].filter(Boolean), settings, options);
      return vectors && comparable(sent.map((text) => vectors.get(text)));
    })
  );
}

async function vectorsOf(
  texts: string[],
  settings: EmbeddingSettings,
  { folder, language, warn }: ModelOptions,
): Promise<Map<string, Float32Array> | undefined> {
  const { model, extra_body: fields, texts_per_call: size } = settings;
  const keyOf = (text: string): string => cacheKey(["embedding", model, fields, text]);
  const cache = await openCache<{ vector: string }>(resolve(folder, settings.cache), true, warn);
  const vectors = new Map<string, Float32Array>();
  try {
    for (const text of texts) {
      const kept = cache.get(keyOf(text));
      if (kept) vectors.set(text, decoded(kept.vector));
    }
    const missing = texts.filter((text) => !vectors.has(text));
    if (missing.length === 0) return vectors;

    const { ModelClient } = await import("../client/client.ts");
    const client = new ModelClient(settings, { section: "embeddings", language, warn });
    const calls = Array.from({ length: Math.ceil(missing.length / size) }, async (_, call) => {
      const batch = missing.slice(call * size, (call + 1) * size);
      const outcome = await client.embed(batch);
      if (!("value" in outcome)) return outcome;
      const entries = batch.map((text, at) => {
        const vector = encoded(outcome.value[at] ?? []);
        vectors.set(text, decoded(vector));
        return [keyOf(text), { vector }];
      });
      cache.set(Object.fromEntries(entries));
      return undefined;
    });
    const failure = (await Promise.all(calls).finally(() => client.close())).find(Boolean);
    if (!failure) return vectors;
    // A client that stops has said why.
    warn(embeddingNotes.wordsAlone({ why: client.usage().stopped ? "" : reasonFor(failure, "embeddings") }));
    return undefined;
  } finally {
    cache.close();
  }
}
