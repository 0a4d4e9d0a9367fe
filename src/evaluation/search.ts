import { isLiteral, type Literal, type Term } from "../model/expression.ts";
import { isPhrase, type Phrase, type TextTerm } from "../model/phrase.ts";
import { numberSpellings } from "../text/mentions.ts";
import { isMatchedAsWritten, normalize } from "../text/normalized-text.ts";
import { compilePattern, type Pattern, type Stretch, standingAlone, wrappable } from "../text/pattern.ts";
import { Matches } from "./matches.ts";
import { compileMatcher } from "./phrase-matcher.ts";
import type { SearchPhrase } from "./phrase-search.ts";
import type { Placing } from "./placing.ts";
import type { Program } from "./scope.ts";
import type { SearchableText } from "./searchable-text.ts";
import type { SetAside, Veto } from "./set-aside.ts";

/** A string or a pattern, ready to be looked for. */
export interface SearchTerm {
  /** As the owner wrote it. */
  text: string;
  /** The term as it is looked for in a text as written, or the search for its pattern. */
  form: string | Pattern["find"];
  /** The term as it is looked for in a text as its reader sees it. Empty for a pattern, signs or markup. */
  seenForms: string[];
  /** Those of its list, and of the check's line. */
  except?: Search[];
  /** It is a value of the row, not a term of the ruleset. */
  ofRow?: true;
}

export interface Occurrence extends Stretch {
  term: SearchTerm | SearchPhrase;
  /** What its finding is grouped by. A value of the row gives none. */
  trigger: string | undefined;
}

export interface Search {
  placing: Placing;
  /** The ruleset's strings, which its index finds. */
  strings: SearchTerm[];
  /** Those strings by their forms: in a text as it is seen, in one as it is written, and in `raw`. */
  indexed: Record<"seen" | "written" | "raw", Map<string, SearchTerm[]>>;
  /** Patterns, and terms that come from the row. */
  others: SearchTerm[];
  phrases: SearchPhrase[];
  /** The exceptions on the check's line, for terms that come from the row. */
  except: Search[];
  veto: Veto | undefined;
}

/** What keeps an occurrence from counting, beside the exceptions of its list. */
export interface Limits {
  except?: TextTerm[] | undefined;
  veto?: Veto | undefined;
}

/** What a pattern is wrapped in to hold it to a place. */
const ANCHORS: Partial<Record<Placing, [string, string]>> = {
  start: ["\\A\\s*(?:", ")"],
  end: ["(?:", ")\\s*\\z"],
  whole: ["\\A\\s*(?:", ")\\s*\\z"],
};
const NONE: Occurrence[] = [];
const NO_EXCEPTIONS: TextTerm[] = [];
const compiledExceptions = new WeakMap<Program, Map<TextTerm[], Search>>();

/** The literals and phrases among these terms, lists spelt out, each with its list's exceptions. */
function speltOut(terms: Term[], { lists }: Program): { term: Literal | Phrase; except: TextTerm[] }[] {
  return terms.flatMap((term) => {
    if (term.kind !== "list")
      return isLiteral(term) || isPhrase(term) ? [{ term, except: NO_EXCEPTIONS }] : [];
    const { terms: own = [], except = [] } = lists.get(term.name) ?? {};
    return own.map((each) => ({ term: each, except }));
  });
}

export function literalsOf(terms: Term[], program: Program): { literal: Literal }[] {
  return speltOut(terms, program).flatMap(({ term }) => (isLiteral(term) ? { literal: term } : []));
}

/** The words that `forms of` or `amount of` is given, each with the exceptions of the lists and brackets around it. */
export function stringsOf(terms: TextTerm[], program: Program): { text: string; except: TextTerm[][] }[] {
  return speltOut(terms, program).flatMap(({ term, except }) => {
    if (isLiteral(term)) return { text: term.text, except: [except] };
    if (term.kind !== "one of") return [];
    return stringsOf(term.terms, program).map((each) => ({
      ...each,
      except: [except, term.except, ...each.except],
    }));
  });
}

/** One search for all these exceptions, or none if there are none. The terms of a list share it. */
export function compileExceptions(except: TextTerm[], program: Program): Search[] {
  if (except.length === 0) return [];
  const known = compiledExceptions.get(program) ?? new Map<TextTerm[], Search>();
  const search = known.get(except) ?? compileSearch(except, "anywhere", program);
  compiledExceptions.set(program, known.set(except, search));
  return [search];
}

export function compileSearch(
  terms: Term[],
  placing: Placing,
  program: Program,
  limits: Limits = {},
): Search {
  const indexed: Search["indexed"] = { seen: new Map(), written: new Map(), raw: new Map() };
  const ofLine = compileExceptions(limits.except ?? [], program);
  const search: Search = {
    placing,
    strings: [],
    indexed,
    others: [],
    phrases: [],
    except: ofLine,
    veto: limits.veto,
  };
  const enter = (map: Map<string, SearchTerm[]>, form: string, term: SearchTerm): void => {
    map.set(form, [...(map.get(form) ?? []), term]);
    program.terms.add(form);
  };
  for (const { term: written, except: ofList } of speltOut(terms, program)) {
    const except = [...compileExceptions(ofList, program), ...ofLine];
    if (isPhrase(written)) {
      const matcher = compileMatcher(written, {
        placing: placing === "alone" ? placing : "anywhere",
        except,
        program,
      });
      search.phrases.push({ text: written.source, matcher });
      continue;
    }
    const term = { ...searchTermOf(written, placing, program), except };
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

/** Up to `limit` occurrences that count, as stretches of the text as written. `setAside` receives the others. */
export function occurrencesIn(
  text: SearchableText,
  search: Search,
  program: Program,
  limit: number,
  setAside?: SetAside[],
): Occurrence[] {
  if (!mayOccur(text, search, program)) return NONE;
  const matches = new Matches(text, search, program, limit, setAside);
  matches.collect();
  return matches.found.sort((a, b) => a.start - b.start);
}

/** Whether there is an occurrence. Where no exception applies, its place in the text as written is never traced. */
export function occursIn(text: SearchableText, search: Search, program: Program): boolean {
  return mayOccur(text, search, program) && new Matches(text, search, program, 0).collect();
}

/** What the terms cover as exceptions. A phrase covers all that any of its pairings does. */
export function stretchesCovered(text: SearchableText, search: Search, program: Program): Stretch[] {
  const matches = new Matches(text, search, program, Infinity);
  matches.collectWords();
  return [...matches.found, ...search.phrases.flatMap((phrase) => matches.ofPhrase(phrase))];
}

/** Most texts hold no term at all, which this finds out without making anything. */
function mayOccur(
  text: SearchableText,
  { indexed, others, phrases }: Search,
  { index, anyScript }: Program,
): boolean {
  if (others.length > 0 || phrases.length > 0) return true;
  const terms = text.isRaw ? indexed.raw : indexed.seen;
  if (terms.size > 0)
    for (const { term } of text.seen(anyScript).hits(index)) if (terms.has(term)) return true;
  return indexed.written.size > 0;
}
