import fc from "fast-check";
import { expect, test } from "vitest";
import { isMatchedAsWritten, NormalizedText, normalize } from "../../src/text/normalized-text.ts";

test.each([
  ["A **full** _refund_, `now`", "a full refund, now"],
  ["***Very** sure*, ~~not~~ <b>yet</b>", "very sure, not yet"],
  ["**注意：**请 7 天内\n\n退货", "注意:请7天内退货"],
  ["保证*“治愈”*了\n> a\n> b", '保证"治愈"了a b'],
  ["Don’t say “risk‑free”", `don't say "risk-free"`],
  ["Acme™  and\r\n\u00a0Zed®", "acme and zed"],
  ["See [our terms](https://a.test/x_(y)) or [this][1]", "see our terms or this"],
  ["2*3*4, a*b, order_id, 138****8000, rows[i][j]", "2*3*4, a*b, order_id, 138****8000, rows[i][j]"],
  [String.raw`{"say": "one\ntwo \u4e09"}`, '{"say": "one two三"}'],
  [String.raw`C:\new\table`, String.raw`c:\new\table`],
])("%j is seen as %j", (text, seen) => {
  expect(normalize(text)).toBe(seen);
});

test("scripts are alike only on request", () => {
  expect(normalize("這裡保證治癒", { anyScript: true })).toBe("这里保证治愈");
  const [one, other] = ["什麼 喫 臺灣 看著 頭髮", "什么 吃 台湾 看着 头发"].map((text) =>
    normalize(text, { anyScript: true }),
  );
  expect(one).toBe(other);
  expect(normalize("保證")).toBe("保證");
});

test.each([
  ["We **fully** ﬁx it™.", "fully fix", "fully** ﬁx"],
  ["我们 **保证** 治愈。", "保证治愈", "保证** 治愈"],
  [String.raw`{"a": "\u4fdd\u8bc1!"}`, "保证", String.raw`\u4fdd\u8bc1`],
  ["Try [this](https://Rival.test/a) now", "rival.test", "Rival.test"],
  ["Try [this](https://rival.test/a) now", "now", "now"],
])("in %j, %j is traced to %j", (source, term, written) => {
  const normalized = new NormalizedText(source);
  const at = normalized.text.indexOf(term);
  const { start, end } = normalized.original(at, at + term.length);
  expect(source.slice(start, end)).toBe(written);
});

test("a word is traced to itself, whatever stands around it", () => {
  const piece = fc.constantFrom(
    ...'*_`[]()\\ \n\r"{中İﬁ™’…é\u0301\u200b😀，1a'.split(/(?:)/u),
    "**",
    "](u)",
    "\\n",
  );
  const noise = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(noise, noise, fc.boolean(), (before, after, asWritten) => {
      const source = `${before} WORD ${after}`;
      const normalized = new NormalizedText(source, { asWritten });
      const at = normalized.text.indexOf("word");
      const { start, end } = normalized.original(at, at + 4);
      expect(source.slice(start, end)).toBe("WORD");
    }),
    { seed: 14, numRuns: 2000 },
  );
});

test("a term of signs or with markup is matched as written", () => {
  expect(["’", "\n\n", "**Note**", "_id", "a\nb"].filter((term) => !isMatchedAsWritten(term))).toEqual([]);
  expect(["don’t", "order_id", "100%", "保证"].filter(isMatchedAsWritten)).toEqual([]);
});

const fromCodes = (text) => String.fromCharCode(...new NormalizedText(text).codes());

test("the characters that are searched are those of the normalized text, for every character", () => {
  const differing = [];
  for (let code = 0; code < 0x10000; code++) {
    const character = String.fromCharCode(code);
    const text = `e${character}${character} ${character}가${character}1${character}2 `;
    if (fromCodes(text) !== normalize(text)) differing.push(code);
  }
  expect(differing).toEqual([]);
});

test("plain text is searched and traced as it would be beside markup", () => {
  const character = fc.constantFrom(..." \n\r\t\u3000\u00a0中。の，,1１aＡΣς“「—！");
  const text = fc.array(character, { maxLength: 10 }).map((characters) => `${characters.join("")}z`);
  fc.assert(
    fc.property(text, fc.nat(), fc.nat(), (source, from, length) => {
      const [plain, styled] = [new NormalizedText(source), new NormalizedText(`${source}**`)];
      expect(fromCodes(source)).toBe(styled.text);
      const start = from % styled.text.length;
      const end = start + 1 + (length % (styled.text.length - start));
      expect(plain.original(start, end)).toEqual(styled.original(start, end));
    }),
    { seed: 23, numRuns: 3000 },
  );
});
