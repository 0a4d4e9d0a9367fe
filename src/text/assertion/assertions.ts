// Whether a text asserts what it mentions, by the method of NegEx (Chapman et al., 2001) and ConText
// (Harkema et al., 2009): a cue opens a scope, which runs to the end of its clause or to a word that ends it.

import { removeMarkup } from "../normalized-text.ts";
import type { Stretch } from "../pattern.ts";
import { countWhile } from "../phrases/sorted.ts";
import { findSentences } from "../pieces/sentences.ts";
import { lastAtOrBefore, Rewriter } from "../rewriter.ts";
import { markBackward } from "./backward.ts";
import { markForward } from "./forward.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Governor, sentenceOf } from "./sentence.ts";
import { tokensOf } from "./tokens.ts";

/** A token that lies in some scope. `at` and `end` are offsets in the text as written. */
interface Governed {
  at: number;
  end: number;
  governors: Governor[];
}

/** A sentence of the text. `at` and `end` are offsets in the text as written. */
interface Placed {
  at: number;
  end: number;
  /** Where it lies once the markup is gone. */
  seen: Stretch;
  /** For an item of a list, the sentence that the list follows. */
  heading: Placed | undefined;
  scopes?: { governed: Governed[]; overList: Governor[] };
}

const LIST_ITEM = /^(?:[-*•·+]|\(?\d{1,2}[.)、）]|[①-⑳])/;

/** The scopes of the cues in one text. A sentence is read only once something in it is asked about. */
export class Assertions {
  readonly #sentences: Placed[] = [];
  readonly #rewriter: Rewriter;
  readonly #lexicon: Lexicon;

  constructor(text: string, lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.#rewriter = new Rewriter(text, true);
    removeMarkup(this.#rewriter);
    let heading: Placed | undefined;
    for (const seen of findSentences(this.#rewriter.text)) {
      const isItem = LIST_ITEM.test(this.#rewriter.text.slice(seen.start, seen.end));
      const { start, end } = this.#rewriter.origin(seen.start, seen.end);
      const sentence: Placed = { at: start, end, seen, heading: isItem ? heading : undefined };
      this.#sentences.push(sentence);
      if (!isItem) heading = sentence;
    }
  }

  /**
   * The cue that denies, supposes or asks a stretch, or nothing where it is affirmed. A cue that starts in one
   * of `own` is a part of what was looked for, and does not count. All offsets are in the text as written.
   */
  cueAgainst(stretch: Stretch, own: Stretch[] = [stretch]): Governor | undefined {
    const governed = this.#governedAround(stretch);
    if (governed.length === 0) return undefined;
    // A sign such as the $ of $50 is no token, so the last character is tried as well as the first.
    return [stretch.start, stretch.end - 1]
      .flatMap((offset) => {
        const token = lastAtOrBefore(offset, governed);
        return token && token.end > stretch.start ? token.governors.toReversed() : [];
      })
      .map(({ stance, start, end }) => ({ stance, ...this.#rewriter.origin(start, end) }))
      .find((cue) => !own.some(({ start, end }) => start <= cue.start && cue.start < end));
  }

  /** The governed tokens of the sentences that a stretch reaches into. */
  #governedAround({ start, end }: Stretch): Governed[] {
    const first = countWhile(this.#sentences, (sentence) => sentence.end <= start);
    const reached = this.#sentences.slice(
      first,
      countWhile(this.#sentences, ({ at }) => at < end),
    );
    const lists = reached.map((sentence) => this.#scopesOf(sentence).governed);
    return lists.length === 1 ? (lists[0] as Governed[]) : lists.flat();
  }

  #scopesOf(placed: Placed): NonNullable<Placed["scopes"]> {
    if (placed.scopes) return placed.scopes;
    const { seen, heading } = placed;
    const tokens = tokensOf(this.#rewriter.text.slice(seen.start, seen.end), seen.start);
    const sentence = sentenceOf(tokens, this.#lexicon);
    const overList = markForward(sentence, heading ? this.#scopesOf(heading).overList : []);
    markBackward(sentence);
    const governed: Governed[] = [];
    for (const [index, token] of sentence.tokens.entries()) {
      const governors = sentence.governors[index] ?? [];
      if (governors.length === 0) continue;
      const origin = this.#rewriter.origin(token.start, token.end);
      governed.push({ at: origin.start, end: origin.end, governors });
    }
    placed.scopes = { governed, overList };
    return placed.scopes;
  }
}
