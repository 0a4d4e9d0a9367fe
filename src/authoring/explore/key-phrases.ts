import { phrasesIn } from "../../text/telling-phrases.ts";
import { isChinese, isContentWord, stemOf, tokensOf, wordsOf } from "../../text/whole-words.ts";
import { TextIndex } from "../text-index.ts";

/** A phrase, and how well it tells some texts from the rest. */
export interface KeyPhrase {
  text: string;
  /** The texts that have it, inside the group and outside. */
  inside: number[];
  outside: number[];
}

const CANDIDATES = 60;
const WORDS_IN_NAME = 4;
const LEAST_SHARE_IN_NAME = 0.15;
const MOST_TERMS = 6;
/** A phrase that adds less is an accident of this log. */
const LEAST_GAIN = 0.04;

/** Finds the phrases, in whole words, that set a group of texts apart from the others. */
export class KeyPhrases {
  readonly #texts: readonly string[];
  readonly #index: TextIndex;
  readonly #holders = new Map<string, number[]>();

  constructor(texts: readonly string[]) {
    this.#texts = texts;
    this.#index = new TextIndex(texts);
  }

  /** Best first. */
  of(group: readonly number[]): KeyPhrase[] {
    const counts = new Map<string, number>();
    for (const text of group)
      for (const phrase of phrasesIn(this.#texts[text] as string))
        counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
    const members = new Set(group);
    const score = ({ text, inside, outside }: KeyPhrase): number =>
      (inside.length ** 2 / (inside.length + outside.length + 1)) * (1 + 0.1 * tokensOf(text).length);
    return [...counts]
      .filter(([, count]) => count > 1 || group.length < 4)
      .sort(([, a], [, b]) => b - a)
      .slice(0, CANDIDATES)
      .filter(([text]) => this.#isWhole(text))
      .map(([text]) => {
        const holders = this.#holdersOf(text);
        const inside = holders.filter((holder) => members.has(holder));
        return { text, inside, outside: holders.filter((holder) => !members.has(holder)) };
      })
      .sort((a, b) => score(b) - score(a));
  }

  #holdersOf(phrase: string): number[] {
    const { sentenceAt, textOfSentence } = this.#index;
    const textAt = (place: number): number => textOfSentence[sentenceAt[place] as number] as number;
    const holders = this.#holders.get(phrase) ?? [
      ...new Set(Array.from(this.#index.find(tokensOf(phrase)), textAt)),
    ];
    this.#holders.set(phrase, holders);
    return holders;
  }

  /** The segmenter leaves a rare word in pieces, such as 布洛 of 布洛芬. */
  #isWhole(phrase: string): boolean {
    const words = wordsOf(phrase);
    const isPiece = (side: "start" | "end", word = ""): boolean =>
      isChinese(word) && word.length === 1 && this.#index.isOpenAt(side, tokensOf(phrase));
    return !isPiece("start", words[0]) && !isPiece("end", words.at(-1));
  }
}

/** The best few phrases that are common in a group of `size` texts, and repeat no word of one another. */
export function namingPhrases(phrases: KeyPhrase[], size: number): string[] {
  const chosen: KeyPhrase[] = [];
  const used = new Set<string>();
  let words = 0;
  for (const phrase of phrases) {
    const stems = tokensOf(phrase.text).filter(isContentWord).map(stemOf);
    const isMinor = phrase.inside.length < LEAST_SHARE_IN_NAME * size;
    const isEverywhere = phrase.outside.length > 5 * phrase.inside.length && chosen.length === 0;
    if (isMinor || isEverywhere || stems.some((stem) => used.has(stem))) continue;
    chosen.push(phrase);
    for (const stem of stems) used.add(stem);
    words += wordsOf(phrase.text).length;
    if (words >= WORDS_IN_NAME || chosen.length === 3) break;
  }
  return chosen.map(({ text }) => text);
}

/** Phrases of which any one picks out a group of `size` texts. Each is added while it raises the F-score. */
export function coveringPhrases(phrases: KeyPhrase[], size: number): string[] {
  const chosen: KeyPhrase[] = [];
  const scoreWith = (...added: KeyPhrase[]): number => {
    const found = (side: "inside" | "outside"): number =>
      new Set([...chosen, ...added].flatMap((phrase) => phrase[side])).size;
    return (2 * found("inside")) / (size + found("inside") + found("outside"));
  };
  while (chosen.length < MOST_TERMS) {
    const scores = phrases.map((phrase) => scoreWith(phrase));
    const best = Math.max(...scores);
    if (best <= scoreWith() + LEAST_GAIN) break;
    chosen.push(phrases[scores.indexOf(best)] as KeyPhrase);
  }
  return chosen.map(({ text }) => text);
}
