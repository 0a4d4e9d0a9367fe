// Whether a text asserts what it mentions, by the method of NegEx (Chapman et al., 2001) and ConText
// (Harkema et al., 2009): a cue opens a scope, which runs to the end of its clause or to a word that ends it.

import { removeMarkup } from "../normalized-text.ts";
import type { Stretch } from "../pattern.ts";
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

const LIST_ITEM = /^(?:[-*•·+]|\(?\d{1,2}[.)、）]|[①-⑳])/;

/** The scopes of all cues in one text. */
export class Assertions {
  readonly #governed: Governed[] = [];
  readonly #rewriter: Rewriter;

  constructor(text: string, lexicon: Lexicon) {
    this.#rewriter = new Rewriter(text, true);
    removeMarkup(this.#rewriter);
    const seen = this.#rewriter.text;
    let overList: Governor[] = [];
    for (const { start, end } of findSentences(seen)) {
      const written = seen.slice(start, end);
      const isItem = LIST_ITEM.test(written);
      const sentence = sentenceOf(tokensOf(written, start), lexicon);
      const announced = markForward(sentence, isItem ? overList : []);
      if (!isItem) overList = announced;
      markBackward(sentence);
      for (const [index, token] of sentence.tokens.entries()) {
        const governors = sentence.governors[index] ?? [];
        if (governors.length === 0) continue;
        const origin = this.#rewriter.origin(token.start, token.end);
        this.#governed.push({ at: origin.start, end: origin.end, governors });
      }
    }
  }

  /**
   * The cue that denies, supposes or asks a stretch, or nothing where it is affirmed. A cue that starts in one
   * of `own` is a part of what was looked for, and does not count. All offsets are in the text as written.
   */
  cueAgainst(stretch: Stretch, own: Stretch[] = [stretch]): Governor | undefined {
    // A sign such as the $ of $50 is no token, so the last character is tried as well as the first.
    return [stretch.start, stretch.end - 1]
      .flatMap((offset) => {
        const token = lastAtOrBefore(offset, this.#governed);
        return token && token.end > stretch.start ? token.governors.toReversed() : [];
      })
      .map(({ stance, start, end }) => ({ stance, ...this.#rewriter.origin(start, end) }))
      .find((cue) => !own.some(({ start, end }) => start <= cue.start && cue.start < end));
  }
}
