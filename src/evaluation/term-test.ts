import { reasons } from "../messages/findings/reasons.ts";
import { excerpt } from "../text/printable.ts";
import type { Item } from "./item.ts";
import { compileRowSearch } from "./row-search.ts";
import type { Program, Scope, TestCompiler } from "./scope.ts";
import { type Occurrence, occurrencesIn, type Placing, type Search, type SearchTerm } from "./search.ts";
import { absorb, labelOf, MOST_EVIDENCE, placeOf, quoteOf } from "./trace.ts";

/** The tests that look for terms in a text. They differ only in where a term must lie. */
export function occurs(placing: Placing): TestCompiler {
  return (operands, program) => {
    const { all } = operands;
    const searchFor = compileRowSearch(operands, placing, program);
    return (item, scope) => {
      const { search, unknown } = searchFor(scope, item);
      if (all) return holdsAll(item, search, scope, program) && (unknown ?? true);
      return holdsAny(item, search, scope, program) || (unknown ?? false);
    };
  };
}

function holdsAny(item: Item, search: Search, scope: Scope, program: Program): boolean {
  let holds = false;
  for (const normalized of item.texts) {
    const found = occurrencesIn(normalized, search, program, scope.step ? MOST_EVIDENCE : 1);
    if (found.length === 0) continue;
    if (!scope.step) return true;
    holds = true;
    for (const occurrence of found) show(occurrence, normalized.text, item, scope);
  }
  return holds;
}

function holdsAll(item: Item, search: Search, scope: Scope, program: Program): boolean {
  const found = new Set<SearchTerm>();
  for (const normalized of item.texts) {
    for (const { term } of occurrencesIn(normalized, search, program, Infinity)) found.add(term);
  }
  const lacking = [...search.indexed.values(), search.others].flat().filter((term) => !found.has(term));
  if (lacking.length === 0) return !scope.step || holdsAny(item, search, scope, program);
  scope.step?.notes.push(
    reasons.notFound({ terms: lacking.slice(0, MOST_EVIDENCE).map(({ text }) => excerpt(text, 60)) }),
  );
  return false;
}

function show(occurrence: Occurrence, text: string, item: Item, { step, turn }: Scope): void {
  const place = labelOf(item, turn);
  const { quote, match } = quoteOf(text, occurrence);
  const { form, text: written, ofRow } = occurrence.term;
  const trigger = ofRow ? undefined : excerpt(typeof form === "string" ? written : match, 60);
  const evidence = [{ in: place, quote, match, ...(trigger && { trigger }) }];
  if (step)
    absorb(step, {
      notes: [reasons.found({ words: excerpt(match, 60), place: placeOf(item, turn) })],
      evidence,
    });
}
