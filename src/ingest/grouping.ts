import { NumberList } from "./number-list.ts";
import { Numbering } from "./numbering.ts";

const NO_GROUP = -1;

/** Sorts a long run of items into groups by key, in about 12 bytes an item. Items are numbered from 0. */
export class Grouping {
  readonly #keys = new Numbering();
  readonly #groups = new NumberList();

  get items(): number {
    return this.#groups.length;
  }

  get size(): number {
    return this.#keys.size;
  }

  /** Adds the next item. Null puts it in no group. */
  add(key: string | null): void {
    this.#groups.push(key === null ? NO_GROUP : this.#keys.numberOf(key));
  }

  /** The items of each group, in the order that the groups first appeared. It is a counting sort. */
  *groups(): Generator<Uint32Array> {
    const ends = new Uint32Array(this.size + 1);
    const eachItem = (visit: (item: number, group: number) => void): void => {
      for (let item = 0; item < this.items; item++) {
        const group = this.#groups.at(item);
        if (group !== NO_GROUP) visit(item, group);
      }
    };
    eachItem((_, group) => {
      ends[group + 1] = (ends[group + 1] ?? 0) + 1;
    });
    for (let group = 1; group <= this.size; group++)
      ends[group] = (ends[group] ?? 0) + (ends[group - 1] ?? 0);
    // Each entry is now where its group starts. Placing the items moves it to where the group ends.
    const sorted = new Uint32Array(ends[this.size] ?? 0);
    eachItem((item, group) => {
      const place = ends[group] ?? 0;
      sorted[place] = item;
      ends[group] = place + 1;
    });
    for (let group = 0; group < this.size; group++) yield sorted.subarray(ends[group - 1] ?? 0, ends[group]);
  }
}
