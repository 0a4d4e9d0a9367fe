/**
 * Numbers texts from 0 in the order first met. It keeps a 64-bit hash of each in place of the text,
 * about 25 MB for a million where a Map takes over 100.
 */
export class Numbering {
  size = 0;
  /** Three words a slot: the two halves of the hash, and the number plus one. */
  #slots = new Uint32Array(3 * 1024);

  numberOf(text: string): number {
    let high = 0x9e3779b9;
    let low = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      high = Math.imul(high ^ code, 0x85ebca6b);
      high ^= high >>> 13;
      low = Math.imul(low ^ code, 0xc2b2ae35);
      low ^= low >>> 16;
    }
    const slot = this.#find(high >>> 0, low >>> 0);
    const known = this.#slots[slot + 2];
    if (known) return known - 1;
    this.#fill(slot, high, low, ++this.size);
    if (this.size * 4 > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  #find(high: number, low: number): number {
    const slots = this.#slots;
    let slot = 3 * (low & (slots.length / 3 - 1));
    while (slots[slot + 2] && (slots[slot] !== high || slots[slot + 1] !== low))
      slot = (slot + 3) % slots.length;
    return slot;
  }

  #fill(slot: number, high: number, low: number, number: number): void {
    this.#slots[slot] = high;
    this.#slots[slot + 1] = low;
    this.#slots[slot + 2] = number;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Uint32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += 3) {
      const [high, low, number] = [old[slot] ?? 0, old[slot + 1] ?? 0, old[slot + 2]];
      if (number) this.#fill(this.#find(high, low), high, low, number);
    }
  }
}
