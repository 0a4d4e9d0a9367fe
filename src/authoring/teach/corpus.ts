import type { SplitTurn } from "../../model/split-turn.ts";
import type { Embed } from "../../services/embeddings/embed.ts";
import { TextIndex } from "../text-index.ts";
import { Learner } from "./learner.ts";
import { Phrases } from "./phrases.ts";
import { type Searched, textIn } from "./searched-text.ts";
import type { TaughtRule } from "./taught-rule.ts";
import { termListsOf } from "./term-lists.ts";

export interface IndexedTexts {
  index: TextIndex;
  learner: Learner;
  /** As `mentions` finds them, and as `contains` does. */
  phrases: { whole: Phrases; inside: Phrases };
}

/** The rows that a rule is taught on. Each of their texts is indexed once, whatever rule asks for it. */
export class Corpus {
  readonly turns: readonly SplitTurn[];
  readonly #embeddings = new Map<string, Float32Array[] | undefined>();
  readonly #indexed = new Map<string, IndexedTexts>();

  constructor(turns: readonly SplitTurn[]) {
    this.turns = turns;
  }

  /** Gets the embeddings of the texts that a rule searches. A text that was indexed before this has none. */
  async embedFor({ declaration, rules }: TaughtRule, embed: Embed | undefined): Promise<void> {
    if (!embed) return;
    for (const { searched } of termListsOf(declaration, rules, "forbid")) {
      if (this.#embeddings.has(keyOf(searched))) continue;
      this.#embeddings.set(keyOf(searched), await embed(this.turns.map((turn) => textIn(turn, searched))));
    }
  }

  textsOf(searched: Searched): IndexedTexts {
    const key = keyOf(searched);
    const known = this.#indexed.get(key);
    if (known) return known;
    const texts = this.turns.map((turn) => textIn(turn, searched));
    const index = new TextIndex(texts);
    const phrases = { whole: new Phrases(index, false), inside: new Phrases(index, true) };
    const indexed = { index, phrases, learner: new Learner(index, this.#embeddings.get(key)) };
    this.#indexed.set(key, indexed);
    return indexed;
  }

  turnsAt(rows: Iterable<number>): SplitTurn[] {
    return Array.from(rows, (row) => this.turns[row] as SplitTurn);
  }
}

function keyOf({ noun, turns, column }: Searched): string {
  return JSON.stringify([noun, turns, column]);
}
