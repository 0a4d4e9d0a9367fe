import { isBorder, type Token, tokensOf } from "./tokens.ts";

/** Where an entry of a table was found: from one token up to, but without, another. */
export interface Found<Role> {
  role: Role;
  from: number;
  to: number;
}

interface Entry<Role> {
  role: Role;
  words: string[];
  opensClause: boolean;
  closesClause: boolean;
}

/** Phrases, each with a role. `^` ties a phrase to the start of a clause, and `$` to its end. */
export class WordTable<Role> {
  /** By first word, the longest first. */
  readonly #entries = new Map<string, Entry<Role>[]>();

  /** Of two equal phrases, the earlier one counts. */
  constructor(groups: [role: Role, phrases: string[]][]) {
    for (const [role, phrases] of groups) {
      for (const phrase of phrases) {
        const words = tokensOf(phrase).map(({ word }) => word);
        const [first = ""] = words;
        if (!this.#entries.has(first)) this.#entries.set(first, []);
        const entry = {
          role,
          words,
          opensClause: phrase.startsWith("^"),
          closesClause: phrase.endsWith("$"),
        };
        this.#entries.get(first)?.push(entry);
      }
    }
    for (const entries of this.#entries.values()) entries.sort((a, b) => b.words.length - a.words.length);
  }

  /** The longest phrase that starts at this token. */
  at(tokens: Token[], from: number): Found<Role> | undefined {
    const entry = this.#entries
      .get(tokens[from]?.word ?? " ")
      ?.find(
        ({ words, opensClause, closesClause }) =>
          words.every((word, index) => tokens[from + index]?.word === word) &&
          (!opensClause || isBorder(tokens[from - 1])) &&
          (!closesClause || isBorder(tokens[from + words.length])),
      );
    return entry && { role: entry.role, from, to: from + entry.words.length };
  }

  /** The phrases among these tokens, leftmost and longest, without overlaps. */
  within(tokens: Token[], from = 0, to = tokens.length): Found<Role>[] {
    const all: Found<Role>[] = [];
    for (let at = from; at < to; ) {
      const found = this.at(tokens, at);
      if (found) all.push(found);
      at = found?.to ?? at + 1;
    }
    return all;
  }
}
