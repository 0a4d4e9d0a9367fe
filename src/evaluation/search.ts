import type { Literal, Term } from "../model/expression.ts";
import { fold } from "../text/fold.ts";
import { standsAlone } from "../text/mentions.ts";
import { compilePattern, type Pattern, type Stretch, standingAlone, wrappable } from "../text/pattern.ts";
import type { NormalizedText } from "./normalized-text.ts";
import type { Program } from "./scope.ts";
import { type Hit, NO_HITS } from "./term-index.ts";

/** Where in a text an occurrence must lie. */
export type Placing = "anywhere" | "alone" | "start" | "end" | "whole";

/** A term, ready to be looked for. */
export interface SearchTerm {
  /** As the owner wrote it. */
  text: string;
  /** The folded term, or the search for its pattern. */
  form: string | Pattern["find"];
  except?: Search;
  /** It is a value of the row, not a term of the ruleset. */
  ofRow?: true;
}

export interface Occurrence extends Stretch {
  term: SearchTerm;
}

export interface Search {
  placing: Placing;
  /** The terms that the ruleset's index finds, by their folded form. */
  indexed: Map<string, SearchTerm[]>;
  /** Patterns, and terms that come from the row. */
  others: SearchTerm[];
}

/** What a pattern is wrapped in to hold it to a place. */
const ANCHORS: Partial<Record<Placing, [string, string]>> = {
  start: ["\\A\\s*(?:", ")"],
  end: ["(?:", ")\\s*\\z"],
  whole: ["\\A\\s*(?:", ")\\s*\\z"],
};
const NONE: Occurrence[] = [];

/** The literals among these terms, lists spelt out, each with its list's exceptions. */
export function literalsOf(terms: Term[], { lists }: Program): { literal: Literal; except: Literal[] }[] {
  return terms.flatMap((term) => {
    if (term.kind !== "list") return "text" in term ? [{ literal: term, except: [] }] : [];
    const { terms: literals = [], except = [] } = lists.get(term.name) ?? {};
    return literals.map((literal) => ({ literal, except }));
  });
}

export function compileSearch(terms: Term[], placing: Placing, program: Program): Search {
  const search: Search = { placing, indexed: new Map(), others: [] };
  const exceptions = new Map<Literal[], Search>();
  for (const { literal, except } of literalsOf(terms, program)) {
    if (except.length > 0 && !exceptions.has(except))
      exceptions.set(except, compileSearch(except, "anywhere", program));
    const term = { ...searchTermOf(literal, placing), except: exceptions.get(except) };
    if (typeof term.form !== "string") search.others.push(term);
    else if (term.form !== "") {
      search.indexed.set(term.form, [...(search.indexed.get(term.form) ?? []), term]);
      program.terms.add(term.form);
    }
  }
  return search;
}

export function searchTermOf(literal: Literal, placing: Placing): SearchTerm {
  const [before, after] = ANCHORS[placing] ?? ["", ""];
  if (literal.kind !== "pattern") {
    return { text: literal.text, form: before ? fold(literal.text).trim() : fold(literal.text) };
  }
  const source = wrappable(literal.text);
  const pattern = compilePattern(`${before}${source}${after}`, literal.flags);
  if ("problem" in pattern) throw new Error(`The checker let /${literal.text}/ through: ${pattern.problem}`);
  const form = placing === "alone" ? standingAlone(pattern, source, literal.flags) : pattern.find;
  return { text: `/${literal.text}/`, form };
}

/** Up to `limit` occurrences that are not set aside, as stretches of the text as written. */
export function occurrencesIn(
  normalized: NormalizedText,
  search: Search,
  program: Program,
  limit: number,
): Occurrence[] {
  const { indexed, others, placing } = search;
  const hits = indexed.size > 0 ? normalized.hits(program.index) : NO_HITS;
  if (others.length === 0 && !hitsAny(hits, indexed)) return NONE;
  const matches = new Matches(normalized, program, limit);
  for (const { term: form, start } of hits) {
    const terms = indexed.get(form);
    if (!terms || !isPlaced(normalized.folded, start, start + form.length, placing)) continue;
    const stretch = normalized.original(start, start + form.length);
    for (const term of terms) if (matches.add(term, stretch)) return matches.found;
  }
  for (const term of others) if (findUnindexed(term, placing, matches)) break;
  return matches.found;
}

function hitsAny(hits: Hit[], indexed: Search["indexed"]): boolean {
  for (const { term } of hits) if (indexed.has(term)) return true;
  return false;
}

/** The occurrences found so far in one text. */
class Matches {
  readonly found: Occurrence[] = [];
  #excepted: Map<Search, Int32Array> | undefined;

  constructor(
    readonly normalized: NormalizedText,
    readonly program: Program,
    readonly limit: number,
  ) {}

  /** Adds an occurrence unless it lies within an exception. Returns true once the limit is reached. */
  add(term: SearchTerm, { start, end }: Stretch): boolean {
    if (term.except) {
      this.#excepted ??= new Map();
      const reach = this.#excepted.get(term.except) ?? reachOf(this.normalized, term.except, this.program);
      this.#excepted.set(term.except, reach);
      if ((reach[start] ?? 0) >= end) return false;
    }
    return this.found.push({ term, start, end }) >= this.limit;
  }
}

/** Returns true once the limit is reached. */
function findUnindexed(term: SearchTerm, placing: Placing, matches: Matches): boolean {
  const { form } = term;
  const { normalized } = matches;
  if (typeof form !== "string") return form(normalized.text, (match) => matches.add(term, match));
  const { folded } = normalized;
  for (let at = form === "" ? -1 : folded.indexOf(form); at !== -1; at = folded.indexOf(form, at + 1)) {
    const end = at + form.length;
    if (isPlaced(folded, at, end, placing) && matches.add(term, normalized.original(at, end))) return true;
  }
  return false;
}

function isPlaced(text: string, start: number, end: number, placing: Placing): boolean {
  if (placing === "anywhere") return true;
  if (placing === "alone") return standsAlone(text, start, end);
  return (
    (placing === "end" || blankBeyond(text, start - 1, -1)) &&
    (placing === "start" || blankBeyond(text, end, 1))
  );
}

function blankBeyond(text: string, from: number, step: 1 | -1): boolean {
  let at = from;
  while (text[at]?.trim() === "") at += step;
  return text[at] === undefined;
}

/** For each place in the text, how far the exceptions that start at or before it reach. */
function reachOf(normalized: NormalizedText, except: Search, program: Program): Int32Array {
  const reach = new Int32Array(normalized.text.length + 1);
  for (const { start, end } of occurrencesIn(normalized, except, program, Infinity)) {
    reach[start] = Math.max(reach[start] ?? 0, end);
  }
  for (let at = 1; at < reach.length; at++) reach[at] = Math.max(reach[at] ?? 0, reach[at - 1] ?? 0);
  return reach;
}
