import type { TextTerm } from "../model/phrase.ts";
import { normalize } from "../text/normalized-text.ts";
import { type Amount, findAmounts, spellingsOfUnit } from "../text/numbers/amounts.ts";
import type { Stretch } from "../text/pattern.ts";
import type { Piece } from "../text/pieces.ts";
import type { Program } from "./scope.ts";
import { compileExceptions, type Search, stringsOf } from "./search.ts";
import type { SearchableText } from "./searchable-text.ts";
import { Exceptions } from "./set-aside.ts";

/** Its stretch is its place in the text as written. */
export interface FoundAmount extends Stretch, Pick<Amount, "values"> {
  unit: string;
  /** The exception that its number or its unit lies in. */
  exception: Stretch | undefined;
}

/** `around` are the exceptions of whatever holds the amount. A list of units may have its own too. */
export function compileAmounts(
  terms: TextTerm[],
  around: Search[],
  program: Program,
): (exceptions: Exceptions) => FoundAmount[] {
  const { anyScript } = program;
  const exceptionsOf = new Map(
    stringsOf(terms, program).flatMap(({ text, except }) => {
      const searches = [...around, ...except.flatMap((each) => compileExceptions(each, program))];
      return spellingsOfUnit(normalize(text, { anyScript }).trim()).map((unit) => [unit, searches] as const);
    }),
  );
  const units = [...exceptionsOf.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  return (exceptions) => {
    const view = exceptions.text.seen(anyScript);
    const present = units.filter((unit) => view.text.includes(unit));
    if (present.length === 0) return [];
    const original = ({ start, end }: Stretch): Stretch => view.original(start, end);
    return findAmounts(view.text, view.numbers(exceptions.text.decimalSign), present).map((amount) => {
      const { figure, unit, values } = amount;
      const searches = exceptionsOf.get(unit.text) ?? [];
      const exception =
        exceptions.around(original(unit), searches) ?? exceptions.around(original(figure), searches);
      return { ...original(amount), values, unit: unit.text, exception };
    });
  };
}

/** Cuts a text into its amounts, with a piece for each end of a range. */
export function compileAmountCutter(units: TextTerm[], program: Program): (text: SearchableText) => Piece[] {
  const amountsIn = compileAmounts(units, [], program);
  return (text) =>
    amountsIn(new Exceptions(text, program)).flatMap(({ start, end, values, exception }) =>
      exception ? [] : values.map((number) => ({ start, end, text: text.text.slice(start, end), number })),
    );
}
