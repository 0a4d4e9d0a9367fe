import { isPunctuation, STOP, stemOf } from "../../text/whole-words.ts";
import { addTo, dot, rowFeatures, type SparseVector, type Weigh } from "../row-features.ts";
import type { TextIndex } from "../text-index.ts";
import { type Example, fitLogistic, highestOf, sigmoid } from "./regression.ts";

/** What is known of whether some terms should be found in each row. Rows go by their places in the index. */
export interface Knowledge {
  /** The rows on which finding the terms decides the verdict. No other row matters. */
  rows: number[];
  /** 1 where the terms as they stand are found. */
  found: Uint8Array;
  /** Where a label says whether they should be. */
  wanted: Map<number, boolean>;
}

export interface Beliefs {
  /** For each row, how likely it is that the terms should be found in it. */
  chances: Float32Array;
  /** The tokens of the row's passage that speaks most for that. */
  bestPassage(row: number): string[];
  /** Up to 1, for two rows whose best passages have the same words. */
  likeness(first: number, second: number): number;
}

/** Sentences are joined into passages of at least so many tokens. */
const PASSAGE = 30;
/** Rows without a label are taken to be as the rule has them: at most so many, together worth so many labels. */
const GUESSES = { found: { most: 200, worth: 5 }, others: { most: 600, worth: 30 } };

/** A rare word would let the model learn its rows by heart, and a pair says less than its two words. */
const weigh: Weigh = (rarity, texts, name) =>
  texts <= Math.min(3, Math.exp(rarity - 1) / 50)
    ? 0
    : Math.min(rarity, 5.5) * (name.includes(" ") ? 0.6 : 1);

/**
 * Logistic regression on the words of a row's passages. A row is as likely as its likeliest passage, since one
 * sentence of a long answer is enough to break a rule. It ranks rows and words, and decides no verdict.
 */
export class Learner {
  readonly #index: TextIndex;
  /** For each row, where each of its passages ends among its tokens, and the passages' vectors. */
  readonly #ends: number[][] = [];
  readonly #vectors: SparseVector[][];
  readonly #width: number;

  /** `dense` holds a further vector of length 1 for each row, such as its embedding. */
  constructor(index: TextIndex, dense?: readonly Float32Array[]) {
    this.#index = index;
    const { names, vectors } = rowFeatures(this.#featuresOfPassages(), weigh);
    const denseIds = Array.from(dense?.[0] ?? [], (_, at) => names.length + at);
    this.#width = names.length + denseIds.length;
    let next = 0;
    this.#vectors = this.#ends.map((ends, row) =>
      ends.map(() => {
        const [words, more] = [vectors[next++] as SparseVector, dense?.[row]];
        if (!more) return words;
        return {
          ids: Int32Array.of(...words.ids, ...denseIds),
          weights: Float32Array.of(...words.weights, ...more),
        };
      }),
    );
  }

  *#featuresOfPassages(): Generator<string[]> {
    const stems = new Map(this.#index.vocabulary.map((token) => [token, stemOf(token)]));
    for (let row = 0; row < this.#index.size; row++) {
      const tokens = this.#index.tokensIn(row).map((token) => stems.get(token) as string);
      const ends = passageEnds(tokens);
      this.#ends.push(ends);
      for (const [at, end] of ends.entries()) yield featuresOf(tokens.slice(ends[at - 1] ?? 0, end));
    }
  }

  learn(knowledge: Knowledge): Beliefs {
    const { weights, bias } = fitLogistic(this.#examples(knowledge), this.#width);
    const best = (row: number) => highestOf(this.#vectors[row] ?? [], weights);
    const chances = new Float32Array(this.#index.size);
    for (const row of knowledge.rows) chances[row] = sigmoid(best(row).score + bias);

    const bestVectors: SparseVector[] = [];
    const vectorOf = (row: number): SparseVector => {
      bestVectors[row] ??= this.#vectors[row]?.[best(row).at] as SparseVector;
      return bestVectors[row];
    };
    const scratch = new Float32Array(this.#width);
    return {
      chances,
      bestPassage: (row) => {
        const [ends = [], { at }] = [this.#ends[row], best(row)];
        return this.#index.tokensIn(row).slice(ends[at - 1] ?? 0, ends[at]);
      },
      likeness(first, second) {
        addTo(scratch, vectorOf(first), 1);
        const likeness = dot(vectorOf(second), scratch) / (dot(vectorOf(first), scratch) || 1);
        for (const id of vectorOf(first).ids) scratch[id] = 0;
        return likeness;
      },
    };
  }

  #examples({ rows, found, wanted }: Knowledge): Example[] {
    const example = (row: number, target: number, weight: number): Example => ({
      vectors: this.#vectors[row] ?? [],
      target,
      weight,
    });
    const guessed = (isFound: number, target: number, { most, worth }: typeof GUESSES.found): Example[] => {
      const some = spread(
        rows.filter((row) => found[row] === isFound && !wanted.has(row)),
        most,
      );
      return some.map((row) => example(row, target, Math.min(1, worth / some.length)));
    };
    const labelled = [...wanted].sort(([a], [b]) => a - b);
    const onFound = labelled.filter(([row]) => found[row]);
    const precision = (onFound.filter(([, isWanted]) => isWanted).length + 1) / (onFound.length + 1.2);
    return [
      ...labelled.map(([row, isWanted]) => example(row, Number(isWanted), 1)),
      ...guessed(1, precision, GUESSES.found),
      ...guessed(0, 0, GUESSES.others),
    ];
  }
}

function passageEnds(tokens: string[]): number[] {
  const ends: number[] = [];
  for (const [at, token] of tokens.entries()) {
    const [length, left] = [at + 1 - (ends.at(-1) ?? 0), tokens.length - at - 1];
    if (token === STOP && (left === 0 || Math.min(length, 2 * left) >= PASSAGE)) ends.push(at + 1);
  }
  return ends;
}

/** Each stem, and each pair of neighbours. */
function featuresOf(stems: string[]): string[] {
  const features: string[] = [];
  let previous = "";
  for (const stem of stems) {
    if (isPunctuation(stem)) previous = "";
    else if (stem !== "-") {
      features.push(stem);
      if (previous) features.push(`${previous} ${stem}`);
      previous = stem;
    }
  }
  return features;
}

/** At most so many, evenly spaced. */
function spread(rows: number[], most: number): number[] {
  if (rows.length <= most) return rows;
  return Array.from({ length: most }, (_, at) => rows[Math.floor((at * rows.length) / most)] as number);
}
