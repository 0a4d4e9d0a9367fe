import { facts } from "../messages/findings/facts.ts";
import type { Item } from "./item.ts";
import { MOST_MARKED, noteOccurrences, recordOccurrences } from "./occurrence-evidence.ts";
import { placeOf, valueText } from "./places.ts";
import type { Placing } from "./placing.ts";
import { compileRowSearch } from "./row-search.ts";
import type { Program, Scope, TestCompiler } from "./scope.ts";
import { occurrencesIn, occursIn, type Search, type SearchTerm } from "./search.ts";
import { MOST_EVIDENCE } from "./trace.ts";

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

export function holdsAny(item: Item, search: Search, scope: Scope, program: Program): boolean {
  if (!scope.step) return item.texts.some((text) => occursIn(text, search, program));
  let holds = false;
  for (const normalized of item.texts) {
    const found = occurrencesIn(normalized, search, program, MOST_MARKED);
    if (found.length === 0) continue;
    holds = true;
    recordOccurrences(found, item, item.texts.indexOf(normalized), scope);
    if (search.placing === "anywhere" || search.placing === "alone")
      noteOccurrences(found, item, normalized.text, scope);
    if (scope.step.evidence.length === MOST_EVIDENCE) break;
  }
  return holds;
}

function holdsAll(item: Item, search: Search, scope: Scope, program: Program): boolean {
  const found = new Set<SearchTerm>();
  for (const normalized of item.texts) {
    for (const { term } of occurrencesIn(normalized, search, program, Infinity)) found.add(term);
  }
  const lacking = [...search.strings, ...search.others].filter((term) => !found.has(term));
  if (lacking.length === 0) return !scope.step || holdsAny(item, search, scope, program);
  const terms = lacking.slice(0, MOST_EVIDENCE).map(({ text }) => valueText(text));
  scope.step?.notes.push(facts.lacks({ place: placeOf(item, scope.turn), terms }));
  return false;
}
