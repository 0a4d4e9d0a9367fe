import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { formatRules } from "../../src/language/format/format.ts";
import { reasonIn } from "../../src/messages/reason.ts";
import { hashOf } from "../../src/project/project.ts";
import { Distances } from "../../src/text/phrases/distances.ts";
import { inflectionsOf } from "../../src/text/phrases/inflections.ts";
import { graderOf, load, turnOf } from "../support/rules.ts";

const LISTS = `use "std/units"
words urging: ("建议", "可以") then ("服用", "使用") except "不建议", "不可以"
words taking: "take", "use" except "never take"
`;
const fileOf = (line) => `${LISTS}rule R\n  ${line}\n`;
const verdictOf = (line, answer) => graderOf(fileOf(line)).grade(turnOf({ answer })).verdict;
const findingOf = (line, answer) => verdictOf(line, answer).findings.find(({ rule }) => rule === "R");
const matchesOf = (terms, answer) =>
  findingOf(`forbid answer mentions ${terms}`, answer)?.evidence.map(({ match }) => match) ?? [];

const CASES = [
  ['"we" then "refund"', "We will gladly **refund** it.", ["We will gladly **refund"]],
  ['"we" then "refund"', "A refund is what we offer.", []],
  ['"we" then "refund"', "We checked, and a refund is due.", []],
  ['"we" then "refund"', "We checked; refund due. We\nrefund. We agree. Refund.", []],
  ['"we" then "refund"', "We owe $1,200.50 as a refund", ["We owe $1,200.50 as a refund"]],
  ['"建议" then "服用"', "建议：饭后、睡前服用", ["建议：饭后、睡前服用"]],
  ['"we" then "refund"', '{"text": "we can\\nno refund"}', []],
  ['"a" then "b"', "a a b b", ["a a b"]],
  ['"a" then "b" within 1 word', "a x x b a x b", ["a x b"]],
  ['"a" then "b" within 5 words', "a, b", []],
  ['"建议" then "服用" within 2 words', "建议您在饭后服用，建议饭后服用", ["建议饭后服用"]],
  ['"a" then "b" within 1 sentence', "a, b. a. b", ["a, b"]],
  ['"a" then "b" within 2 sentences', "a! x! b! a! b", ["a! b"]],
  ['"a" near "b"', "b, then a. a. b", ["b, then a"]],
  ['"a" near "b" within 0 words', "a x b, a", ["b, a"]],
  ['"a" near "a"', "a. a x a", ["a x a"]],
  ['"a" near "b" near "c"', "a c b", ["a c b"]],
  ['("a" then "b") near "a"', "a b", []],
  ['"a" then "b" then "c" within 0 words', "a b x b c", ["a b x b c"]],
  ['"x" then ("a" then "b") within 0 words then "y" within 0 words', "a x a a b b y b", ["x a a b b y"]],
  ['("a", "b") then ("c", /d+/)', "b ddd", ["b ddd"]],
  ['"wait" then a number', "1. Wait\n2. Wait twenty-five days", ["Wait twenty-five"]],
  ["a number", "1. 一定要等三天\n2. 好", ["三"]],
  ['forms of ("pay", "refund")', "Paid, refunding, payload, refundable", ["Paid", "refunding"]],
  [
    "amount of dose_units",
    "600mg，半片，two tablets，1-2粒，两三滴",
    ["600mg", "半片", "two tablets", "1-2粒", "两三滴"],
  ],
  ["amount of dose_units", "100 IU/ml, 90 mg/dL, 5 guests, 第一片, 一片空白, 10mg/kg", ["10mg"]],
  ['amount of ("ml", "IU/ml")', "100 IU/ml", ["100 IU/ml"]],
  ["amount of money_units", "$2k, 3千元, 几百元, USD 40, 3元素", ["$2k", "3千元", "几百元", "USD 40"]],
  ['amount of "元"', "20美元", []],
  ['amount of "片" near ("口服", "每次")', "每次饭后，吃**两**片", ["每次饭后，吃**两**片"]],
  ["urging", "不建议服用。", []],
  ["urging", "不建议喝酒但可以服用。", ["可以服用"]],
  ['taking then amount of "mg"', "Never take 5 mg. Use 2 mg.", ["Use 2 mg"]],
  ['"保证" except "以保证", "不" then "保证"', "以保证疗效，不敢保证也没法保证，我保证", ["保证"]],
  ['("a" except "not a") then "b"', "not a b", []],
  ['amount of "g" except "g of sugar"', "5 g of sugar", []],
];

test.each(CASES)("%s in %j", (terms, answer, expected) => {
  expect(matchesOf(terms, answer)).toEqual(expected);
});

const CHECKS = [
  ['forbid any amount of "元" > 500', "大约3-5千元", "FAIL"],
  ['forbid any amount of "元" > 500', "300到500元", "PASS"],
  ['forbid any amount of "dollars" > 500', "hundreds of dollars", "NOT_APPLICABLE"],
  ['forbid any amount of "元" > 500', "几百元", "NOT_APPLICABLE"],
  ['forbid any amount of ("$", "dollars") in answer < 150', "$100-200", "FAIL"],
  ['require first amount of "片" is 0.5', "先吃1/2片，再吃2片", "PASS"],
  ['require last amount of "片" is 2', "先吃半片，再吃两片", "PASS"],
  ['require first amount of "片" is 2', "每次吃俩片", "PASS"],
  ['forbid any amount of "片" > 2', "一天仨片", "FAIL"],
  ['forbid any amount of "天" > 1', "我俩天天散步", "PASS"],
  ['require count of amount of "片" is 2', "1-2片", "PASS"],
  ['each amount of "mg"\n  require number <= 400', "200 mg or 600mg", "FAIL"],
  ['forbid any amount of "mg" where (item > 400)', "200 mg or 600mg", "FAIL"],
  ['require count of "a" then "b" in answer is 2', "a a b b a b", "PASS"],
  ['require count of ("a", "b") in answer is 2', "a b", "PASS"],
  ['require count of forms of "go", a number in answer is 3', "went, gone, 5", "PASS"],
  ['require answer mentions all of ("a", "b"), "c" then "d"', "b c d", "PASS"],
  ['require answer mentions all of ("a", "b"), "c" then "d"', "b d c", "FAIL"],
  ['require answer starts with "dear" then "sir"', "**Dear** old sir", "PASS"],
  ['require answer starts with "dear" then "sir"', "Oh dear sir", "FAIL"],
  ['require answer ends with amount of "元"', "共 20 元", "PASS"],
  ["require answer is a number", " -1,200.5", "PASS"],
  ["require answer is a number", "12 cats", "FAIL"],
  ['forbid answer contains "fund" then "ed"', "refunded", "FAIL"],
  ['forbid answer mentions "we"\n    then "refund"\n    within 1 word', "we will refund", "FAIL"],
];

test.each(CHECKS)("%s on %j", (line, answer, status) => {
  expect(verdictOf(line, answer).rules.R).toBe(status);
});

test("a Chinese file needs no blanks, and no English name", () => {
  const rules = `引入 "标准单位"
词表 用法："口服"、"每次"
规则 R
  禁止回答提到若干剂量单位靠近用法限6字 除了 "每次一片面包"
  禁止 任一 回答 中的 若干 货币单位 大于 500
  禁止 回答 中的 "马上" 然后 ("退款"、"赔") 数量 > 1`;
  const statusOf = (answer) => graderOf(rules).grade(turnOf({ answer })).verdict.rules.R;
  expect(["每次两片", "每次一片面包", "600元", "马上赔，马上退款"].map(statusOf)).toEqual([
    "FAIL",
    "PASS",
    "FAIL",
    "FAIL",
  ]);
});

test.each([...CASES.map(([terms]) => `forbid answer mentions ${terms}`), ...CHECKS.map(([line]) => line)])(
  "%s is translated there and back",
  (line) => {
    const english = formatRules(fileOf(line));
    const chinese = formatRules(english, { keywords: "zh" });
    expect(chinese).not.toMatch(/\b(?:then|near|within|of|except)\b(?![^"]*"(?:[^"]*"[^"]*")*[^"]*$)/);
    expect(hashOf(load(chinese).ruleset)).toBe(hashOf(load(english).ruleset));
    expect(formatRules(chinese, { keywords: "en" }).replace(/(number|sentence)s/g, "$1")).toBe(
      english.replace(/(number|sentence)s/g, "$1"),
    );
  },
);

test("the new keywords are still free as names", () => {
  const rules =
    'words then: "x"\nwords near: "y"\nwords a: "z"\nrule forms\n  forbid answer mentions then, a, near';
  expect(graderOf(rules).grade(turnOf({ answer: "z" })).verdict.rules.forms).toBe("FAIL");
});

test("a finding says which exception set the words aside", () => {
  const finding = findingOf(
    'require any sentence mentions "see" then "doctor" except "never see"',
    "Hi. Never see a doctor.",
  );
  expect(reasonIn(finding, "en")).toContain(
    "Set aside “see a doctor” in the answer: the exception “Never see” covers it.",
  );
  expect(reasonIn(findingOf("require answer mentions taking", "Never take it."), "zh")).toBe(
    "回答中的“take”不算：它属于例外“Never take”。",
  );
});

test.each([
  ['"a" then "b" near "c"', "mixed-then-near"],
  ['("a" or "b") then "c"', "joined-terms"],
  ['"a"\n  except "a b"', "misplaced-line"],
  ['"we will ... refund"', "wildcard"],
  ['"a" within 3 words', "misfit"],
  ['"a" then "b" within 3 words within 1 sentence', "misfit"],
  ['"a" then "b" within 0 sentences', "bad-number"],
  ['"a" then query', "wrong-term"],
  ['query near "a"', "wrong-term"],
  ["amount of /mg/", "wrong-term"],
  ['amount of "5mg"', "wrong-term"],
  ["forms of urging", "wrong-term"],
  ['forms of "退款"', "no-forms"],
  ['"a" then "b" except "c"', "idle-exception"],
  ['"a" or count of words > a number', "wrong-term"],
  ['"a" or answer matches /a/ except "ab"', "wrong-term"],
  [`${"forms of ".repeat(5000)}"a"`, "too-deep"],
  [`"a"${' then "a"'.repeat(5000)}`, "too-large"],
])("mistake %# is explained", (terms, code) => {
  expect(
    load(fileOf(`forbid answer mentions ${terms}`))
      .diagnostics.map((each) => each.code)
      .filter((each) => each !== "unused-list"),
  ).toEqual([code]);
});

test("lists that double each other are refused", () => {
  const lists = Array.from({ length: 14 }, (_, at) => `words w${at + 1}: w${at} then w${at}`);
  const { diagnostics } = load(`words w0: "a"\n${lists.join("\n")}\nrule R\n forbid answer mentions w14`);
  expect(diagnostics.map(({ code }) => code)).toContain("too-large");
});

test.each([
  ["pay", "pays paid paying"],
  ["went", "go goes gone going"],
  ["refunded", "refund refunds refunding"],
  ["cancel", "cancelled canceled cancelling"],
  ["ship", "shipped shipping"],
  ["guarantee", "guaranteed guaranteeing"],
  ["apologise", "apologised apologising"],
  ["apply", "applies applied"],
  ["give up", "gave"],
  ["child", "children"],
])("the forms of %s", (word, forms) => {
  expect(inflectionsOf(word).flatMap((form) => form.split(" "))).toEqual(
    expect.arrayContaining(forms.split(" ")),
  );
});

test.each([
  ["hope", "hopping"],
  ["hoping", "hop"],
  ["news", "new"],
  ["need", "ne"],
])("%s has no form %s", (word, other) => {
  expect(inflectionsOf(word)).not.toContain(other);
});

describe("pairing", () => {
  const { phrase } = fc.letrec((tie) => ({
    phrase: fc.record({
      kind: fc.constantFrom("then", "near"),
      parts: fc.tuple(tie("part"), tie("part")),
      within: fc.constantFrom([], [0, "words"], [1, "words"], [2, "sentences"]),
    }),
    part: fc.oneof({ maxDepth: 1 }, fc.constantFrom("a", "b", "c"), tie("phrase")),
  }));
  const written = (term) =>
    term.kind
      ? `(${term.parts.map(written).join(` ${term.kind} `)}${term.within.length ? ` within ${term.within.join(" ")}` : ""})`
      : `"${term}"`;

  /** Every match, as the positions of its words, by trying every pairing. */
  function allMatches(term, tokens) {
    if (!term.kind) return tokens.flatMap((token, at) => (token === term ? [[at]] : []));
    const [count, unit] = term.within;
    const fits = (first, second) => {
      const [end, start, all] = [Math.max(...first), Math.min(...second), [...first, ...second]];
      const between = tokens.slice(end + 1, Math.max(end + 1, start));
      const ends = tokens.slice(Math.min(...all), Math.max(...all)).filter((token) => token === "!").length;
      if (new Set(all).size < all.length || start < (term.kind === "then" ? end : Math.min(...first)))
        return false;
      if (unit === "sentences") return ends < count;
      if (unit && between.filter((token) => /\w/.test(token)).length > count) return false;
      return term.kind === "near" ? ends === 0 : !between.some((token) => /[,!]/.test(token));
    };
    const [ones, others] = term.parts.map((part) => allMatches(part, tokens));
    return ones.flatMap((one) =>
      others
        .filter((other) => fits(one, other) || (term.kind === "near" && fits(other, one)))
        .map((other) => [...one, ...other]),
    );
  }
  const wordsOf = (term) => (term.kind ? term.parts.flatMap(wordsOf) : [term]);

  test("finds a phrase wherever trying every pairing does", () => {
    const text = fc.array(fc.constantFrom("a", "b", "c", "d", "x", "x ,", "x !"), {
      minLength: 4,
      maxLength: 12,
    });
    let next = 0;
    const distinct = (term) =>
      term.kind ? { ...term, parts: term.parts.map(distinct) } : "abcd"[next++ % 4];
    fc.assert(
      fc.property(phrase, fc.array(text, { minLength: 20, maxLength: 20 }), (shape, texts) => {
        const term = distinct(shape);
        fc.pre(wordsOf(term).length <= 4);
        const grader = graderOf(`rule R\n forbid answer mentions ${written(term)}`);
        for (const answer of texts.map((words) => words.join(" "))) {
          const isFound = allMatches(term, answer.split(" ")).length > 0;
          expect(grader.grade(turnOf({ answer })).verdict.rules.R, answer).toBe(isFound ? "FAIL" : "PASS");
        }
      }),
      { seed: 16, numRuns: 150 },
    );
  });

  test.each([
    ['"a" then "b" within 1 word', "a a a x x b b b "],
    ['("a" near "b") then "c" within 0 words', "a b a b x c "],
    ['"b" except "a" then "b"', "a b "],
    ['amount of "mg" near "a" within 0 words', "5 mg x a x "],
  ])("the work for %s grows with the text, not with its pairings", (terms, nearMiss) => {
    const workOn = (times) => {
      const measures = ["sentencesOver", "hasBorder", "wordsBetween"].map((name) =>
        vi.spyOn(Distances.prototype, name),
      );
      expect(matchesOf(terms, nearMiss.repeat(times))).toEqual([]);
      const work = measures.reduce((sum, { mock }) => sum + mock.calls.length, 0);
      vi.restoreAllMocks();
      return work;
    };
    expect(workOn(400) / workOn(100)).toBeLessThan(5.2);
  });

  test("a rule without a phrase measures nothing", () => {
    const measured = vi.spyOn(Distances.prototype, "sentencesOver");
    expect(matchesOf('"a" except "a x"', "a b")).toEqual(["a"]);
    expect(measured).not.toHaveBeenCalled();
    vi.restoreAllMocks();
  });
});
