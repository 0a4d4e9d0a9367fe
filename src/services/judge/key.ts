import { createHash } from "node:crypto";
import { canonicalJson } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import { type Item, PROMPT_VERSION, type Topic } from "./prompt.ts";
import type { JudgeSettings } from "./settings.ts";

/**
 * Makes an item's key in the cache. A key covers all that could change
 * its answer, apart from the items asked with it, so editing one rule leaves the others' answers valid.
 */
export function keyMaker(settings: JudgeSettings, language: Language): (item: Item, model: string) => string {
  const run = [
    PROMPT_VERSION,
    settings.base_url.replace(/\/+$/, ""),
    canonicalJson(settings.extra_body),
    language,
  ];
  const topics = new WeakMap<Topic, string>();
  return ({ topic, text }, model) => {
    const shared = topics.get(topic) ?? digest([run, topic.view.row, topic.heading]);
    topics.set(topic, shared);
    return digest([shared, model, text]);
  };
}

function digest(content: unknown): string {
  return createHash("sha256").update(JSON.stringify(content)).digest("base64url");
}
