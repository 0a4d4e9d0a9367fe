import { codesOf } from "../text/plain-text.ts";

export interface Hit {
  /** The folded term. */
  term: string;
  start: number;
}

export const NO_HITS: Hit[] = [];

/** What terms start with a pair of characters: only those of four or more, or shorter ones too. */
const [ONLY_LONG, ALSO_SHORT] = [1, 2];

/**
 * Every term of a ruleset in one trie, so that a text is scanned once however many rules and terms there
 * are. It lives in typed arrays: tries made of objects or maps are ten times slower on long lists.
 */
export class TermIndex {
  /** Two sieves, which nearly every place in a text fails: on its first two characters, then on four. */
  readonly #pairs = new Uint8Array(0x10000);
  readonly #fours = new Uint8Array(0x10000);
  readonly #roots = new Int32Array(0x10000);
  /** An open hash table of edges, three cells each: node, character, next node. */
  readonly #edges: Int32Array;
  readonly #mask: number;
  readonly #termAt: (string | undefined)[] = [undefined];

  constructor(terms: Set<string>) {
    const characters = [...terms].reduce((total, term) => total + term.length, 1);
    this.#mask = 2 ** Math.ceil(Math.log2(2 * characters)) - 1;
    this.#edges = new Int32Array(3 * (this.#mask + 1));
    for (const term of terms) this.#add(term);
  }

  /** Every occurrence of every term, overlapping ones too, by where it starts. */
  scan(text: Uint16Array): Hit[] {
    let hits = NO_HITS;
    const pairs = this.#pairs;
    const { length } = text;
    // The low bytes of the four characters from `start` on.
    let window = windowOf(text) >>> 8;
    for (let start = 0; start < length; start++) {
      window = (window << 8) | (start + 3 < length ? (text[start + 3] as number) & 0xff : 0);
      const opens = pairs[window >>> 16];
      if (opens === 0 || (opens === ONLY_LONG && this.#fours[hashOf(window)] === 0)) continue;
      let node = this.#roots[text[start] as number] as number;
      for (let next = start + 1; node !== 0; next++) {
        const term = this.#termAt[node];
        if (term !== undefined) {
          if (hits === NO_HITS) hits = [];
          hits.push({ term, start });
        }
        if (next === length) break;
        node = this.#edges[this.#cell(node, text[next] as number) + 2] as number;
      }
    }
    return hits;
  }

  /** The cell of this edge, or the empty one where it would go. */
  #cell(node: number, character: number): number {
    const edges = this.#edges;
    for (let slot = (Math.imul(node, 0x9e3779b1) >>> 8) + Math.imul(character, 769); ; slot++) {
      const cell = 3 * (slot & this.#mask);
      if (edges[cell] === 0 || (edges[cell] === node && edges[cell + 1] === character)) return cell;
    }
  }

  #add(term: string): void {
    const window = windowOf(codesOf(term));
    const pair = window >>> 16;
    if (term.length < 4) this.#pairs.fill(ALSO_SHORT, pair, pair + (term.length === 1 ? 0x100 : 1));
    else this.#pairs[pair] ||= ONLY_LONG;
    this.#fours[hashOf(window)] = 1;
    const newNode = (): number => this.#termAt.push(undefined) - 1;
    this.#roots[term.charCodeAt(0)] ||= newNode();
    let node = this.#roots[term.charCodeAt(0)] as number;
    for (let at = 1; at < term.length; at++) {
      const cell = this.#cell(node, term.charCodeAt(at));
      if (this.#edges[cell] === 0) this.#edges.set([node, term.charCodeAt(at), newNode()], cell);
      node = this.#edges[cell + 2] as number;
    }
    this.#termAt[node] = term;
  }
}

/** The low bytes of a text's first four characters, with zeros past its end. */
function windowOf(text: Uint16Array): number {
  const { length } = text;
  let window = 0;
  for (let at = 0; at < 4; at++) window = (window << 8) | (at < length ? (text[at] as number) & 0xff : 0);
  return window;
}

function hashOf(window: number): number {
  return Math.imul(window, 0x9e3779b1) >>> 16;
}
