const PAGE = 2 ** 14;

/** A list that grows by pages. An array of a million numbers leaves three times its size behind as it grows. */
export class NumberList {
  length = 0;
  readonly #pages: Float64Array[] = [];
  #page = new Float64Array(0);

  push(number: number): void {
    if (this.length % PAGE === 0) {
      this.#page = new Float64Array(PAGE);
      this.#pages.push(this.#page);
    }
    this.#page[this.length++ % PAGE] = number;
  }

  /** Zero outside the list. */
  at(index: number): number {
    return this.#pages[Math.floor(index / PAGE)]?.[index % PAGE] ?? 0;
  }
}
