import { canonicalJson } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import { cacheKey } from "../cache/cache.ts";
import type { JudgeSettings } from "./settings.ts";
import type { Subject, Task } from "./tasks.ts";

/**
 * Raising this makes every user pay for every answer again. Do so only if the stored answers are wrong:
 * a new form of the same question, such as numbered evidence, leaves them right.
 */
const QUESTION_VERSION = 1;

/**
 * Makes a task's key in the cache. A key covers all that could change
 * its answer, apart from the tasks asked with it, so editing one rule leaves the others' answers valid.
 */
export function keyMaker(settings: JudgeSettings, language: Language): (task: Task, model: string) => string {
  const run = [
    QUESTION_VERSION,
    settings.base_url.replace(/\/+$/, ""),
    canonicalJson(settings.extra_body),
    language,
  ];
  const subjects = new WeakMap<Subject, string>();
  return ({ subject, text, voter }, model) => {
    const shared = subjects.get(subject) ?? cacheKey([run, subject.view, subject.heading]);
    subjects.set(subject, shared);
    return cacheKey([shared, model, text, ...(voter?.repeat ? [voter.repeat] : [])]);
  };
}
