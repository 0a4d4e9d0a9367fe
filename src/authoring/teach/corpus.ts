import type { SplitTurn } from "../../model/split-turn.ts";
import { TextIndex } from "../text-index.ts";
import { Learner } from "./learner.ts";
import { Phrases } from "./phrases.ts";
import { type Searched, textIn } from "./searched-text.ts";

/** Gives each text a vector of length 1, such as its embedding. */
export type DenseVectors = (texts: string[]) => readonly Float32Array[] | undefined;

export interface IndexedTexts {
  index: TextIndex;
  learner: Learner;
  /** As `mentions` finds them, and as `contains` does. */
  phrases: { whole: Phrases; inside: Phrases };
}

/** The rows that a rule is taught on. Each of their texts is indexed once, whatever rule asks for it. */
export class Corpus {
  readonly turns: readonly SplitTurn[];
  readonly #dense: DenseVectors | undefined;
  readonly #indexed = new Map<string, IndexedTexts>();

  constructor(turns: readonly SplitTurn[], dense?: DenseVectors) {
    this.turns = turns;
    this.#dense = dense;
  }

  textsOf(searched: Searched): IndexedTexts {
    const key = JSON.stringify([searched.noun, searched.turns, searched.column]);
    const known = this.#indexed.get(key);
    if (known) return known;
    const texts = this.turns.map((turn) => textIn(turn, searched));
    const index = new TextIndex(texts);
    const phrases = { whole: new Phrases(index, false), inside: new Phrases(index, true) };
    const indexed = { index, phrases, learner: new Learner(index, this.#dense?.(texts)) };
    this.#indexed.set(key, indexed);
    return indexed;
  }

  turnsAt(rows: Iterable<number>): SplitTurn[] {
    return Array.from(rows, (row) => this.turns[row] as SplitTurn);
  }
}
