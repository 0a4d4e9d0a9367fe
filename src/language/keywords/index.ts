import { EDITOR_WORDS } from "../../messages/editor.ts";
import { keywords } from "../../messages/mistakes/keywords.ts";
import type { Language } from "../../model/language.ts";
import type { Message } from "../../model/message.ts";
import { OPERATORS } from "../../operators/index.ts";
import { NOUNS } from "../nouns.ts";
import { CUE_STARTS } from "./cue-words.ts";
import { INNER_WORDS } from "./inner-words.ts";
import { type Keyword, QUERY_OR_QUESTION } from "./keyword.ts";
import { PHRASE_WORDS } from "./phrase-words.ts";
import { STATEMENT_STARTS } from "./statement-starts.ts";
import { VALUE_STARTS, VALUE_WORDS } from "./value-words.ts";

const NOUN_WORDS = Object.entries(NOUNS).flatMap(([noun, { plural, zh, help }]): Keyword[] =>
  [noun, ...(plural ? [plural] : [])].map((en) => ({ en, zh, help })),
);

export const OPERATOR_WORDS: Keyword[] = OPERATORS.flatMap(({ name, negative, zh, help }): Keyword[] => {
  const positive = { en: name, zh: zh.positive, help };
  if (!negative) return [positive];
  const opposite = {
    en: EDITOR_WORDS.en.opposite(name) + help.en,
    zh: EDITOR_WORDS.zh.opposite(zh.positive[0] ?? name) + help.zh,
  };
  return [positive, { en: negative, zh: zh.negative, help: opposite }];
});

const STARTS = [...STATEMENT_STARTS, ...VALUE_STARTS, ...CUE_STARTS];
const INSIDE = [...NOUN_WORDS, ...OPERATOR_WORDS, ...INNER_WORDS, ...VALUE_WORDS, ...PHRASE_WORDS];

export const ALL_KEYWORDS: Keyword[] = [...STARTS, ...INSIDE];

export const AFTER_A_CONDITION: ReadonlySet<string> = new Set(["EOF", ")", "and", "or"]);

const BY_ENGLISH = {
  start: new Map(ALL_KEYWORDS.toReversed().map((keyword) => [keyword.en, keyword])),
  inside: new Map([...STARTS, ...INSIDE.toReversed()].map((keyword) => [keyword.en, keyword])),
};
const BY_CHINESE = { start: byChinese(ALL_KEYWORDS), inside: byChinese(INSIDE) };

/** `words` declares a list at the start of a statement, and is a noun inside one. */
export type Position = "start" | "inside";

export const CHINESE_SPELLINGS: string[] = [...BY_CHINESE.start.keys()];

function byChinese(table: Keyword[]): Map<string, string[]> {
  const meanings = new Map([[QUERY_OR_QUESTION, ["query", "question", "questions"]]]);
  for (const { en, zh } of table) {
    for (const spelling of zh) meanings.set(spelling, [...(meanings.get(spelling) ?? []), en]);
  }
  return meanings;
}

export function keywordNamed(english: string, position: Position): Keyword | undefined {
  return BY_ENGLISH[position].get(english);
}

/** The English keywords that a Chinese spelling can stand for. */
export function meaningsOf(chinese: string, position: Position): string[] {
  return BY_CHINESE[position].get(chinese) ?? [];
}

/** The keyword of the most words that starts at this index. */
export function keywordAt(words: string[], index: number, position: Position): Keyword | undefined {
  for (let length = Math.min(4, words.length - index); length > 0; length--) {
    const keyword = keywordNamed(words.slice(index, index + length).join(" "), position);
    if (keyword && !runsIntoTerm(words[index + length - 1], words[index + length], length)) return keyword;
  }
  return undefined;
}

/** In `is first card.price`, the word `first` begins the term and is no part of the test. */
export function runsIntoTerm(last: string | undefined, next: string | undefined, length: number): boolean {
  return length > 1 && (last === "first" || last === "last") && !AFTER_A_CONDITION.has(next ?? "EOF");
}

/** Words cut into keywords, the longest first. A word that is in no keyword stands alone. */
export function* keywordsIn(
  words: string[],
  position: Position,
): Generator<{ from: number; to: number; keyword?: Keyword }> {
  for (let from = 0; from < words.length; ) {
    const keyword = keywordAt(words, from, from === 0 ? position : "inside");
    const to = from + (keyword?.en.split(" ").length ?? 1);
    yield { from, to, keyword };
    from = to;
  }
}

/** English keywords, such as `earlier call`, as a language spells them. Signs and other words are kept. */
export function spellIn(language: Language, english: string, position: Position = "inside"): string {
  if (language === "en") return english;
  const words = english.split(" ");
  return Array.from(keywordsIn(words, position), ({ from, keyword }) =>
    keyword && /[a-z]/.test(keyword.en) ? keyword.zh[0] : words[from],
  ).join(" ");
}

/** Keywords for a message to quote, in the language in which the message is read. */
export function quotedKeyword(english: string, position: Position = "inside"): Message {
  return keywords.spelt({ en: english, zh: spellIn("zh", english, position) });
}

/** The same for the words that start a statement. */
export function lineName(english: string): Message {
  return quotedKeyword(english, "start");
}
