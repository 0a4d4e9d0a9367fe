import { fold } from "../text/fold.ts";
import type { Stretch } from "../text/pattern.ts";
import type { Hit, TermIndex } from "./term-index.ts";

/** A character with those that folding may merge into it. */
const CLUSTER = /\r\n|[\s\S][\p{M}\p{Cf}\u1160-\u11ff\uff9e\uff9f]*/gu;
const MAY_SHRINK = /[\r\p{M}\p{Cf}\u1100-\u11ff\u3131-\u318e\uff9e-\uffdc\u{10000}-\u{10ffff}]/u;

/** A text that is folded and scanned at most once, however many rules read it. */
export class NormalizedText {
  #folded: string | undefined;
  #index: TermIndex | undefined;
  #hits: Hit[] = [];
  /** Null where folding moved no character. */
  #origins: Stretch[] | null | undefined;

  constructor(readonly text: string) {}

  get folded(): string {
    this.#folded ??= fold(this.text);
    return this.#folded;
  }

  hits(index: TermIndex): Hit[] {
    if (this.#index !== index) [this.#index, this.#hits] = [index, index.scan(this.folded)];
    return this.#hits;
  }

  /** Where a stretch of the folded text lies in the text as written. */
  original(start: number, end: number): Stretch {
    if (this.#origins === undefined) this.#origins = this.#traceOrigins();
    if (this.#origins === null) return { start, end };
    const { length } = this.text;
    return { start: this.#origins[start]?.start ?? length, end: this.#origins[end - 1]?.end ?? length };
  }

  #traceOrigins(): Stretch[] | null {
    if (this.folded.length === this.text.length && !MAY_SHRINK.test(this.text)) return null;
    const origins: Stretch[] = [];
    const lengths = new Map<string, number>();
    for (const { 0: cluster, index: start } of this.text.matchAll(CLUSTER)) {
      const length = lengths.get(cluster) ?? fold(cluster).length;
      lengths.set(cluster, length);
      const origin = { start, end: start + cluster.length };
      for (let unit = 0; unit < length; unit++) origins.push(origin);
    }
    return origins;
  }
}
