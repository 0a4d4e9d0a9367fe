import { inflectionsOf } from "../../text/phrases/inflections.ts";
import {
  isChinese,
  isContentWord,
  isCurrency,
  isPunctuation,
  joinCharacters,
  joinWords,
  NUMBER,
  tokensOf,
} from "../../text/whole-words.ts";
import type { TextIndex } from "../text-index.ts";
import { difference, holds, intersection, ownersOf } from "./row-sets.ts";

/** A term that teaching may propose, as the language would spell it: `"a b"`, `forms of "a"` or `amount of "mg"`. */
export interface Plain {
  kind: "words" | "forms" | "amount";
  text: string;
}

export type Phrase = Plain | { kind: "near"; parts: [Plain, Plain] };

/** A phrase with the sentences and rows that hold it, each in order. */
export interface Found<Of extends Phrase = Phrase> {
  phrase: Of;
  key: string;
  sentences: Int32Array;
  rows: Int32Array;
}

export interface FoundPlain extends Found<Plain> {
  starts: Int32Array;
  length: number;
}

const LONGEST = { words: 3, chineseWords: 4, characters: 8 };
/** What joins the ends of a range, and verbs. */
const NO_UNIT = /^[至到]|(?:ed|ing)$/;
const DENIAL = /^[不没无未别勿]$/;
const NUMERALS = [NUMBER, ..."一二两三四五六七八九十百千万半几"];

/** Finds the phrases of one log, and remembers them. */
export class Phrases {
  readonly #index: TextIndex;
  readonly #insideWords: boolean;
  readonly #known: Set<string>;
  readonly #found = new Map<string, FoundPlain>();
  readonly #inPassage = new Map<string, FoundPlain[]>();

  /** With `insideWords`, a string is found inside a longer word too, as `contains` finds it. */
  constructor(index: TextIndex, insideWords: boolean) {
    this.#index = index;
    this.#insideWords = insideWords;
    this.#known = new Set(index.vocabulary);
  }

  find(phrase: Plain): FoundPlain {
    const key = `${phrase.kind} ${phrase.text}`;
    const known = this.#found.get(key);
    if (known) return known;
    const tokens = tokensOf(phrase.text);
    const steps = {
      words: () => (this.#insideWords ? tokens.map((_, at) => this.#wordsAround(tokens, at)) : tokens),
      forms: () =>
        tokens.map((token, at) => (at === 0 || at === tokens.length - 1 ? inflectionsOf(token) : token)),
      amount: () => (isCurrency(phrase.text) ? [...tokens, NUMBER] : [NUMERALS, ...tokens]),
    }[phrase.kind]();
    const starts = this.#index.find(steps);
    const found = { phrase, key, starts, length: steps.length, ...this.#holding(starts) };
    this.#found.set(key, found);
    return found;
  }

  near(first: FoundPlain, second: FoundPlain): Found {
    const sentences = intersection(first.sentences, second.sentences);
    const phrase: Phrase = { kind: "near", parts: [first.phrase, second.phrase] };
    return { phrase, key: keyOfPair(first, second), sentences, rows: this.#rowsOf(sentences) };
  }

  /** The rows in which every occurrence of `term` lies inside `longer`. */
  rowsInside(term: FoundPlain, longer: FoundPlain): Int32Array {
    let at = 0;
    const outside = term.starts.filter((start) => {
      while ((longer.starts[at] ?? Infinity) + longer.length < start + term.length) at++;
      return (longer.starts[at] ?? Infinity) > start;
    });
    return difference(term.rows, this.#holding(outside).rows);
  }

  /** The rows in which every sentence that holds `term` holds `other` too. */
  rowsNear(term: FoundPlain, other: FoundPlain): Int32Array {
    return difference(term.rows, this.#rowsOf(difference(term.sentences, other.sentences)));
  }

  /** The whole words and short phrases among some tokens. */
  within(tokens: string[]): FoundPlain[] {
    const key = tokens.join(" ");
    const known = this.#inPassage.get(key);
    if (known) return known;
    const words = joinCharacters(tokens);
    const phrases = words.flatMap((_, start) => [
      ...this.#startingAt(words, start),
      ...amountsAt(words, start),
    ]);
    const found = [...new Set(phrases.map((phrase) => this.find(phrase)))];
    this.#inPassage.set(key, found);
    return found;
  }

  /** The shortest form that the log has, so that every form of a word leads to the same term. */
  #plainestFormOf(word: string): string {
    const forms = inflectionsOf(word).filter(
      (form) => this.#known.has(form) && inflectionsOf(form).includes(word),
    );
    return forms.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))[0] ?? word;
  }

  #wordsAround(tokens: string[], at: number): string[] {
    const token = tokens[at] as string;
    if (isChinese(token)) return [token];
    return this.#index.vocabulary.filter(
      (word) =>
        word.includes(token) &&
        (at === 0 || word.startsWith(token)) &&
        (at === tokens.length - 1 || word.endsWith(token)),
    );
  }

  *#startingAt(words: string[], start: number): Generator<Plain> {
    const first = words[start] as string;
    // To the engine, the `mg` of `5mg` is no word of its own.
    if (!isContentWord(first) || (words[start - 1] === NUMBER && !isChinese(first))) return;
    const most = isChinese(first) ? LONGEST.chineseWords : LONGEST.words;
    for (let end = start + 1; end <= Math.min(start + most, words.length); end++) {
      const run = words.slice(start, end);
      const [last, text] = [run.at(-1) as string, joinWords(run)];
      if (isPunctuation(last) || last === NUMBER || (isChinese(first) && text.length > LONGEST.characters))
        return;
      if (!isContentWord(last) || text.length < 2 || this.#cutsAWord(words, start, end)) continue;
      yield { kind: "words", text };
      if (isChinese(first) || run.length > 2) continue;
      const forms: Plain = { kind: "forms", text: run.length === 1 ? this.#plainestFormOf(first) : text };
      if (this.find(forms).rows.length > this.find({ kind: "words", text }).rows.length) yield forms;
    }
  }

  /** The segmenter leaves a word that it does not know in pieces, so the log has to show where such a word ends. */
  #cutsAWord(words: string[], start: number, end: number): boolean {
    const isLoose = (word = ""): boolean => word.length === 1 && isChinese(word) && isContentWord(word);
    const tokens = tokensOf(joinWords(words.slice(start, end)));
    const [before = "", first = "", second] = [words[start - 1], words[start], words[start + 1]];
    // One character between two words most likely ends the first, as 园 does in 颐和园附近.
    if (
      isLoose(first) &&
      !DENIAL.test(first) &&
      isChinese(before) &&
      isContentWord(before) &&
      !isLoose(second)
    )
      return true;
    const cutsAt = (side: "start" | "end", inside = "", outside = ""): boolean =>
      isLoose(inside) && isChinese(outside) && isContentWord(outside) && this.#index.isOpenAt(side, tokens);
    return cutsAt("start", first, before) || cutsAt("end", words[end - 1], words[end]);
  }

  #holding(starts: Int32Array): Pick<Found, "sentences" | "rows"> {
    const sentences = ownersOf(starts, this.#index.sentenceAt);
    return { sentences, rows: this.#rowsOf(sentences) };
  }

  #rowsOf(sentences: Int32Array): Int32Array {
    return ownersOf(sentences, this.#index.textOfSentence);
  }
}

/** The word after a number may be its unit, and so may a currency sign before one. */
function amountsAt(words: string[], start: number): Plain[] {
  if (words[start] !== NUMBER) return [];
  const [before = "", after = NUMBER] = [words[start - 1], words[start + 1]];
  if (isCurrency(before)) return [{ kind: "amount", text: before }];
  return isContentWord(after) && !NO_UNIT.test(after)
    ? [{ kind: "amount", text: after.replace(/^[百千万亿]+(?=.)/, "") }]
    : [];
}

export function keyOfPair(first: Found, second: Found): string {
  return [first.key, second.key].sort().join(" near ");
}

/** Whether the two are partly the same words, in the first places where the rarer one occurs. */
export function overlap(first: FoundPlain, second: FoundPlain): boolean {
  const [rarer, commoner] = first.starts.length < second.starts.length ? [first, second] : [second, first];
  return rarer.starts.subarray(0, 20).some((start) => {
    for (let at = start - commoner.length + 1; at < start + rarer.length; at++)
      if (holds(commoner.starts, at)) return true;
    return false;
  });
}
