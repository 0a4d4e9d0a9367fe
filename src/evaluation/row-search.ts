import type { Unknown } from "../model/truth.ts";
import { isOnlySigns } from "../text/normalized-text.ts";
import type { Item } from "./item.ts";
import type { Placing } from "./placing.ts";
import type { Operands, Program, Scope } from "./scope.ts";
import { compileSearch, type Search, type SearchTerm, stringTerm } from "./search.ts";
import type { Veto } from "./set-aside.ts";

/** The search for a test's terms in one row, and why it may be incomplete. */
export type RowSearch = (scope: Scope, tested: Item) => { search: Search; unknown?: Unknown };

export function compileRowSearch(
  { terms, except, rowValues }: Pick<Operands, "terms" | "except" | "rowValues">,
  placing: Placing,
  program: Program,
  veto?: Veto,
): RowSearch {
  const fixed = { search: compileSearch(terms, placing, program, { except, veto }) };
  if (!rowValues) return () => fixed;
  return (scope, tested) => {
    const items = rowValues(scope, tested);
    const texts = items.flatMap((item) => (item.unknown ? [] : item.texts));
    const fromRow = texts.map(
      ({ text }): SearchTerm => ({
        // Markup in a value is only its style, but the address of a link in it must be found too.
        ...stringTerm(text.trim(), isOnlySigns(text) || text.includes("]("), placing, program),
        except: fixed.search.except,
        ofRow: true,
      }),
    );
    const search = { ...fixed.search, others: [...fixed.search.others, ...fromRow] };
    return { search, unknown: items.find((item) => item.unknown)?.unknown };
  };
}
