import {
  type Evidence,
  type Exception,
  exceptionCandidates,
  stakesOf,
  termCandidates,
} from "./candidates.ts";
import type { Found, FoundPlain, Phrase } from "./phrases.ts";
import { difference, holds } from "./row-sets.ts";

/** A term that the rule has already: a string, a list, a pattern or a phrase. */
export interface WrittenTerm {
  rows: Int32Array;
  /** The strings in it, to which an exception can be attached. */
  strings: FoundPlain[];
  /** A list or a pattern holds more than the labels can speak for, so it is never dropped. */
  canDrop: boolean;
}

/** One change to a list of terms. `term` is a place among the written terms. */
export type Change = ({ kind: "add" | "except"; phrase: Phrase } | { kind: "drop"; term: number }) & {
  /** The rows that it is expected to touch. */
  rows: Int32Array;
  /** The labelled rows that it agrees with, and those that it goes against. */
  supportedBy: number[];
  opposedBy: number[];
};

interface Term extends Omit<WrittenTerm, "canDrop"> {
  /** What it costs a reader to have it in the rule. Negative for one that they wrote. */
  cost: number;
  found?: Found;
}

interface Choice {
  terms: Term[];
  exceptions: Exception[];
}

/**
 * What a term must gain, where a labelled row gains about 1. Long rows share more words by chance, so a term
 * must gain more there, and so must it in a log where there is much to gain.
 */
const TERM_COST = { least: 0.6, most: 1.2, tokensForOne: 80, shareOfGains: 0.002 };
const [NEAR_COST, EXCEPTION_COST] = [1.15, 1.6];
const MOST_STEPS = 40;

/**
 * The terms and exceptions that gain most for their cost, by a greedy search that adds or takes away one at a
 * time. It starts from the rule as it stands, and again without its terms, since a term that is too broad
 * is worth dropping only once narrower ones have taken its place.
 */
export function searchChanges(written: WrittenTerm[], evidence: Evidence): Change[] {
  const search = new Search(written, evidence);
  const starts = [search.own, search.own.filter((_, at) => !written[at]?.canDrop)];
  const [{ terms, exceptions }] = best(
    starts.map((start) => search.climb(start)),
    (choice) => search.worthOf(choice),
  ) as [Choice];

  const labelsOn = (rows: Int32Array, finds: boolean): Pick<Change, "rows" | "supportedBy" | "opposedBy"> => {
    const [wanted = [], unwanted = []] = [evidence.wanted, evidence.unwanted].map((labelled) =>
      [...labelled.keys()].filter((row) => holds(rows, row)),
    );
    return finds
      ? { rows, supportedBy: wanted, opposedBy: unwanted }
      : { rows, supportedBy: unwanted, opposedBy: wanted };
  };
  // `forms of "refund"` takes the place of "refund".
  const isReplaced = ({ rows, strings: [string, another] }: Term): boolean =>
    !another &&
    terms.some(
      ({ found }) =>
        found?.phrase.kind === "forms" &&
        found.phrase.text === string?.phrase.text &&
        difference(rows, found.rows).length === 0,
    );
  const isKept = (term: Term, at: number): boolean =>
    terms.includes(term) && !(written[at]?.canDrop && isReplaced(term));
  const stillFound = search.coverOf({ terms, exceptions });
  const lost = (rows: Int32Array): Int32Array => rows.filter((row) => !stillFound[row]);
  return [
    ...search.own.flatMap((term, at): Change[] =>
      isKept(term, at) ? [] : [{ kind: "drop", term: at, ...labelsOn(lost(term.rows), false) }],
    ),
    ...terms.flatMap((term): Change[] =>
      term.found
        ? [{ kind: "add", phrase: term.found.phrase, ...labelsOn(rowsLeft(term, exceptions), true) }]
        : [],
    ),
    ...exceptions.map(
      ({ found, rows }): Change => ({ kind: "except", phrase: found.phrase, ...labelsOn(lost(rows), false) }),
    ),
  ];
}

class Search {
  readonly own: Term[];
  readonly #offered: Term[];
  readonly #evidence: Evidence;
  readonly #unit: number;
  readonly #exceptions = new Map<FoundPlain, Exception[]>();

  constructor(written: WrittenTerm[], evidence: Evidence) {
    const { gains, phrases } = evidence;
    this.#evidence = evidence;
    const byLength = Math.min(
      TERM_COST.most,
      Math.max(TERM_COST.least, evidence.rowLength / TERM_COST.tokensForOne),
    );
    this.#unit = byLength + TERM_COST.shareOfGains * stakesOf(gains.keys(), gains).won;
    this.own = written.map((term) => ({ ...term, cost: term.canDrop ? -this.#unit : -gains.length - 1e3 }));
    this.#offered = termCandidates(evidence).flatMap((found): Term[] => {
      const { phrase, rows } = found;
      const cost = this.#unit * effortOf(phrase);
      if (stakesOf(rows, gains).won <= cost) return [];
      return [
        {
          rows,
          cost,
          found,
          strings: (phrase.kind === "near" ? phrase.parts : [phrase]).map((part) => phrases.find(part)),
        },
      ];
    });
  }

  climb(start: Term[]): Choice {
    let choice: Choice = { terms: start, exceptions: [] };
    for (let step = 0; step < MOST_STEPS; step++) {
      const [next = choice] = best([choice, ...this.#movesFrom(choice)], (each) => this.worthOf(each));
      if (next === choice) break;
      choice = next;
    }
    return choice;
  }

  worthOf(choice: Choice): number {
    // A list that has terms cannot be left with none.
    if (choice.terms.length === 0 && this.own.length > 0) return -Infinity;
    const { gains } = this.#evidence;
    const counts = this.coverOf(choice);
    let worth = 0;
    for (let row = 0; row < counts.length; row++) if (counts[row]) worth += gains[row] as number;
    for (const { cost } of choice.terms) worth -= cost;
    for (const exception of choice.exceptions) worth -= this.#costOf(exception);
    return worth;
  }

  /** For each row, how many of the terms are found in it. */
  coverOf({ terms, exceptions }: Choice): Uint16Array {
    const counts = new Uint16Array(this.#evidence.gains.length);
    for (const term of terms) for (const row of rowsLeft(term, exceptions)) (counts[row] as number)++;
    return counts;
  }

  *#movesFrom(choice: Choice): Generator<Choice> {
    const { terms, exceptions } = choice;
    const counts = this.coverOf(choice);
    const gainOn = (rows: Int32Array, count: number): number => {
      let total = 0;
      for (const row of rows) if (counts[row] === count) total += this.#evidence.gains[row] as number;
      return total;
    };
    const absent = [...this.own, ...this.#offered].filter((term) => !terms.includes(term));
    for (const term of best(absent, (each) => gainOn(rowsLeft(each, exceptions), 0) - each.cost))
      yield { terms: [...terms, term], exceptions };
    for (const gone of terms) yield { terms: terms.filter((term) => term !== gone), exceptions };
    for (const gone of exceptions) yield { terms, exceptions: exceptions.filter((each) => each !== gone) };
    const unused = terms
      .flatMap(({ strings, found }) => (found?.phrase.kind === "near" ? [] : strings))
      .flatMap((string) => this.#exceptionsTo(string))
      .filter((each) => !exceptions.includes(each));
    for (const exception of best(unused, (each) => -gainOn(each.rows, 1) - this.#costOf(each)))
      yield { terms, exceptions: [...exceptions, exception] };
  }

  #exceptionsTo(string: FoundPlain): Exception[] {
    if (!this.#exceptions.has(string))
      this.#exceptions.set(string, exceptionCandidates(string, this.#evidence));
    return this.#exceptions.get(string) ?? [];
  }

  #costOf({ found }: Exception): number {
    return this.#unit * EXCEPTION_COST * effortOf(found.phrase);
  }
}

/** Of two phrases that do as well, the simpler wins. */
function effortOf(phrase: Phrase): number {
  if (phrase.kind === "near")
    return (NEAR_COST * (effortOf(phrase.parts[0]) + effortOf(phrase.parts[1]))) / 2;
  return (phrase.kind === "forms" ? 1.02 : 1) + phrase.text.length / 500;
}

function rowsLeft({ rows, strings }: Term, exceptions: Exception[]): Int32Array {
  return exceptions.reduce(
    (left, each) => (strings.includes(each.of) ? difference(left, each.rows) : left),
    rows,
  );
}

/** The first of the highest, as a list of one, or of none if there is none. */
function best<Item>(items: Item[], scoreOf: (item: Item) => number): Item[] {
  let top: { item: Item; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!top || score > top.score + 1e-6) top = { item, score };
  }
  return top ? [top.item] : [];
}
