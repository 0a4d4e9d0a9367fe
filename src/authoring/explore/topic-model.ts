import { isContentWord, stemOf, wordsOf } from "../../text/whole-words.ts";
import { addTo, dot, type RowFeatures, rowFeatures, type SparseVector, type Weigh } from "../row-features.ts";
import { communitiesOf, NO_GROUP } from "./communities.ts";
import { byMeaning, byWords, type Likeness, nearestNeighbours } from "./neighbours.ts";

const NEIGHBOURS = 20;
const FEWEST_NEIGHBOURS = 3;

/**
 * Sorts some texts into topics, and then places any other text in one of them. It sorts twice: the first
 * sorting shows which words tell topics apart.
 */
export class TopicModel {
  /** For each text that it was made from: its topic, counted from 0, or `NO_GROUP`. */
  readonly topics: number[];
  readonly count: number;
  readonly #features: RowFeatures;
  readonly #centres: Float32Array[];
  readonly #ids: Map<string, number>;

  constructor(texts: readonly string[], wanted: number, embeddings?: readonly Float32Array[]) {
    const stems = texts.map(stemsOf);
    // In a small log, more neighbours than a topic has texts would link every topic with every other.
    const neighbours = Math.max(
      FEWEST_NEIGHBOURS,
      Math.min(NEIGHBOURS, Math.floor(texts.length / wanted / 2)),
    );
    const groupBy = (likeness: Likeness): number[] =>
      communitiesOf(nearestNeighbours(texts.length, likeness, neighbours), wanted);
    const draft = groupBy(byWords(rowFeatures(stems, byRarity)));
    this.#features = rowFeatures(stems, byConcentration(stems, draft));
    const { names, vectors } = this.#features;
    const words = byWords(this.#features);
    const groups = groupBy(embeddings ? byMeaning(embeddings, words) : words);
    const kept = largest(groups, wanted);
    this.count = kept.length;
    this.topics = groups.map((group) => kept.indexOf(group));
    this.#ids = new Map(names.map((name, id) => [name, id]));
    this.#centres = kept.map((group) =>
      centreOf(
        vectors.filter((_, text) => groups[text] === group),
        names.length,
      ),
    );
  }

  /** How near one of its own texts is to the middle of its topic, from 0 to 1. */
  typicality(text: number): number {
    const centre = this.#centres[this.topics[text] as number];
    return centre ? dot(this.#features.vectors[text] as SparseVector, centre) : 0;
  }

  /** The topic whose middle is nearest, or `NO_GROUP` if the text shares no word with any. */
  place(text: string): number {
    const ids = Int32Array.from(new Set(stemsOf(text).flatMap((stem) => this.#ids.get(stem) ?? [])));
    const vector = { ids, weights: new Float32Array(ids.length).fill(1) };
    const scores = this.#centres.map((centre) => dot(vector, centre));
    const best = Math.max(0, ...scores);
    return best > 0 ? scores.indexOf(best) : NO_GROUP;
  }
}

/** Rarity counts for little: a topic's own words are common in a log, and its rarest words are details. */
const byRarity: Weigh = (rarity, texts) => (texts > 1 ? rarity ** 0.3 : 0);

/** A word weighs more, the likelier it is that two texts which have it are in one group. */
function byConcentration(stems: string[][], groups: number[]): Weigh {
  const textsIn = new Map<string, number>();
  const pairs = new Map<string, number>();
  for (const [text, own] of stems.entries()) {
    for (const stem of new Set(own)) {
      const key = `${groups[text]} ${stem}`;
      const before = textsIn.get(key) ?? 0;
      textsIn.set(key, before + 1);
      pairs.set(stem, (pairs.get(stem) ?? 0) + 2 * before);
    }
  }
  // The constants keep a rare word from seeming concentrated by chance.
  return (_, texts, stem) =>
    texts > 1 ? (((pairs.get(stem) ?? 0) / texts + 0.05) / (texts + 10)) ** 0.2 : 0;
}

function stemsOf(text: string): string[] {
  return wordsOf(text).filter(isContentWord).map(stemOf);
}

function largest(groups: number[], count: number): number[] {
  const sizes = new Map<number, number>();
  for (const group of groups) if (group !== NO_GROUP) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return [...sizes]
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([group]) => group);
}

function centreOf(vectors: SparseVector[], dimensions: number): Float32Array {
  const sum = new Float32Array(dimensions);
  for (const vector of vectors) addTo(sum, vector, 1);
  const length = Math.sqrt(sum.reduce((total, weight) => total + weight * weight, 0)) || 1;
  return sum.map((weight) => weight / length);
}
