import { addTo, dot, type SparseVector } from "../row-features.ts";

/** Something to learn from. Of its vectors, the one that scores highest stands for it. */
export interface Example {
  vectors: SparseVector[];
  /** From 0 to 1. */
  target: number;
  weight: number;
}

export interface Model {
  weights: Float32Array;
  bias: number;
}

/** How far an example of weight 1 may pull the model: the inverse of its regularisation. */
const TRUST = 10;
const ROUNDS = 8;

/** Logistic regression by dual coordinate ascent, which needs no step size and settles in a few rounds. */
export function fitLogistic(examples: Example[], width: number): Model {
  const weights = new Float32Array(width);
  const states = examples.map((example) => ({
    ...example,
    pull: 0,
    vector: example.vectors[0] as SparseVector,
  }));
  let bias = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const state of shuffled(states, round + 1)) {
      addTo(weights, state.vector, -state.pull);
      bias -= state.pull;
      state.vector = state.vectors[highestOf(state.vectors, weights).at] as SparseVector;
      state.pull = pullFor(state, dot(state.vector, weights) + bias);
      addTo(weights, state.vector, state.pull);
      bias += state.pull;
    }
  }
  return { weights, bias };
}

export function highestOf(vectors: SparseVector[], weights: Float32Array): { at: number; score: number } {
  let highest = { at: 0, score: -Infinity };
  for (const [at, vector] of vectors.entries()) {
    const score = dot(vector, weights);
    if (score > highest.score) highest = { at, score };
  }
  return highest;
}

export function sigmoid(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** The pull that balances the example's remaining error, found by bisection. */
function pullFor({ vector, target, weight }: Example & { vector: SparseVector }, score: number): number {
  const reach = vector.weights.reduce((total, value) => total + value ** 2, 1);
  const most = TRUST * weight;
  let [low, high] = [most * (target - 1), most * target];
  for (let halving = 0; halving < 14; halving++) {
    const pull = (low + high) / 2;
    if (pull > most * (target - sigmoid(score + reach * pull))) high = pull;
    else low = pull;
  }
  return low;
}

/** In an order that depends only on the seed. In a fixed order the bias would swing and not settle. */
function shuffled<Item>(items: Item[], seed: number): Item[] {
  const order: Item[] = [];
  let state = seed;
  for (const [at, item] of items.entries()) {
    state = (state * 48_271) % 2_147_483_647;
    const other = state % (at + 1);
    order[at] = order[other] as Item;
    order[other] = item;
  }
  return order;
}
