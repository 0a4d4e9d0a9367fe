import type { Language } from "../model/language.ts";
import { en } from "./words/en.ts";
import { zh } from "./words/zh.ts";

/** The words that every form of the report shares. The page has more of its own. */
export type Words = typeof en;

export const WORDS: Record<Language, Words> = { en, zh };
