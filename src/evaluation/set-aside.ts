// The two ways in which an occurrence does not count: it lies in an exception, or the test has a veto.

import { setAside as said } from "../messages/findings/set-aside.ts";
import type { Message } from "../model/message.ts";
import type { Stretch } from "../text/pattern.ts";
import { inOrder } from "../text/phrases/pairing.ts";
import { bestSoFar, countWhile } from "../text/phrases/sorted.ts";
import { excerpt } from "../text/printable.ts";
import type { Program } from "./scope.ts";
import { type Search, stretchesCovered } from "./search.ts";
import type { SearchableText } from "./searchable-text.ts";

/**
 * Why one matched part of an occurrence does not count, as a clause such as "“no” denies it". `parts` are all
 * the parts of that occurrence; a plain term has one. Offsets are in the text as written.
 */
export type Veto = (
  text: SearchableText,
  part: Stretch,
  parts: Stretch[],
  program: Program,
) => Message | undefined;

/** An occurrence that does not count. */
export interface SetAside extends Stretch {
  reason: Message;
}

/** The exceptions found in one text by their starts, each with the one that reaches furthest up to there. */
interface Covered {
  starts: number[];
  furthest: Stretch[];
}

/** Tells which stretches of one text lie in exceptions. Each list of exceptions is looked for once. */
export class Exceptions {
  readonly #covered = new Map<Search, Covered>();

  constructor(
    readonly text: SearchableText,
    readonly program: Program,
  ) {}

  /** The exception that the stretch lies in. */
  around({ start, end }: Stretch, searches: Search[]): Stretch | undefined {
    for (const search of searches) {
      const { starts, furthest } = this.#coveredBy(search);
      const exception = furthest[countWhile(starts, (at) => at <= start) - 1];
      if (exception && exception.end >= end) return exception;
    }
    return undefined;
  }

  reasonFor({ start, end }: Stretch): Message {
    return said.inException({ exception: excerpt(this.text.text.slice(start, end), 60) });
  }

  #coveredBy(search: Search): Covered {
    let covered = this.#covered.get(search);
    if (!covered) {
      const found = stretchesCovered(this.text, search, this.program).toSorted(inOrder);
      covered = { starts: found.map(({ start }) => start), furthest: bestSoFar(found, ({ end }) => end) };
      this.#covered.set(search, covered);
    }
    return covered;
  }
}
