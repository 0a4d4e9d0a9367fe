/** A text as weights on the features that it has. Its length is 1, unless it has none. */
export interface SparseVector {
  ids: Int32Array;
  weights: Float32Array;
}

export interface RowFeatures {
  /** The feature that each id stands for. */
  names: string[];
  /** One for each text, in order. */
  vectors: SparseVector[];
}

/** A feature's weight, from its rarity (IDF) and the number of texts that have it. 0 drops it. */
export type Weigh = (rarity: number, texts: number, name: string) => number;

/** A feature that only one text has can liken it to no other. */
const byRarity: Weigh = (rarity, texts) => (texts > 1 ? rarity : 0);

/** Turns each text's features, such as its words, into a vector. A feature counts once in a text. */
export function rowFeatures(texts: Iterable<Iterable<string>>, weigh: Weigh = byRarity): RowFeatures {
  const ids = new Map<string, number>();
  const textsWith: number[] = [];
  const lastSeenIn: number[] = [];
  const found = Array.from(texts, (features, text) => {
    const own: number[] = [];
    for (const feature of features) {
      const id = ids.get(feature) ?? ids.set(feature, ids.size).size - 1;
      if (lastSeenIn[id] === text) continue;
      lastSeenIn[id] = text;
      textsWith[id] = (textsWith[id] ?? 0) + 1;
      own.push(id);
    }
    return Int32Array.from(own);
  });
  const names = [...ids.keys()];
  const rarity = textsWith.map((count, id) =>
    weigh(1 + Math.log(found.length / count), count, names[id] as string),
  );
  const vectors = found.map((all) => {
    const kept = all.filter((id) => rarity[id]);
    const length = Math.sqrt(kept.reduce((total, id) => total + (rarity[id] as number) ** 2, 0));
    return { ids: kept, weights: Float32Array.from(kept, (id) => (rarity[id] as number) / length) };
  });
  return { names, vectors };
}

/** The product of a sparse vector and a dense one that has a place for every feature. */
export function dot({ ids, weights }: SparseVector, dense: Float32Array): number {
  let total = 0;
  for (let at = 0; at < ids.length; at++)
    total += (weights[at] as number) * (dense[ids[at] as number] as number);
  return total;
}

/** Adds a multiple of a sparse vector to a dense one. */
export function addTo(dense: Float32Array, { ids, weights }: SparseVector, times: number): void {
  for (let at = 0; at < ids.length; at++)
    (dense[ids[at] as number] as number) += times * (weights[at] as number);
}
