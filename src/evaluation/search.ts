import type { Literal, Term } from "../model/expression.ts";
import { numberSpellings } from "../text/mentions.ts";
import { isMatchedAsWritten, normalize } from "../text/normalized-text.ts";
import { compilePattern, type Pattern, type Stretch, standingAlone, wrappable } from "../text/pattern.ts";
import { isPlaced, type Placing } from "./placing.ts";
import type { Program } from "./scope.ts";
import type { SearchableText, TextView } from "./searchable-text.ts";

/** A term, ready to be looked for. */
export interface SearchTerm {
  /** As the owner wrote it. */
  text: string;
  /** The term as it is looked for in a text as written, or the search for its pattern. */
  form: string | Pattern["find"];
  /** The term as it is looked for in a text as its reader sees it. Empty for a pattern, signs or markup. */
  seenForms: string[];
  except?: Search;
  /** It is a value of the row, not a term of the ruleset. */
  ofRow?: true;
}

export interface Occurrence extends Stretch {
  term: SearchTerm;
}

export interface Search {
  placing: Placing;
  /** The ruleset's strings, which its index finds. */
  strings: SearchTerm[];
  /** Those strings by their forms: in a text as it is seen, in one as it is written, and in `raw`. */
  indexed: Record<"seen" | "written" | "raw", Map<string, SearchTerm[]>>;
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
  const indexed: Search["indexed"] = { seen: new Map(), written: new Map(), raw: new Map() };
  const search: Search = { placing, strings: [], indexed, others: [] };
  const enter = (map: Map<string, SearchTerm[]>, form: string, term: SearchTerm): void => {
    map.set(form, [...(map.get(form) ?? []), term]);
    program.terms.add(form);
  };
  const exceptions = new Map<Literal[], Search>();
  for (const { literal, except } of literalsOf(terms, program)) {
    if (except.length > 0 && !exceptions.has(except))
      exceptions.set(except, compileSearch(except, "anywhere", program));
    const term = { ...searchTermOf(literal, placing, program), except: exceptions.get(except) };
    if (typeof term.form !== "string") search.others.push(term);
    else if (term.form !== "") {
      search.strings.push(term);
      enter(indexed.raw, term.form, term);
      if (term.seenForms.length === 0) enter(indexed.written, term.form, term);
      for (const form of term.seenForms) enter(indexed.seen, form, term);
    }
  }
  return search;
}

/** A string to look for. `asWritten` is for one that is about signs or markup. */
export function stringTerm(
  text: string,
  asWritten: boolean,
  placing: Placing,
  { anyScript }: Program,
): SearchTerm {
  const placed = (form: string): string => (placing in ANCHORS ? form.trim() : form);
  const seen = asWritten ? "" : placed(normalize(text, { anyScript }));
  const seenForms = seen === "" ? [] : placing === "alone" ? numberSpellings(seen) : [seen];
  return { text, form: placed(normalize(text, { asWritten: true, anyScript })), seenForms };
}

function searchTermOf(literal: Literal, placing: Placing, program: Program): SearchTerm {
  if (literal.kind !== "pattern")
    return stringTerm(literal.text, isMatchedAsWritten(literal.text), placing, program);
  const [before, after] = ANCHORS[placing] ?? ["", ""];
  const source = wrappable(literal.text);
  const pattern = compilePattern(`${before}${source}${after}`, literal.flags);
  if ("problem" in pattern) throw new Error(`The checker let /${literal.text}/ through: ${pattern.problem}`);
  const form = placing === "alone" ? standingAlone(pattern, source, literal.flags) : pattern.find;
  return { text: `/${literal.text}/`, form, seenForms: [] };
}

/** Up to `limit` occurrences that are not set aside, as stretches of the text as written. */
export function occurrencesIn(
  text: SearchableText,
  search: Search,
  program: Program,
  limit: number,
): Occurrence[] {
  if (search.others.length === 0 && !hasHits(text, search, program)) return NONE;
  const matches = new Matches(text, search.placing, program, limit);
  matches.collect(search);
  return matches.found.sort((a, b) => a.start - b.start);
}

/** Whether there is an occurrence. Where no exception applies, its place in the text as written is never traced. */
export function occursIn(text: SearchableText, search: Search, program: Program): boolean {
  if (search.others.length === 0 && !hasHits(text, search, program)) return false;
  return new Matches(text, search.placing, program, 0).collect(search);
}

/** Most texts hold no term at all, which this finds out without making anything. */
function hasHits(text: SearchableText, { indexed }: Search, { index, anyScript }: Program): boolean {
  const terms = text.isRaw ? indexed.raw : indexed.seen;
  if (terms.size > 0)
    for (const { term } of text.seen(anyScript).hits(index)) if (terms.has(term)) return true;
  return indexed.written.size > 0;
}

/** The occurrences found so far in one text. */
class Matches {
  readonly found: Occurrence[] = [];
  #excepted: Map<Search, Int32Array> | undefined;

  constructor(
    readonly text: SearchableText,
    readonly placing: Placing,
    readonly program: Program,
    readonly limit: number,
  ) {}

  /** This and the other methods return true once the limit is reached. */
  collect({ indexed, others }: Search): boolean {
    const isFull = this.text.isRaw
      ? this.#addIndexed(indexed.raw, true)
      : this.#addIndexed(indexed.seen, false) || this.#addIndexed(indexed.written, true);
    return isFull || others.some((term) => this.#addUnindexed(term));
  }

  #viewOf(asWritten: boolean): TextView {
    const { anyScript } = this.program;
    return asWritten ? this.text.written(anyScript) : this.text.seen(anyScript);
  }

  #addIndexed(terms: Map<string, SearchTerm[]>, asWritten: boolean): boolean {
    if (terms.size === 0) return false;
    const view = this.#viewOf(asWritten);
    for (const { term: form, start } of view.hits(this.program.index)) {
      if (terms.get(form)?.some((term) => this.#addPlaced(term, view, start, start + form.length)))
        return true;
    }
    return false;
  }

  #addUnindexed(term: SearchTerm): boolean {
    const { form, seenForms } = term;
    if (typeof form !== "string") return form(this.text.text, (match) => this.#add(term, match));
    const asWritten = this.text.isRaw || seenForms.length === 0;
    const view = this.#viewOf(asWritten);
    return (asWritten ? [form] : seenForms).some((each) => {
      for (
        let at = each === "" ? -1 : view.text.indexOf(each);
        at !== -1;
        at = view.text.indexOf(each, at + 1)
      ) {
        if (this.#addPlaced(term, view, at, at + each.length)) return true;
      }
      return false;
    });
  }

  #addPlaced(term: SearchTerm, view: TextView, start: number, end: number): boolean {
    if (!isPlaced(view, { start, end }, this.placing, this.text.decimalSign)) return false;
    return (this.limit === 0 && !term.except) || this.#add(term, view.original(start, end));
  }

  /** Leaves out an occurrence that lies within an exception. */
  #add(term: SearchTerm, { start, end }: Stretch): boolean {
    if (term.except) {
      this.#excepted ??= new Map();
      const reach = this.#excepted.get(term.except) ?? reachOf(this.text, term.except, this.program);
      this.#excepted.set(term.except, reach);
      if ((reach[start] ?? 0) >= end) return false;
    }
    return this.found.push({ term, start, end }) >= this.limit;
  }
}

/** For each place in the text, how far the exceptions that start at or before it reach. */
function reachOf(text: SearchableText, except: Search, program: Program): Int32Array {
  const reach = new Int32Array(text.text.length + 1);
  for (const { start, end } of occurrencesIn(text, except, program, Infinity)) {
    reach[start] = Math.max(reach[start] ?? 0, end);
  }
  for (let at = 1; at < reach.length; at++) reach[at] = Math.max(reach[at] ?? 0, reach[at - 1] ?? 0);
  return reach;
}
