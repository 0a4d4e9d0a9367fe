import type { RowFeatures } from "../row-features.ts";

/** Writes how alike one text is to each of the texts, from 0 to 1, into `scores`, which starts as zeros. */
export type Likeness = (text: number, scores: Float32Array) => void;

/** For each text, the texts that it is linked with and the strength of each link. */
export type Graph = Map<number, number>[];

const WORDS_SHARE = 0.5;

/** Texts are alike by the words that they share. */
export function byWords({ names, vectors }: RowFeatures): Likeness {
  const postings = names.map(() => ({ texts: [] as number[], weights: [] as number[] }));
  for (const [text, { ids, weights }] of vectors.entries()) {
    for (const [at, id] of ids.entries()) {
      postings[id]?.texts.push(text);
      postings[id]?.weights.push(weights[at] as number);
    }
  }
  return (text, scores) => {
    const own = vectors[text];
    for (const [at, id] of own?.ids.entries() ?? []) {
      const { texts, weights } = postings[id] as (typeof postings)[number];
      const weight = own?.weights[at] as number;
      for (let other = 0; other < texts.length; other++)
        (scores[texts[other] as number] as number) += weight * (weights[other] as number);
    }
  };
}

/** Texts are alike by their embeddings, and as much by `words`, which know the log's own terms. */
export function byMeaning(embeddings: readonly Float32Array[], words: Likeness): Likeness {
  return (text, scores) => {
    words(text, scores);
    const own = embeddings[text] as Float32Array;
    for (let other = 0; other < scores.length; other++) {
      const theirs = embeddings[other] as Float32Array;
      let product = 0;
      for (let at = 0; at < own.length; at++) product += (own[at] as number) * (theirs[at] as number);
      scores[other] = WORDS_SHARE * (scores[other] as number) + (1 - WORDS_SHARE) * product;
    }
  };
}

/** Links each text with the `count` that are most like it, and they with it. */
export function nearestNeighbours(size: number, likeness: Likeness, count: number): Graph {
  const graph: Graph = Array.from({ length: size }, () => new Map());
  const scores = new Float32Array(size);
  for (let text = 0; text < size; text++) {
    likeness(text, scores.fill(0));
    scores[text] = 0;
    for (const other of highest(scores, count)) {
      const strength = scores[other] as number;
      graph[text]?.set(other, (graph[text]?.get(other) ?? 0) + strength);
      graph[other]?.set(text, (graph[other]?.get(text) ?? 0) + strength);
    }
  }
  return graph;
}

/** The places of the highest scores above zero, highest first. */
function highest(scores: Float32Array, count: number): number[] {
  const best: number[] = [];
  let least = 0;
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place] as number;
    if (score <= least) continue;
    best.splice(best.findLastIndex((other) => (scores[other] as number) >= score) + 1, 0, place);
    if (best.length > count) best.pop();
    if (best.length === count) least = scores[best.at(-1) as number] as number;
  }
  return best;
}
