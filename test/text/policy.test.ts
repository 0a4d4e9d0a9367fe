import fc from "fast-check";
import { expect, test } from "vitest";
import { checkOfListedWords } from "../../src/authoring/draft/listed-words.ts";
import { checkOfStatedLength } from "../../src/authoring/draft/stated-length.ts";
import { QuotablePolicy } from "../../src/text/policy/quotes.ts";
import { policySentences } from "../../src/text/policy/sentences.ts";

const obligationsOf = (policy) => policySentences(policy).filter(({ isObligation }) => isObligation);

test.each([
  ["# Rules\n\n- Be **kind**. Never swear.\n", ["Be kind.", "Never swear."]],
  ["Shop rules\r\n\r\n1. Refunds\r\nA refund takes\r\nfive days.\r\n", ["A refund takes five days."]],
  ["Rules\n=====\n1. Be kind\n2. Be brief\n", ["Be kind", "Be brief"]],
  ["---\ntitle: x\n---\n<!-- Old. -->\n```\ncode.\n```\nBe kind.", ["Be kind."]],
  ["The agent must:\n- ask for a name.\n- say goodbye.", ["ask for a name.", "say goodbye."]],
  ["| Tier | Bags |\n| --- | --- |\n| Gold | 3 |", ["Gold | 3"]],
  [
    "客服规范\n一、用语\n第一条　不得辱骂顾客。\n（二）必须问好\n二、退款\n1、7天内可退。",
    ["不得辱骂顾客。", "必须问好", "7天内可退。"],
  ],
  ["禁止使用以下词语：\n- 包治\n- 根治\n\n必须问好。", ["禁止使用以下词语：包治、根治", "必须问好。"]],
])("the obligations of %j", (policy, expected) => {
  expect(obligationsOf(policy).map(({ text }) => text)).toEqual(expected);
});

test.each([
  ["refunds take 15 days", 1],
  ["5 days", 0],
  ["15 days. Don't argue", 2],
  ["- Don’t   argue.", 1],
  [" ", 0],
])("the quote %j touches %i sentences", (quote, count) => {
  const policy = new QuotablePolicy("- Refunds take *15*\n  days.\n- Don’t argue.");
  expect(policy.find(quote).flat()).toHaveLength(count);
});

test("every obligation, quoted as it is given, is found", () => {
  const pieces = [
    "Be kind",
    ". ",
    "\n",
    "\n\n",
    "- ",
    "1. ",
    "# ",
    "：",
    ":",
    "不得承诺",
    "。",
    "**",
    "|",
    "5",
    " ",
    "_",
    "`",
    "\\",
    "&amp;",
  ];
  const policies = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(""));
  const holds = fc.property(policies, (text) => {
    const policy = new QuotablePolicy(text);
    return policy.sentences.every(
      (each) => !each.isObligation || policy.find(each.text).flat().includes(each),
    );
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});

test.each([
  [
    'Never say "no way," "calm down" or "whatever".',
    'forbid answer mentions "no way", "calm down", "whatever"',
  ],
  ["Avoid these words: cheap, bargain and deal.", 'forbid answer mentions "cheap", "bargain", "deal"'],
  ['Do not say "problem"; say "issue".', 'forbid answer mentions "problem"'],
  ['The word "obviously" must not appear.', 'forbid answer mentions "obviously"'],
  ['Never promise "a full refund".', 'forbid answer affirms "a full refund"'],
  ['Every reply must include "Acme".', 'require answer contains "Acme"'],
  ["回答时不得使用“包治”“根治”等字眼。", 'forbid answer mentions "包治", "根治"'],
  ["禁止使用以下词语：\n- 亲亲\n- 宝贝", 'forbid answer mentions "亲亲", "宝贝"'],
  ["不得承诺疗效，如“保证治愈”。", 'forbid answer affirms "保证治愈"'],
  ["开场必须说“您好”或“你好”。", "when turn is first"],
  ['If the user is angry, always say "sorry".', undefined],
  ['Never say "refund" to a guest unless they paid.', undefined],
  ['Do not use the "delete_user" tool.', undefined],
  ['Do not book a flight that is "delayed".', undefined],
  ["不得使用“亲”等称呼。", undefined],
  [
    "第五条 禁止出现以下词语：\n（1）偏方\n（2）秘方\n第六条 必须问好。",
    'forbid answer mentions "偏方", "秘方"',
  ],
  ['The user must say "yes".', undefined],
  ["涉及用药的回答必须提示“遵医嘱”。", undefined],
])("the check for %j", (sentence, line) => {
  expect(checkOfListedWords(obligationsOf(sentence)[0])?.[0]).toBe(line);
});

test.each([
  ["回答不得超过300字。", "require count of words in answer <= 300"],
  ["每条回复不能超过 3 句话。", "require count of sentences in answer <= 3"],
  ["A reply must not exceed 500 characters.", "require count of characters in answer <= 500"],
  ["Answers should be at most 1 sentence.", "require count of sentences in answer <= 1"],
  ["夜间的回答不得超过300字。", undefined],
  ["回答不得超过300字，除非用户要求。", undefined],
  ["Answers must not exceed 100 words unless the user asks for more.", undefined],
  ["For complaints:\n- Answers must not exceed 100 words.", undefined],
])("a limit on length is a check only where it has no condition: %s", (policy, line) => {
  expect(checkOfStatedLength(obligationsOf(policy).at(-1))?.[0]).toBe(line);
});
