import { isPhrase, type Phrase, type TextTerm } from "../model/phrase.ts";
import { normalize } from "../text/normalized-text.ts";
import type { Stretch } from "../text/pattern.ts";
import type { Distances } from "../text/phrases/distances.ts";
import { inflectionsOf } from "../text/phrases/inflections.ts";
import { type AreClose, extremesOf, type Match, pairInOrder, pairInside } from "../text/phrases/pairing.ts";
import { bestSoFar, countWhile } from "../text/phrases/sorted.ts";
import { listMarkers } from "../text/pieces/list-markers.ts";
import { compileAmounts } from "./amounts.ts";
import type { Program } from "./scope.ts";
import { compileExceptions, compileSearch, occurrencesIn, type Search, stringsOf } from "./search.ts";
import type { Exceptions } from "./set-aside.ts";

/** A word, a number or an amount that a phrase matched. */
export interface Part extends Stretch {
  /** The term or the unit that it is an occurrence of. */
  label: string;
  /** The exception that it lies in. */
  exception: Stretch | undefined;
}

/** One pass over a text. */
export interface Pass {
  exceptions: Exceptions;
  /** Parts are sifted before they are paired, so that one that is set aside never hides one that counts. */
  keeps(part: Part): boolean;
}

/** `mayStart` lets a phrase choose among its pairings by what comes before it. */
export type Matcher = (pass: Pass, mayStart?: (at: number) => boolean) => Match<Part>[];

interface Setting {
  /** How each word of the phrase must stand. */
  placing: "anywhere" | "alone";
  /** The exceptions of all that holds the phrase. */
  except: Search[];
  program: Program;
}

type Paired = Phrase & { kind: "then" | "near" };

export function compileMatcher(term: TextTerm, setting: Setting): Matcher {
  const { program } = setting;
  switch (term.kind) {
    case "list": {
      const { terms = [], except = [] } = program.lists.get(term.name) ?? {};
      return compileChoice(terms, except, setting);
    }
    case "one of":
      return compileChoice(term.terms, term.except, setting);
    case "then":
      return compileThen(term, setting);
    case "near":
      return compileNear(term, setting);
    case "forms":
      return compileForms(term.terms, setting);
    case "amount": {
      const amountsIn = compileAmounts(term.terms, setting.except, program);
      return ofParts((exceptions) =>
        amountsIn(exceptions).map(({ start, end, unit, exception }) => ({
          start,
          end,
          label: unit,
          exception,
        })),
      );
    }
    case "any number":
      return ofParts((exceptions) => numbersIn(exceptions, setting));
    default:
      return compileWords([term], setting);
  }
}

function ofParts(partsIn: (exceptions: Exceptions) => Part[]): Matcher {
  return ({ exceptions, keeps }, mayStart) => {
    const matches: Match<Part>[] = [];
    for (const part of partsIn(exceptions)) {
      if ((mayStart?.(part.start) ?? true) && keeps(part))
        matches.push({ start: part.start, end: part.end, parts: [part] });
    }
    return matches;
  };
}

function union(matchers: Matcher[]): Matcher {
  if (matchers.length === 1) return matchers[0] as Matcher;
  return (pass, mayStart) => matchers.flatMap((matcher) => matcher(pass, mayStart));
}

function compileChoice(terms: TextTerm[], except: TextTerm[], outer: Setting): Matcher {
  const setting = { ...outer, except: [...outer.except, ...compileExceptions(except, outer.program)] };
  const isPlain = (term: TextTerm): boolean => term.kind !== "list" && !isPhrase(term);
  const others = terms.filter((term) => !isPlain(term)).map((term) => compileMatcher(term, setting));
  return union(terms.some(isPlain) ? [compileWords(terms.filter(isPlain), setting), ...others] : others);
}

function compileWords(literals: TextTerm[], { placing, except, program }: Setting): Matcher {
  const search = compileSearch(literals, placing, program);
  return ofParts((exceptions) =>
    occurrencesIn(exceptions.text, search, program, Infinity)
      .filter(({ start, end }) => start < end)
      .map(({ start, end, trigger = "" }) => ({
        start,
        end,
        label: trigger,
        exception: exceptions.around({ start, end }, except),
      })),
  );
}

/** A form is a whole word under any test: `pay` has no form in "payload". */
function compileForms(terms: TextTerm[], setting: Setting): Matcher {
  const byExceptions = new Map<string, { forms: TextTerm[]; except: TextTerm[] }>();
  for (const { text, except } of stringsOf(terms, setting.program)) {
    const key = JSON.stringify(except);
    const group = byExceptions.get(key) ?? { forms: [], except: except.flat() };
    group.forms.push(
      ...inflectionsOf(normalize(text)).map((form) => ({ kind: "string" as const, text: form })),
    );
    byExceptions.set(key, group);
  }
  return union(
    Array.from(byExceptions.values(), ({ forms, except }) =>
      compileChoice(forms, except, { ...setting, placing: "alone" }),
    ),
  );
}

/** The numbering of a list is no number that the text states. */
function numbersIn(exceptions: Exceptions, { except, program }: Setting): Part[] {
  const { text } = exceptions;
  const view = text.seen(program.anyScript);
  const numbering = listMarkers(text.text);
  return view.numbers(text.decimalSign).flatMap(({ start, end, negative }) => {
    const stretch = view.original(
      negative && /[-负]/.test(view.text.charAt(start - 1)) ? start - 1 : start,
      end,
    );
    if (end > view.visibleEnd || numbering.has(stretch.start)) return [];
    return {
      start: stretch.start,
      end: stretch.end,
      label: "#",
      exception: exceptions.around(stretch, except),
    };
  });
}

function compileThen(phrase: Paired, setting: Setting): Matcher {
  const [first, second] = phrase.parts.map((part) => compileMatcher(part, setting)) as [Matcher, Matcher];
  return (pass, mayStart) => {
    const firsts = first(pass, mayStart).sort((a, b) => a.end - b.end);
    if (firsts.length === 0) return [];
    const areClose = closenessOf(phrase, pass.exceptions.text.distances);
    const startsLatest = bestSoFar(firsts, ({ start }) => start);
    const followsOne = (start: number): boolean => {
      const previous = countWhile(firsts, ({ end }) => end <= start) - 1;
      return [firsts[previous], startsLatest[previous]].some(
        (each) => each && areClose(each, { start, end: start + 1 }),
      );
    };
    return extremesOf(pairInOrder(firsts, second(pass, followsOne), areClose));
  };
}

function compileNear(phrase: Paired, setting: Setting): Matcher {
  const [one, other] = phrase.parts.map((part) => compileMatcher(part, setting)) as [Matcher, Matcher];
  return (pass, mayStart) => {
    const ones = one(pass);
    const others = ones.length > 0 ? other(pass) : [];
    if (others.length === 0) return [];
    const areClose = closenessOf(phrase, pass.exceptions.text.distances);
    const pair = (earlier: Match<Part>[], later: Match<Part>[]): Match<Part>[] => {
      const firsts = mayStart ? earlier.filter(({ start }) => mayStart(start)) : earlier;
      return [...pairInOrder(firsts, later, areClose), ...pairInside(firsts, later, areClose)];
    };
    return extremesOf([...pair(ones, others), ...pair(others, ones)]);
  };
}

function closenessOf({ kind, within }: Paired, distances: Distances): AreClose {
  const sentences = within?.unit === "sentence" ? within.count : kind === "near" ? 1 : undefined;
  return (first, second) =>
    (sentences === undefined
      ? !distances.hasBorder(first.end, second.start)
      : distances.sentencesOver(first.start, Math.max(first.end, second.end)) <= sentences) &&
    (within?.unit !== "word" || distances.wordsBetween(first.end, second.start) <= within.count);
}
