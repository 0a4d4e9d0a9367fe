import { hash32 } from "../text/hash32.ts";

/** Keeps all of a stream's items up to `most`, and past that between half as many and `most`, drawn evenly. */
export class EvenSample<Item> {
  /** How many items were offered. */
  seen = 0;
  readonly #most: number;
  #kept: { rank: number; item: Item }[] = [];
  #highestRank = 2 ** 32;

  constructor(most: number) {
    this.#most = most;
  }

  /** `make` is called only for an item that is kept. */
  offer(make: () => Item): void {
    const rank = hash32(`${this.seen++} of the items`);
    if (rank >= this.#highestRank) return;
    this.#kept.push({ rank, item: make() });
    if (this.#kept.length <= this.#most) return;
    this.#highestRank /= 2;
    this.#kept = this.#kept.filter((each) => each.rank < this.#highestRank);
  }

  get items(): Item[] {
    return this.#kept.map(({ item }) => item);
  }
}
