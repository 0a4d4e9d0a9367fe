import type { Stretch } from "../text/pattern.ts";
import { leftmostShortest, type Match } from "../text/phrases/pairing.ts";
import type { Part } from "./phrase-matcher.ts";
import { matchesOf, type SearchPhrase, triggerOf } from "./phrase-search.ts";
import { isPlaced } from "./placing.ts";
import type { Program } from "./scope.ts";
import type { Occurrence, Search, SearchTerm } from "./search.ts";
import type { SearchableText, TextView } from "./searchable-text.ts";
import { Exceptions, type SetAside } from "./set-aside.ts";

/** The occurrences found so far in one text. */
export class Matches {
  readonly found: Occurrence[] = [];
  #exceptions: Exceptions | undefined;

  constructor(
    readonly text: SearchableText,
    readonly search: Search,
    readonly program: Program,
    readonly limit: number,
    readonly setAside?: SetAside[],
  ) {}

  get exceptions(): Exceptions {
    this.#exceptions ??= new Exceptions(this.text, this.program);
    return this.#exceptions;
  }

  /** This and the methods that add return true once the limit is reached. */
  collect(): boolean {
    return this.collectWords() || this.search.phrases.some((phrase) => this.#addPhrase(phrase));
  }

  collectWords(): boolean {
    const { indexed, others } = this.search;
    const isFull = this.text.isRaw
      ? this.#addIndexed(indexed.raw, true)
      : this.#addIndexed(indexed.seen, false) || this.#addIndexed(indexed.written, true);
    return isFull || others.some((term) => this.#addUnindexed(term));
  }

  ofPhrase(phrase: SearchPhrase): Match<Part>[] {
    const { search, exceptions, setAside } = this;
    return matchesOf(phrase, { placing: search.placing, veto: search.veto, exceptions, setAside });
  }

  #addPhrase(term: SearchPhrase): boolean {
    return leftmostShortest(this.ofPhrase(term)).some(
      (match) =>
        this.found.push({ term, start: match.start, end: match.end, trigger: triggerOf(match) }) >=
        this.limit,
    );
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
    const { placing, veto } = this.search;
    if (!isPlaced(view, { start, end }, placing, this.text.decimalSign)) return false;
    return (this.limit === 0 && !term.except?.length && !veto) || this.#add(term, view.original(start, end));
  }

  #add(term: SearchTerm, { start, end }: Stretch): boolean {
    const part = { start, end };
    const exception = term.except?.length ? this.exceptions.around(part, term.except) : undefined;
    const reason = exception
      ? this.exceptions.reasonFor(exception)
      : this.search.veto?.(this.text, part, [part], this.program);
    if (reason) {
      this.setAside?.push({ start, end, reason });
      return false;
    }
    const written = typeof term.form === "string" ? term.text : this.text.text.slice(start, end);
    return this.found.push({ term, start, end, trigger: term.ofRow ? undefined : written }) >= this.limit;
  }
}
