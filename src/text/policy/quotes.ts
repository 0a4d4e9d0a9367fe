import { distance } from "fastest-levenshtein";
import { isMentionedAt } from "../mentions.ts";
import { normalize } from "../normalized-text.ts";
import { lastAtOrBefore } from "../rewriter.ts";
import { type PolicySentence, policySentences } from "./sentences.ts";

const CHINESE = /[\u3001-\u30ff\u3400-\u9fff]/;
/** How much of two sentences is compared to find the nearest. */
const COMPARED = 400;

/** A policy in which quotes are looked for as its reader sees it: bullets, emphasis and line breaks aside. */
export class QuotablePolicy {
  readonly sentences: PolicySentence[];
  readonly #text: string;
  /** Where each sentence lies in `#text`. */
  readonly #places: { at: number; end: number; index: number }[] = [];

  constructor(policy: string) {
    this.sentences = policySentences(policy);
    const parts: string[] = [];
    let end = 0;
    for (const [index, { text }] of this.sentences.entries()) {
      const seen = normalize(text).trim();
      const gap = index === 0 || CHINESE.test(`${parts.at(-1)?.at(-1)}${seen[0]}`) ? "" : " ";
      this.#places.push({ at: end + gap.length, end: end + gap.length + seen.length, index });
      end += gap.length + seen.length;
      parts.push(gap + seen);
    }
    this.#text = parts.join("");
  }

  /** For each place of a quote, the sentences that it touches. Where it is whole sentences, only those places. */
  find(quote: string): PolicySentence[][] {
    const same = this.sentences.filter(({ text }) => text === quote);
    if (same.length > 0) return same.map((sentence) => [sentence]);
    const sought = new QuotablePolicy(quote).#text;
    const found: { isWhole: boolean; sentences: PolicySentence[] }[] = [];
    for (
      let at = sought ? this.#text.indexOf(sought) : -1;
      at !== -1;
      at = this.#text.indexOf(sought, at + sought.length)
    ) {
      const end = at + sought.length;
      const [first, last] = [at, end - 1].map((offset) => lastAtOrBefore(offset, this.#places));
      // "5 days" is not in "15 days".
      if (!first || !last || !isMentionedAt(this.#text, at, end)) continue;
      found.push({
        isWhole: first.at === at && last.end === end,
        sentences: this.sentences.slice(first.index, last.index + 1),
      });
    }
    const whole = found.filter(({ isWhole }) => isWhole);
    return (whole.length > 0 ? whole : found).map(({ sentences }) => sentences);
  }

  /** The sentence that an edit most likely made of a quote, if one holds two thirds of it. */
  nearest(quote: string): PolicySentence | undefined {
    const sought = normalize(quote).slice(0, COMPARED);
    let best: { sentence?: PolicySentence; cost: number } = { cost: sought.length / 3 };
    for (const { at, end, index } of this.#places) {
      const text = this.#text.slice(at, Math.min(end, at + COMPARED));
      const surplus = Math.max(0, text.length - sought.length);
      // Some of the surplus counts, or any long sentence would be near a short quote.
      const cost = distance(sought, text) - 0.9 * surplus;
      if (cost < best.cost) best = { sentence: this.sentences[index], cost };
    }
    return best.sentence;
  }
}
