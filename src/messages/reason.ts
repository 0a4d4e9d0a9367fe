import type { Language } from "../model/language.ts";
import type { Reasoned, Wording } from "../model/message.ts";
import { sayAll } from "./say.ts";

/** Sentences in the form that is stored: in words for scripts, and as data where any can be translated. */
export function reasoned(messages: Wording[], language: Language): Reasoned {
  const reason = sayAll(messages, language);
  return messages.every((each) => typeof each === "string") ? { reason } : { reason, messages };
}

export function sentencesOf({ reason, messages }: Reasoned): Wording[] {
  return messages ?? (reason === "" ? [] : [reason]);
}

export function reasonIn(stored: Reasoned, language: Language): string {
  return sayAll(sentencesOf(stored), language);
}
