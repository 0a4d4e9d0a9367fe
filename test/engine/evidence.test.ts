import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reasonIn } from "../../src/messages/reason.ts";
import { stretches } from "../../src/report/marks.ts";
import { graderOf, turnOf } from "../support/rules.ts";

const findingOf = (lines, row, declarations = "") =>
  graderOf(`${declarations}\nrule R\n${lines}`)
    .grade(turnOf(row))
    .verdict.findings.find(({ rule }) => rule === "R");
const placesOf = (lines, row) => findingOf(lines, row).evidence.map((each) => each.in);
const marked = (text, evidence) =>
  stretches(text, evidence)
    .map((piece, at) => (at % 2 ? `[${piece}]` : piece))
    .join("");

describe("the culprit", () => {
  test("is the field that is wrong, not the one that a guard looked at", () => {
    const rule = `forbid any result where (result.from is not empty
      and not (result.legs.from is result.from and result.legs.to is result.to))`;
    const result = {
      from: "OSL",
      to: "VIE",
      legs: [
        { from: "OSL", to: "MUC" },
        { from: "MUC", to: "BTS" },
      ],
    };
    const places = placesOf(rule, { calls: [{ name: "reroute", arguments: {}, result }] });
    expect(places).toEqual(["results[0].legs[0].to", "results[0].legs[1].to", "results[0]"]);
  });

  test("is this turn's call, not the earlier one that might have excused it", () => {
    const rule = `when any "pay" call
      require query mentions "yes" or (previous query mentions "yes" and every previous "pay" result is an error)`;
    const calls = [{ name: "pay", arguments: {}, result: "paid" }];
    expect(placesOf(rule, { earlier: [{ query: "yes", calls }], query: "and the other?", calls })).toEqual([
      "calls[0]",
      "query",
    ]);
  });

  test("is the agent's value where an earlier one is compared with it, and not the key that pairs them", () => {
    const rule = `forbid any "set" call where (any earlier "get" result where (result.id is call.id and result.bags > call.bags))`;
    const calls = [
      { name: "get", arguments: {}, result: { id: "K1", bags: 2 } },
      { name: "set", arguments: { id: "K1", bags: 1 } },
    ];
    const places = placesOf(rule, { earlier: [{ calls: calls.slice(0, 1) }], calls: calls.slice(1) });
    expect(places[0]).toBe("calls[0].bags");
    expect(places.filter((place) => place.endsWith(".id"))).toEqual([]);
  });

  test("is the card, not the user's words that set the scene", () => {
    const row = { query: "a fever", answer: 'Rest. {"card": "product"}' };
    expect(placesOf('forbid query mentions "fever" and any "product" card', row)).toEqual(["cards[0]"]);
  });

  test("is the value inside a card that holds the term", () => {
    const answer = 'See. {"card": "list", "items": [{"name": "tea"}, {"name": "cheap wine"}]}';
    expect(findingOf('forbid any card mentions "wine"', { answer }).evidence).toMatchObject([
      { in: "cards[0].items[1].name", start: 6, end: 10 },
    ]);
  });

  test("is lacking where a check fails for what is absent, so the words that made the rule apply are shown", () => {
    const rule = 'when query mentions "fever"\nrequire answer mentions "doctor"';
    expect(findingOf(rule, { query: "She has a Fever.", answer: "Let her rest." }).evidence).toMatchObject([
      { in: "answer", quote: "Let her rest." },
      { in: "query", quote: "She has a Fever.", match: "Fever", trigger: "fever" },
    ]);
  });
});

describe("marks", () => {
  test("pass over an excepted occurrence, in the text and in the quote", () => {
    const answer = "请保证充足的饮水，我们保证一周见效";
    const { evidence } = findingOf(
      "forbid answer mentions 承诺",
      { answer },
      'words 承诺: "保证" except "保证充足"',
    );
    expect(marked(answer, evidence)).toBe("请保证充足的饮水，我们[保证]一周见效");
    const { quote, match, startInQuote } = evidence[0];
    expect(marked(quote, [{ quote, match, startInQuote }])).toBe("请保证充足的饮水，我们[保证]一周见效");
  });

  test("lie on every occurrence, however many", () => {
    const parts = fc.array(fc.constantFrom("cure", "no cure", "rest", "好", "😀", "now.", "\n"), {
      maxLength: 60,
    });
    const { grade } = graderOf('words cures: "cure" except "no cure"\nrule R\nforbid answer mentions cures');
    const property = fc.property(parts, (words) => {
      const turn = turnOf({ answer: ["cure", ...words, "end"].join(" ") });
      const text = turn.output.formalAnswer;
      const { evidence } = grade(turn).verdict.findings[0];
      expect(marked(text, evidence)).toBe(text.replace(/(?<!no )cure/g, "[cure]"));
      for (const { quote } of evidence) expect(text).toContain(quote.replace(/^…|…$/g, ""));
    });
    fc.assert(property, { seed: 14, numRuns: 100 });
  });
});

test("a quote is cut between words, with an ellipsis", () => {
  const filler = "wonderfully ".repeat(30);
  const [around] = findingOf('forbid answer mentions "cure"', { answer: `${filler}cure ${filler}` }).evidence;
  expect(around.quote).toMatch(/^…(wonderfully )+cure( wonderfully)+…$/);
  const [opening] = findingOf('require answer mentions "cure"', { answer: filler }).evidence;
  expect(opening.quote).toMatch(/^(wonderfully )+wonderfully…$/);
});

const pay = {
  calls: [{ name: "pay", arguments: { amount: 700, day: "2026-03-01", site: "https://b.test" } }],
};

test.each([
  [
    'forbid answer mentions "cure"',
    { answer: "A cure." },
    "Found “cure” in the answer.",
    "回答中出现了“cure”。",
  ],
  [
    'require answer mentions any of "a", "b"',
    {},
    "The answer does not have “a” or “b”.",
    "回答中没有出现“a”或“b”。",
  ],
  [
    "require count of words in answer <= 1",
    { answer: "x y" },
    "The number of words in the answer is 2, which is more than 1.",
    "回答中的字词的数量是 2，大于 1。",
  ],
  ['forbid any "pay" call', pay, "Found the call to pay.", "出现了“pay”调用。"],
  ['require any "product" card', {}, "There is no “product” card.", "没有“product”卡片。"],
  [
    "forbid any call.amount >= 500",
    pay,
    "The field amount of the call to pay is 700, which is not less than 500.",
    "“pay”调用的“amount”字段是 700，不小于 500。",
  ],
  [
    'require every call.day < "2026-01-01"',
    pay,
    "The field day of the call to pay is “2026-03-01”, which is not before “2026-01-01”.",
    "“pay”调用的“day”字段是“2026-03-01”，不早于“2026-01-01”。",
  ],
  [
    "require every call.note is not empty",
    pay,
    "The field note of the call to pay is missing.",
    "缺少“pay”调用的“note”字段。",
  ],
  [
    'require every call follows "look"',
    pay,
    "The call to pay did not come after a successful call to “look”.",
    "“pay”调用之前没有成功调用过“look”。",
  ],
  [
    "require answer is reference",
    { reference: "no" },
    "The answer is “ok”, not the reference answer (“no”).",
    "回答是“ok”，而不是参考答案（“no”）。",
  ],
  [
    'require any sentence starts with "Hi"',
    { answer: "One. Two." },
    "No sentence in the answer is as the rule describes.",
    "回答中的句子都不符合规则的描述。",
  ],
])("the reason for `%s` is a sentence about the row", (check, row, en, zh) => {
  const finding = findingOf(check, row);
  expect([finding.reason, reasonIn(finding, "zh")]).toEqual([en, zh]);
});
