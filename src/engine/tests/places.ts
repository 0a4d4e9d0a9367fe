import { normalize } from "pathe";
import { or, type Truth } from "../../model/truth.ts";
import { hostOf, readDomain } from "../../text/host.ts";
import { compileRowTerms } from "../operands.ts";
import { literalsOf } from "../search.ts";
import { textOf } from "../trace.ts";
import type { TestCompiler } from "./compile.ts";

/** What cannot be shown to be inside is outside: these tests guard against values made to mislead. */
function within(insideOf: (place: string) => (value: string) => boolean): TestCompiler {
  return ({ terms }, program) => {
    const places = literalsOf(terms, program).map(({ literal }) => insideOf(literal.text));
    const rowTerms = compileRowTerms(terms, program);
    return (item, scope) => {
      const value = textOf(item.value).trim();
      let truth: Truth = places.some((isInside) => isInside(value));
      for (const other of rowTerms?.(scope, item) ?? []) {
        truth = or(truth, other.unknown ?? insideOf(textOf(other.value))(value));
      }
      return truth;
    };
  };
}

export const withinDomain = within((domain) => {
  const allowed = readDomain(domain);
  return (address) => {
    const host = hostOf(address);
    return host !== undefined && allowed !== undefined && (host === allowed || host.endsWith(`.${allowed}`));
  };
});

export const withinFolder = within((folder) => {
  const base = normalize(folder).replace(/\/$/, "");
  return (path) => {
    const resolved = normalize(path.replace(/%(?:2e|2f|5c)/gi, decodeURIComponent));
    if (base === ".") return !/^(?:\/|~|[a-z]:|\.\.(?:\/|$))/i.test(resolved);
    return `${resolved}/`.startsWith(`${base}/`);
  };
});
