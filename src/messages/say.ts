import type { Language } from "../model/language.ts";
import type { Message, MessageValue, Wording } from "../model/message.ts";
import { TOPICS } from "./catalogue.ts";
import { ENTRIES } from "./topic.ts";

const CATALOGUE = new Map(TOPICS.flatMap((topic) => topic[ENTRIES]));

/** Puts a message into words. Plain text is given back as it is. */
export function say(wording: Wording, language: Language): string {
  if (typeof wording === "string") return wording;
  const entry = CATALOGUE.get(wording.messageId)?.[language] ?? wording.messageId;
  if (typeof entry === "string") return entry;
  const worded = (value: MessageValue): MessageValue =>
    typeof value === "object" && value !== null ? say(value, language) : value;
  const data: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(wording.data ?? {})) {
    data[key] = Array.isArray(value) ? value.map(worded) : worded(value as MessageValue);
  }
  return entry(data as never);
}

/** Several sentences as one paragraph. */
export function sayAll(sentences: readonly Wording[], language: Language): string {
  return sentences.map((sentence) => say(sentence, language)).join(language === "zh" ? "" : " ");
}

/** For a reader whose language is not known. */
export function sayInBoth(message: Message): string {
  return `${say(message, "en")}\n${say(message, "zh")}`;
}

export function sameWording(a: Wording, b: Wording): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Whether this is the message that the entry makes. */
export function isMessage(wording: Wording, entry: Pick<Message, "messageId">): wording is Message {
  return typeof wording !== "string" && wording.messageId === entry.messageId;
}
