import { reasons } from "../../messages/findings/reasons.ts";
import { excerpt } from "../../text/printable.ts";
import type { Item } from "../item.ts";
import { compileTerms } from "../operands.ts";
import type { Program, Scope } from "../scope.ts";
import { type Occurrence, occurrencesIn, type Placing, type Search, type Sought } from "../search.ts";
import { absorb, labelOf, MOST_EVIDENCE, placeOf, quoteOf } from "../trace.ts";
import type { TestCompiler } from "./compile.ts";

/** The tests that look for terms in a text. They differ only in where a term must lie. */
export function occurs(placing: Placing): TestCompiler {
  return ({ terms, all }, program) => {
    const searchFor = compileTerms(terms, placing, program);
    return (item, scope) => {
      const { search, unknown } = searchFor(scope, item);
      if (all) return holdsAll(item, search, scope, program) && (unknown ?? true);
      return holdsAny(item, search, scope, program) || (unknown ?? false);
    };
  };
}

function holdsAny(item: Item, search: Search, scope: Scope, program: Program): boolean {
  let holds = false;
  for (const passage of item.passages) {
    const found = occurrencesIn(passage, search, program, scope.step ? MOST_EVIDENCE : 1);
    if (found.length === 0) continue;
    if (!scope.step) return true;
    holds = true;
    for (const occurrence of found) show(occurrence, passage.text, item, scope);
  }
  return holds;
}

function holdsAll(item: Item, search: Search, scope: Scope, program: Program): boolean {
  const found = new Set<Sought>();
  for (const passage of item.passages) {
    for (const { sought } of occurrencesIn(passage, search, program, Infinity)) found.add(sought);
  }
  const lacking = [...search.indexed.values(), search.others].flat().filter((sought) => !found.has(sought));
  if (lacking.length === 0) return !scope.step || holdsAny(item, search, scope, program);
  scope.step?.notes.push(
    reasons.notFound({ terms: lacking.slice(0, MOST_EVIDENCE).map(({ text }) => excerpt(text, 60)) }),
  );
  return false;
}

function show(occurrence: Occurrence, text: string, item: Item, { step, turn }: Scope): void {
  const place = labelOf(item, turn);
  const { quote, match } = quoteOf(text, occurrence);
  const { form, text: term, ofRow } = occurrence.sought;
  const trigger = ofRow ? undefined : excerpt(typeof form === "string" ? term : match, 60);
  const evidence = [{ in: place, quote, match, ...(trigger && { trigger }) }];
  if (step)
    absorb(step, {
      notes: [reasons.found({ words: excerpt(match, 60), place: placeOf(item, turn) })],
      evidence,
    });
}
