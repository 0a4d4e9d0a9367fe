import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { completionsAt, definitionAt, hoverAt, outlineOf } from "../../src/language/editor/service.ts";
import { tokenize } from "../../src/language/parse/lexer.ts";
import { KEYWORDS } from "../../src/language/parse/tokens.ts";
import { load } from "../support/rules.ts";

const OPTIONS = { seed: 1, numRuns: 300 };
const SIGNS = [
  '"a"',
  '"',
  '"""',
  "“",
  "/a/",
  "/",
  "1",
  "x",
  "(",
  ")",
  ",",
  ".",
  ":",
  "<=",
  "=",
  "#",
  "\\",
  "\n",
  "\r",
];
const piece = fc.oneof(fc.constantFrom(...KEYWORDS.keys()), fc.constantFrom(...SIGNS));
const soup = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(" "));
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  soup,
  soup.map((text) => `rule R\nforbid ${text}`),
);

test("any text gives a ruleset or an error, and each mistake lies inside the file", () => {
  const property = fc.property(anyText, (text) => {
    const { ruleset, diagnostics, texts } = load(text);
    expect(ruleset === null).toBe(diagnostics.some(({ severity }) => severity === "error"));
    for (const { file, start, end, line, column } of diagnostics) {
      const before = texts[file].slice(0, start).split(/\r\n?|\n/);
      expect([line, column]).toEqual([before.length, before.at(-1).length + 1]);
      expect(start <= end && end <= texts[file].length).toBe(true);
    }
  });
  fc.assert(property, OPTIONS);
});

test("an editor can ask about any place in any text", () => {
  const property = fc.property(anyText, fc.nat(), (text, place) => {
    const [analysis, file] = [load(text), "main.rubric"];
    const { length } = analysis.texts[file];
    const offset = place % (length + 1);
    const { from, to } = completionsAt(analysis, file, offset);
    const found = [
      hoverAt(analysis, file, offset),
      definitionAt(analysis, file, offset),
      ...outlineOf(analysis, file),
    ];
    for (const { start, end } of [{ start: from, end: to }, ...found.filter(Boolean)]) {
      expect(start >= 0 && start <= end && end <= length).toBe(true);
    }
  });
  fc.assert(property, OPTIONS);
});

test("one wrong word in a sound file gives few errors", () => {
  const manual = readFileSync("docs/language.md", "utf8");
  const files = [...manual.matchAll(/^```rubric\r?\n(.*?)^```/gms)].map(([, text]) => text);
  const slip = fc.oneof(
    fc.constant(""),
    piece.filter((text) => text !== '"""'),
  );
  const property = fc.property(fc.constantFrom(...files), fc.nat(), slip, (text, place, typed) => {
    const { tokens } = tokenize(text);
    const { startOffset, image } = tokens[place % tokens.length];
    const mutated = text.slice(0, startOffset) + typed + text.slice(startOffset + image.length);
    const errors = load(mutated).diagnostics.filter(({ severity }) => severity === "error");
    expect(errors.length, mutated).toBeLessThanOrEqual(3);
  });
  fc.assert(property, OPTIONS);
});
