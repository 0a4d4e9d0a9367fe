import { facts } from "../messages/findings/facts.ts";
import { setAside } from "../messages/findings/set-aside.ts";
import { inOrder } from "../text/phrases/pairing.ts";
import { excerpt } from "../text/printable.ts";
import type { Item } from "./item.ts";
import { MOST_MARKED, noteOccurrences, recordOccurrences } from "./occurrence-evidence.ts";
import { placeOf, valueText } from "./places.ts";
import type { Placing } from "./placing.ts";
import { compileRowSearch } from "./row-search.ts";
import type { Program, Scope, TestCompiler } from "./scope.ts";
import { type Occurrence, occurrencesIn, occursIn, type Search } from "./search.ts";
import type { SetAside, Veto } from "./set-aside.ts";
import { absorb, MOST_EVIDENCE } from "./trace.ts";

/** The tests that look for terms in a text. They differ only in where a term must lie, and in their veto. */
export function occurs(placing: Placing, veto?: Veto): TestCompiler {
  return (operands, program) => {
    const { all } = operands;
    const searchFor = compileRowSearch(operands, placing, program, veto);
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
  if (!holds) noteSetAside(item, search, scope, program);
  return holds;
}

/** Says which occurrences would have counted but for an exception or the veto. */
function noteSetAside(item: Item, search: Search, { step, turn }: Scope, program: Program): void {
  const place = placeOf(item.stretch && item.parent ? item.parent : item, turn);
  for (const text of item.texts) {
    const found: SetAside[] = [];
    occurrencesIn(text, search, program, Infinity, found);
    const notes = found
      .sort(inOrder)
      .slice(0, MOST_MARKED)
      .map(({ start, end, reason }) =>
        setAside.because({ words: excerpt(text.text.slice(start, end), 60), place, reason }),
      );
    if (!step || notes.length === 0) continue;
    absorb(step, { notes, evidence: [] });
    step.hasSetAside = true;
  }
}

function holdsAll(item: Item, search: Search, scope: Scope, program: Program): boolean {
  const found = new Set<Occurrence["term"]>();
  for (const normalized of item.texts) {
    for (const { term } of occurrencesIn(normalized, search, program, Infinity)) found.add(term);
  }
  const lacking = [...search.strings, ...search.others, ...search.phrases].filter((term) => !found.has(term));
  if (lacking.length === 0) return !scope.step || holdsAny(item, search, scope, program);
  const terms = lacking
    .slice(0, MOST_EVIDENCE)
    .map((term) => ("matcher" in term ? term.text : valueText(term.text)));
  scope.step?.notes.push(facts.lacks({ place: placeOf(item, scope.turn), terms }));
  if (scope.step) noteSetAside(item, search, scope, program);
  return false;
}
