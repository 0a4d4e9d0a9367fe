import { type Found, type FoundPlain, keyOfPair, overlap, type Phrases } from "./phrases.ts";
import { holds } from "./row-sets.ts";

/** A phrase that sets a string aside, with the rows in which it leaves no occurrence of that string. */
export interface Exception {
  found: Found;
  of: FoundPlain;
  rows: Int32Array;
}

/** What the search for an edit goes by. */
export interface Evidence {
  phrases: Phrases;
  /** For each row, what is gained by finding the terms in it. Negative where they should not be found. */
  gains: Float32Array;
  /** The labelled rows in which they should be found, each with the tokens that its label is taken to be about. */
  wanted: Map<number, string[]>;
  /** Those in which they should not, each with all its tokens. */
  unwanted: Map<number, string[]>;
  /** The labelled rows that the owner pointed out. */
  insisted: Set<number>;
  /** How many tokens a row has, on average. */
  rowLength: number;
}

/** Of the phrases of one row, so many of the most promising are tried in pairs. */
const PAIRED = 16;

/** The words of the rows that should be caught, and pairs of them. So each has a labelled row to show for it. */
export function termCandidates(evidence: Evidence): Found[] {
  const { phrases, wanted, gains } = evidence;
  const candidates = new Map<string, Found>();
  const promises = new Map<FoundPlain, number>();
  for (const [row, tokens] of wanted) {
    const own = phrases.within(tokens).filter(({ rows }) => holds(rows, row));
    for (const found of own.filter((each) => !promises.has(each))) {
      const { won, lost } = stakesOf(found.rows, gains);
      promises.set(found, won ** 2 / (won + lost));
      candidates.set(found.key, found);
    }
    const heads = own
      .filter(isShort)
      .sort((a, b) => (promises.get(b) ?? 0) - (promises.get(a) ?? 0))
      .slice(0, PAIRED);
    for (const [at, first] of heads.entries()) {
      for (const second of heads.slice(at + 1)) {
        if (candidates.has(keyOfPair(first, second)) || overlap(first, second)) continue;
        const pair = phrases.near(first, second);
        if (holds(pair.rows, row)) candidates.set(pair.key, pair);
      }
    }
  }
  return [...candidates.values()].filter(({ rows }) => isMoreThanChance(rows, evidence));
}

/** Any rare word of a labelled row would get that row right. It takes a second label, or other likely rows. */
function isMoreThanChance(rows: Int32Array, { wanted, insisted, gains }: Evidence): boolean {
  const labelled = [...wanted.keys()].filter((row) => holds(rows, row));
  if (labelled.length > 1 || labelled.some((row) => insisted.has(row))) return true;
  const { won, lost } = stakesOf(rows, gains);
  return rows.length >= 3 && won - (gains[labelled[0] ?? -1] ?? 0) > lost;
}

/** What could excuse a string in the labelled rows where it should not count: a longer phrase, or a word near it. */
export function exceptionCandidates(string: FoundPlain, { phrases, unwanted }: Evidence): Exception[] {
  const alarms = [...unwanted].filter(([row]) => holds(string.rows, row));
  const others = new Set(alarms.flatMap(([, tokens]) => phrases.within(tokens)));
  const clearsAny = (rows: Int32Array): boolean => alarms.some(([row]) => holds(rows, row));
  return [...others].flatMap((other): Exception[] => {
    const isAround = overlap(string, other);
    if (isAround ? other.length <= string.length : !isShort(other)) return [];
    const found = isAround ? other : phrases.near(string, other);
    if (!clearsAny(found.rows)) return [];
    const rows = isAround ? phrases.rowsInside(string, other) : phrases.rowsNear(string, other);
    return clearsAny(rows) ? [{ found, of: string, rows }] : [];
  });
}

export function stakesOf(rows: Iterable<number>, gains: Float32Array): { won: number; lost: number } {
  let [won, lost] = [0, 0];
  for (const row of rows) {
    const gain = gains[row] as number;
    if (gain > 0) won += gain;
    else lost -= gain;
  }
  return { won, lost };
}

/** Short enough to read well as one side of `near`. */
function isShort({ phrase, length }: FoundPlain): boolean {
  return length <= (/\p{sc=Han}/u.test(phrase.text) ? 4 : 2);
}
