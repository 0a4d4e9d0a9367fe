import { isChinese, isPunctuation, STOP, tokensOf } from "../text/whole-words.ts";

/** A side of a phrase is open if more than this share of its occurrences go on with the same character. */
const ALWAYS = 0.75;

/** The tokens of many texts, end to end, with the places of each. It finds a phrase without reading the texts. */
export class TextIndex {
  /** Each distinct token. */
  readonly vocabulary: string[] = [];
  /** For each place: its sentence, counted through all the texts. */
  readonly sentenceAt: Int32Array;
  /** For each sentence: its text. */
  readonly textOfSentence: number[] = [];
  readonly #ids = new Map<string, number>();
  readonly #tokens: Int32Array;
  readonly #starts = [0];
  readonly #places: Int32Array[];

  constructor(texts: readonly string[]) {
    const tokens: number[] = [];
    const counts: number[] = [];
    for (const [at, text] of texts.entries()) {
      for (const token of [...tokensOf(text), STOP]) {
        const id = this.#ids.get(token) ?? this.vocabulary.push(token) - 1;
        if (id === counts.length) this.#ids.set(token, id);
        counts[id] = (counts[id] ?? 0) + 1;
        tokens.push(id);
        if (token === STOP) this.textOfSentence.push(at);
      }
      this.#starts.push(tokens.length);
    }
    this.#tokens = Int32Array.from(tokens);
    this.sentenceAt = new Int32Array(tokens.length);
    this.#places = counts.map((count) => new Int32Array(count));
    counts.fill(0);
    const stop = this.#ids.get(STOP);
    for (let [place, sentence] = [0, 0]; place < tokens.length; place++) {
      const id = tokens[place] as number;
      (this.#places[id] as Int32Array)[(counts[id] as number)++] = place;
      this.sentenceAt[place] = id === stop ? sentence++ : sentence;
    }
  }

  get size(): number {
    return this.#starts.length - 1;
  }

  /** A text's tokens. The last is always `STOP`. */
  tokensIn(text: number): string[] {
    const ids = this.#tokens.subarray(this.#starts[text], this.#starts[text + 1]);
    return Array.from(ids, (id) => this.vocabulary[id] as string);
  }

  /** Where a phrase starts, in order. Each of its steps is a token, or several of which any will do. */
  find(phrase: readonly (string | readonly string[])[]): Int32Array {
    const steps = phrase.map((step) => [step].flat().flatMap((token) => this.#ids.get(token) ?? []));
    const sizes = steps.map((ids) => ids.reduce((total, id) => total + (this.#places[id]?.length ?? 0), 0));
    const rarest = sizes.indexOf(Math.min(...sizes));
    const starts: number[] = [];
    for (const id of steps[rarest] ?? []) {
      for (const place of this.#places[id] ?? []) {
        const start = place - rarest;
        if (steps.every((ids, step) => ids.includes(this.#tokens[start + step] as number)))
          starts.push(start);
      }
    }
    return Int32Array.from(starts).sort();
  }

  /**
   * Whether a Chinese phrase nearly always goes on with one and the same character on this side, as 布洛 does
   * with 芬. It is then a piece of a longer word.
   */
  isOpenAt(side: "start" | "end", phrase: readonly string[]): boolean {
    const starts = this.find(phrase);
    const counts = new Map<string, number>();
    for (const start of starts) {
      const next =
        this.vocabulary[this.#tokens[side === "start" ? start - 1 : start + phrase.length] ?? -1] ?? STOP;
      if (!isPunctuation(next) && isChinese(next)) counts.set(next, (counts.get(next) ?? 0) + 1);
    }
    return [...counts.values()].some((count) => count > ALWAYS * starts.length);
  }
}
