import fc from "fast-check";
import { expect, test } from "vitest";
import { TermIndex } from "../../src/evaluation/term-index.ts";
import { codesOf } from "../../src/text/plain-text.ts";

test("finds what indexOf finds", () => {
  // Several of these share their low byte, by which the index sifts.
  const unit = fc.constantFrom(..."aab\u0161\u4e61\u4e00\0😀");
  const terms = fc.uniqueArray(fc.string({ unit, minLength: 1, maxLength: 6 }));
  fc.assert(
    fc.property(terms, fc.string({ unit }), fc.string({ unit }), (terms, before, after) => {
      const text = before + (terms[0] ?? "") + after;
      const expected = [];
      for (let start = 0; start < text.length; start++) {
        const here = terms.filter((term) => text.startsWith(term, start)).sort((a, b) => a.length - b.length);
        expected.push(...here.map((term) => ({ term, start })));
      }
      expect(new TermIndex(new Set(terms)).scan(codesOf(text))).toEqual(expected);
    }),
    { seed: 3, numRuns: 500 },
  );
});
