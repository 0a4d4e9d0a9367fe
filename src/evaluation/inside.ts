import { or, type Truth } from "../model/truth.ts";
import type { TestCompiler } from "./scope.ts";
import { literalsOf } from "./search.ts";
import { asText } from "./trace.ts";

/** What cannot be shown to be inside is outside: these tests guard against values made to mislead. */
export function insideOneOf(insideOf: (place: string) => (value: string) => boolean): TestCompiler {
  return ({ terms, rowValues }, program) => {
    const places = literalsOf(terms, program).map(({ literal }) => insideOf(literal.text));
    return (item, scope) => {
      const value = asText(item.value).trim();
      let truth: Truth = places.some((isInside) => isInside(value));
      for (const other of rowValues?.(scope, item) ?? []) {
        truth = or(truth, other.unknown ?? insideOf(asText(other.value))(value));
      }
      return truth;
    };
  };
}
