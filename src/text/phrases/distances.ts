import type { DecimalSign } from "../../model/decimal-sign.ts";
import type { Stretch } from "../pattern.ts";
import { findSentences } from "../pieces/sentences.ts";
import { CUTTERS } from "../pieces.ts";
import { countWhile } from "./sorted.ts";

/** A comma inside a number, as in 1,200, is no border. The address of a link is matched only to be passed over. */
const BORDER = /\]\([^()\s]*\)|[，;；\r\n]|(?<!\d),|,(?!\d{3}(?!\d))/g;
const HOLDS_JSON = /[{[]\s*"/;

/** How far apart two places in a text are. Each measure reads the text once, when it is first asked for. */
export class Distances {
  readonly #text: string;
  #sentences: Stretch[] | undefined;
  #borders: number[] | undefined;
  #words: Stretch[] | undefined;

  constructor(
    text: string,
    readonly decimalSign: DecimalSign = ".",
  ) {
    this.#text = HOLDS_JSON.test(text) ? text.replaceAll("\\n", " \n") : text;
  }

  /** How many sentences the stretch from `start` to `end` touches. */
  sentencesOver(start: number, end: number): number {
    this.#sentences ??= findSentences(this.#text);
    const sentences = this.#sentences;
    const upTo = (at: number): number =>
      Math.max(
        1,
        countWhile(sentences, (each) => each.start <= at),
      );
    return upTo(end - 1) - upTo(start) + 1;
  }

  /** Whether a comma, a semicolon, a line break or a sentence's end lies between the two places. */
  hasBorder(start: number, end: number): boolean {
    this.#borders ??= Array.from(this.#text.matchAll(BORDER), ({ index }) => index).filter(
      (at) =>
        this.#text[at] !== "]" &&
        (this.decimalSign === "." || !/^\d,\d/.test(this.#text.slice(at - 1, at + 2))),
    );
    const next = this.#borders[countWhile(this.#borders, (at) => at < start)] ?? Infinity;
    return next < end || this.sentencesOver(start - 1, end + 1) > 1;
  }

  /** The whole words between the two places. */
  wordsBetween(start: number, end: number): number {
    this.#words ??= CUTTERS.word?.cut(this.#text, { asWritten: false, decimalSign: this.decimalSign }) ?? [];
    const words = this.#words;
    return Math.max(
      0,
      countWhile(words, (word) => word.end <= end) - countWhile(words, (word) => word.start < start),
    );
  }
}
