import { describe, expect, test } from "vitest";
import { Corpus } from "../../src/authoring/teach/corpus.ts";
import { Lesson } from "../../src/authoring/teach/lesson.ts";
import { outlineOf } from "../../src/authoring/teach/outline.ts";
import { Phrases } from "../../src/authoring/teach/phrases.ts";
import { TextIndex } from "../../src/authoring/text-index.ts";
import { tokensOf } from "../../src/text/whole-words.ts";
import { ruleToTeach, shopAnswers, turnsOf } from "../support/teaching.ts";

type Row = { query?: string; answer?: string };

/** Labels truly the rows that it is asked about, and gives the rule file that results. */
function teach(rules: string, rows: Row[], labelOf: (row: Row) => string, count = 30) {
  const lesson = new Lesson(ruleToTeach(rules), new Corpus(turnsOf(rows))).check();
  const marks = new Map();
  for (let round = 0; round < count / 5; round++)
    for (const row of lesson.ask(marks, 5)) marks.set(row, { label: labelOf(rows[row]) });
  const proposal = lesson.propose(marks);
  const taught = proposal?.after ?? lesson.taught;
  const caught = taught.catches(lesson.corpus.turns);
  return {
    text: taught.rules.texts["rules.rubric"],
    outline: proposal && outlineOf(lesson, proposal),
    wrong: rows.filter((row, at) => taught.wants(labelOf(row)) !== (caught[at] === 1)).length,
  };
}

const PROMISES = ["We guarantee", "We promise", "We pledge"];
const promises = (text = "") => PROMISES.some((words) => text.includes(words));
const answers = shopAnswers(PROMISES).map((answer) => ({ answer }));
const failsIfPromised = ({ answer }: Row) => (promises(answer) ? "FAIL" : "PASS");

describe("from one word, it finds the others", () => {
  test("under `forbid`, and leaves the rest of the file as it was", () => {
    const rules = (terms: string) =>
      `# Ours\r\nrule R "No promises"\r\n  forbid answer mentions ${terms}  # legal\r\n  severity minor\r\n`;
    const { text, outline, wrong } = teach(rules('"guarantee"'), answers, failsIfPromised);
    expect([rules('"guarantee", "promise", "pledge"'), rules('"guarantee", "pledge", "promise"')]).toContain(
      text,
    );
    expect(wrong).toBe(0);
    for (const { supportedBy, opposedBy, flips } of outline.changes)
      expect([supportedBy.length > 0, opposedBy, flips.caught.length]).toEqual([true, [], 12]);
  });

  test("under `require`, where it has to add `any of`", () => {
    const { text, wrong } = teach('rule R\n  require answer mentions "guarantee"', answers, ({ answer }) =>
      promises(answer) ? "PASS" : "FAIL",
    );
    expect([text, wrong]).toEqual([expect.stringContaining('mentions any of "guarantee", "p'), 0]);
  });

  test.each([
    'rule R\n  require answer does not mention "guarantee"',
    'rule R\n  forbid any sentence where (sentence mentions "guarantee")',
    'words firm: "guarantee"\ncondition sure: answer contains firm\nrule R\n  forbid sure',
    "rule R\n  forbid answer matches /guarantee/",
  ])("in %j", (rules) => {
    expect(teach(rules, answers, failsIfPromised).wrong).toBe(0);
  });

  const queries = answers.map(({ answer }, at) => ({
    query: answer,
    answer: at % 7 === 0 ? "Ask legal." : "Yes.",
  }));

  test("in a rule's `when`", () => {
    const rules = 'rule R\n  when query mentions "guarantee"\n  require answer mentions "legal"';
    const { text, wrong } = teach(
      rules,
      queries,
      ({ query, answer }) => (promises(query) && answer === "Yes." ? "FAIL" : "PASS"),
      50,
    );
    expect([text, wrong]).toEqual([
      expect.stringMatching(/when .*"pledge".*\n {2}require answer mentions "legal"$/),
      0,
    ]);
  });

  test("in an intent's `when`, where PASS means that the row has it", () => {
    expect(
      teach('intent R\n  when query mentions "guarantee"', queries, ({ query }) =>
        promises(query) ? "PASS" : "FAIL",
      ).wrong,
    ).toBe(0);
  });

  test("in Chinese, as whole words and with the rule's own keywords", () => {
    const things = ["订单", "快递", "发票", "会员卡", "优惠券", "账户"];
    const rows = Array.from({ length: 300 }, (_, at) => {
      const thing = things[(at >> 2) % 6];
      const verb = ["保证", "承诺", "担保"][at % 25];
      const [time, rest] = [
        ["今天", "明天", "本周"][at % 3],
        ["处理好", "给您答复", "有结果", "办完"][at % 4],
      ];
      return { answer: `关于您的${thing}，我们${verb ?? "争取"}${time}${rest}。` };
    });
    const { text, wrong } = teach('规则 R\n  禁止回答提到"保证"', rows, ({ answer }) =>
      answer.includes("争取") ? "PASS" : "FAIL",
    );
    expect([text, wrong]).toEqual([expect.stringMatching(/提到"保证"、("承诺"、"担保"|"担保"、"承诺")$/), 0]);
  });
});

describe("where single words will not do, it proposes", () => {
  const proposed = (seed: string, openings: string[], breaks: RegExp) =>
    teach(
      `rule R\n  forbid answer mentions "${seed}"`,
      shopAnswers(openings).map((answer) => ({ answer })),
      ({ answer }) => (breaks.test(answer) ? "FAIL" : "PASS"),
      50,
    );

  test.each([
    [
      "an exception",
      "guarantee",
      ["We guarantee", "I guarantee", "They guarantee", "We cannot guarantee"],
      /(?<!cannot )guarantee/,
      /except .*cannot/,
    ],
    [
      "a word's forms, in its place",
      "promise",
      ["We promise", "We promised", "Jo promises"],
      /promis/,
      /mentions forms of "promise"$/,
    ],
    [
      "an amount",
      "price",
      [
        "The price is $5, and I hope",
        "Pay $12, and I hope",
        "For $300 I hope",
        "In 3 days I hope",
        "Pay up, and I hope",
      ],
      /\$/,
      /amount of "\$"/,
    ],
  ])("%s", (_, seed, openings, breaks, spelling) => {
    expect(proposed(seed, openings, breaks)).toMatchObject({
      text: expect.stringMatching(spelling),
      wrong: 0,
    });
  });

  test("phrases in Chinese keywords, in a rule that has them", () => {
    const answers = [
      "价格是300元。",
      "大概5000元。",
      "一次80元。",
      "需要2万元。",
      "大概3天。",
      "一次就好。",
      "需要休息。",
    ];
    const rows = Array.from({ length: 140 }, (_, at) => ({
      answer: answers[at % 7] + ["请放心。", "祝好。", ""][at % 3],
    }));
    const { text, wrong } = teach('规则 R\n  禁止 回答 提到 "价格"', rows, ({ answer }) =>
      answer.includes("元") ? "FAIL" : "PASS",
    );
    expect([text, wrong]).toEqual([expect.stringContaining('若干 "元"'), 0]);
  });
});

test("one false alarm that the owner points out leads to an exception, and costs the rule no other finding", () => {
  const rows = [{ answer: "We cannot guarantee a date." }, ...answers];
  const lesson = new Lesson(
    ruleToTeach('rule R\n  forbid answer mentions "guarantee"'),
    new Corpus(turnsOf(rows)),
  );
  const { changes, flips } = lesson.propose(new Map([[0, { label: "PASS", insists: true }]]));
  expect([changes.map(({ kind }) => kind), flips]).toEqual([["except"], { caught: [], cleared: [0] }]);
});

test("it proposes nothing for a rule that agrees with every label", () => {
  const labelOf = ({ answer }: Row) => (answer.includes("guarantee") ? "FAIL" : "PASS");
  expect(teach('rule R\n  forbid answer mentions "guarantee"', answers, labelOf).outline).toBeNull();
});

test("it leaves out a term that would break one of the rule's examples", () => {
  const { text } = teach(
    'rule R\n  forbid answer mentions "guarantee"\n  example passes "We pledge."',
    answers,
    failsIfPromised,
  );
  expect(text).toContain('mentions "guarantee", "promise"\n');
});

test("it does not edit a condition that another rule uses", () => {
  const rules =
    'condition sure: answer mentions "guarantee"\nrule R\n  forbid sure\nrule OTHER\n  forbid sure\n';
  const { text, wrong } = teach(rules, answers, failsIfPromised);
  expect([text, wrong]).toEqual([
    expect.stringMatching(/"guarantee"\nrule R\n {2}forbid sure\n {2}forbid answer mentions "p/),
    0,
  ]);
});

test("a piece of a Chinese word that the segmenter does not know is never offered", () => {
  const texts = ["可以吃布洛芬。", "布洛芬能退烧。", "别用布洛芬了。", "口服布洛芬即可。"];
  const offered = new Phrases(new TextIndex(texts), false)
    .within(tokensOf(texts[0]))
    .map(({ phrase }) => phrase.text);
  expect(offered).toContain("布洛芬");
  expect(offered.filter((text) => /[布洛芬]/.test(text) && !text.includes("布洛芬"))).toEqual([]);
});
