import type { Row } from "../../model/row.ts";
import { fold } from "../../text/fold.ts";
import { sum } from "../statistics.ts";

type Texts = Pick<Row, "query" | "answer">;

/** Words are counted in a table of fixed size, so that memory does not grow with the run. */
const SLOTS = 2 ** 18;
/** A long row is not more alike for being long: only its most telling words count. */
const TELLING_WORDS = 12;
/** Two Chinese characters at each place, or the first letters of a word. */
const WORD = /(?=(\p{sc=Han}{2}))|(\d)[\d.,]*|((?:(?!\p{sc=Han})\p{L}){1,6})(?:(?!\p{sc=Han})\p{L})*/gu;

/** Scores a row by the words that it shares with the rows that failed a rule. Count every row, then score. */
export class Resemblance {
  readonly #inFailed = new Uint32Array(SLOTS);
  readonly #inOthers = new Uint32Array(SLOTS);
  #failed = 0;
  #others = 0;

  count(row: Texts, failed: boolean): void {
    const counts = failed ? this.#inFailed : this.#inOthers;
    for (const slot of slotsOf(row)) counts[slot] = (counts[slot] ?? 0) + 1;
    if (failed) this.#failed++;
    else this.#others++;
  }

  score(row: Texts): number {
    if (this.#failed === 0) return 0;
    const weights = [...slotsOf(row)].map((slot) => this.#weightOf(slot)).filter((weight) => weight > 0);
    return sum(weights.sort((a, b) => b - a).slice(0, TELLING_WORDS));
  }

  /** How much commoner a word is among the failures, and less for a word that few of them have. */
  #weightOf(slot: number): number {
    const share = (this.#inFailed[slot] ?? 0) / this.#failed;
    return (
      share && Math.sqrt(share) * Math.log(share / (((this.#inOthers[slot] ?? 0) + 1) / (this.#others + 1)))
    );
  }
}

function slotsOf({ query, answer }: Texts): Set<number> {
  const slots = new Set<number>();
  for (const [side, text] of [query, answer].entries()) {
    for (const [, pair, digit, start] of fold(text).matchAll(WORD)) {
      const word = digit ? "0" : (pair ?? start ?? "");
      let slot = side + 1;
      for (let at = 0; at < word.length; at++) slot = Math.imul(slot ^ word.charCodeAt(at), 0x9e3779b1);
      slots.add(slot >>> 14);
    }
  }
  return slots;
}
