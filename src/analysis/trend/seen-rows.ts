/** The 52-bit hashes of the rows met so far. For a year of rows, a Set would take four times the memory. */
export class SeenRows {
  /** Each holds a hash plus one, or 0 while it is free. */
  readonly #slots: Float64Array;

  /** No more than `most` hashes may be added. */
  constructor(most: number) {
    this.#slots = new Float64Array(Math.ceil(most * 1.5) + 1);
  }

  /** Whether the hash is new. */
  add(hash: number): boolean {
    const slots = this.#slots;
    for (let at = hash % slots.length; ; at = (at + 1) % slots.length) {
      if (slots[at] === hash + 1) return false;
      if (slots[at] !== 0) continue;
      slots[at] = hash + 1;
      return true;
    }
  }
}
