import { describe, expect, test } from "vitest";
import { turnOfExample } from "../../src/engine/examples.ts";
import { needsOf } from "../../src/engine/needs.ts";
import { askUntilSettled, withoutJudge } from "../../src/grading/ask-loop.ts";
import { completionsAt } from "../../src/language/editor/completion.ts";
import { formatRules } from "../../src/language/format/format.ts";
import { reasonIn } from "../../src/messages/reason.ts";
import { hashOf } from "../../src/project/project.ts";
import { graderOf, load, turnOf } from "../support/rules.ts";

const call = (name, args = {}, result = "ok") => ({ name, arguments: args, result });
const conversationOf = (rows, more = {}) => turnOf({ ...rows.at(-1), earlier: rows.slice(0, -1), ...more });
const verdictOf = (lines, turn, head = "") =>
  graderOf(`${head}\nconversation rule R\n${lines}`).grade(turn).verdict;

const ROWS = [
  {
    query: "My order is late",
    answer: "Hello. Sorry.",
    calls: [call("find", { id: "A" }, { id: "A" })],
    time: 0,
  },
  {
    query: "Yes, refund it",
    answer: "Sorry, refunded.",
    calls: [call("refund", { id: "A", sum: 30 })],
    time: 6e4,
  },
  {
    query: "And B?",
    answer: "Done. Goodbye.",
    calls: [call("refund", { id: "B", sum: 80 })],
    time: 36e5,
    columns: { stars: 2 },
  },
];
const TALK = conversationOf(ROWS);

describe("texts and items range over all turns", () => {
  test.each([
    ["PASS", 'require any answer mentions "hello"'],
    ["FAIL", 'require every answer mentions "sorry"'],
    ["PASS", 'require first answer mentions "hello" and last answer mentions "goodbye"'],
    ["FAIL", 'require last answer mentions "hello"'],
    ["PASS", "require count of calls is 3 and count of answers is 3 and count of turns is 3 and turn is 3"],
    ["FAIL", 'forbid sum of "refund" call.sum > 100'],
    ["PASS", 'require count of "sorry" in answer is 2 and count of sentences is 5'],
    ["FAIL", "forbid last time - first time > 30 minutes"],
    ["FAIL", 'require column "stars" > 3'],
    ["FAIL", 'forbid any "refund" call does not follow "find" with same id'],
    ["PASS", "forbid any answer is repeated"],
    [
      "PASS",
      'require any answer where (query mentions "refund" and answer mentions "refunded" and turn is 2)',
    ],
    ["FAIL", 'require any answer where (query mentions "late" and turn is last)'],
    [undefined, 'when any query mentions "lawyer"\nrequire any "transfer" call'],
  ])("%s: %s", (status, lines) => {
    expect(verdictOf(lines, TALK).rules.R).toBe(status);
  });
});

describe("earlier means before the item", () => {
  test.each([
    ["FAIL", 'each "refund" call\nrequire any earlier "find" result.id is call.id'],
    ["PASS", 'each "refund" call\nwhen call.id is "A"\nrequire any earlier "find" result.id is call.id'],
    ["PASS", 'each "find" call\nforbid any earlier call or any earlier answer'],
    ["PASS", 'each "refund" call\nrequire any earlier query mentions "yes"'],
    ["FAIL", 'each "find" call\nrequire any earlier query mentions "yes"'],
    ["FAIL", 'each "refund" call\nrequire query mentions "yes"'],
    ["PASS", 'each answer\nwhen answer mentions "refunded"\nrequire count of earlier calls is 2'],
    [
      "PASS",
      'each query\nwhen query mentions "yes"\nrequire count of earlier calls is 1 and previous answer mentions "hello"',
    ],
  ])("%s: %s", (status, lines) => {
    expect(verdictOf(lines, TALK).rules.R).toBe(status);
  });
});

test("a finding names its turn, in both languages, and its cost goes to the last row", () => {
  const verdict = verdictOf('forbid any answer mentions "refunded"\nseverity redline', TALK);
  expect(verdict).toMatchObject({ rowId: "3", outcome: "FAIL", redline: true });
  const [finding] = verdict.findings;
  expect(finding.evidence).toMatchObject([{ in: "earlier[-1].answer", turn: 2, match: "refunded" }]);
  expect(finding.reason).toContain("the answer in turn 2");
  expect(reasonIn(finding, "zh")).toContain("第 2 轮的回答");
});

test("a count of words cites only the turns that have them", () => {
  const [finding] = verdictOf('forbid count of "refunded", "done" in answer > 1', TALK).findings;
  expect(finding.evidence.map(({ turn }) => turn)).toEqual([2, 3]);
});

test("completion offers texts after a quantifier, in a conversation rule only", () => {
  const offered = (text) =>
    completionsAt(load(text), "main.rubric", text.length).options.map(({ label }) => label);
  expect(offered("conversation rule R\n  forbid any ")).toContain("answer");
  expect(offered("会话规则 R\n  禁止 任一 ")).toContain("回答");
  expect(offered("conversation rule R\n  forbid count of ")).toContain("turns");
  expect(offered("conversation rule R\n  judge visible ")).toContain("conversation");
  expect(offered("rule R\n  forbid any ")).not.toContain("answer");
});

test("phrases and amounts range over the turns too", () => {
  const turn = conversationOf([{ answer: "We will refund $600." }, {}]);
  expect(verdictOf('forbid any answer mentions "will" then "refund"', turn).rules.R).toBe("FAIL");
  expect(verdictOf('forbid any amount of "$" > 500', turn).rules.R).toBe("FAIL");
});

test("a message that ends the conversation unanswered is one of its queries", () => {
  const turn = conversationOf([{ query: "Help", answer: "Try again.", closingQuery: "Useless." }]);
  expect(verdictOf('forbid last query mentions "useless"', turn).findings).toMatchObject([
    { status: "FAIL", evidence: [{ in: "closingQuery", turn: 1 }] },
  ]);
});

describe("nothing is guessed", () => {
  const lines = 'require any answer mentions "goodbye"';

  test("a row that others follow, or that was regenerated, has no status", () => {
    expect(verdictOf(lines, conversationOf(ROWS, { last: false })).rules.R).toBeUndefined();
    expect(verdictOf(lines, conversationOf(ROWS, { superseded: true })).rules.R).toBeUndefined();
  });

  test.each([
    ["the conversation's end", conversationOf(ROWS, { last: null })],
    ["the whole conversation", { ...TALK, position: 9 }],
    ["the whole conversation", conversationOf([{ rowId: "s#1" }, { rowId: "s#3" }])],
    ["the whole conversation", conversationOf([{ parentId: "gone" }, { parentId: "1" }])],
    ["the whole conversation", conversationOf([{}, { parentId: "1" }, { parentId: "gone" }])],
    ["answer", conversationOf([{ unread: ["answer"] }, {}])],
  ])("where the log lacks %s", (missing, turn) => {
    expect(verdictOf(lines, turn).findings).toMatchObject([{ status: "NOT_APPLICABLE", missing }]);
  });
});

test("it sees past 200 turns, and the other rules still do not", () => {
  const turn = conversationOf([{ answer: "Hello" }, ...Array(400).fill({})]);
  const head = 'rule ROW\nrequire any earlier answer mentions "hello"';
  expect(verdictOf('require any answer mentions "hello"', turn, head).rules).toMatchObject({
    R: "PASS",
    ROW: "NOT_APPLICABLE",
  });
});

describe("for and except go by the intents of all turns", () => {
  const INTENTS = 'intent REFUND\nwhen query mentions "refund"\nintent LEGAL\nwhen query mentions "lawyer"';

  test.each([
    ["for REFUND", ["REFUND::R"]],
    ["for LEGAL", []],
    ["except REFUND", []],
    ["except LEGAL", ["COMMON::R"]],
  ])("%s", (line, clusters) => {
    expect(verdictOf(`${line}\nforbid any call`, TALK, INTENTS).clusters).toEqual(clusters);
  });

  test("an intent that needs the judge is asked of each turn, and never assumed", async () => {
    const grader = graderOf(
      'intent REFUND\nmeans "Wants money back"\nconversation rule R\nfor REFUND\nforbid any call',
    );
    const judge = async ({ row }) => ({
      intent: { status: "CHOSEN", intent: row.query.includes("refund") ? "REFUND" : null, reason: "" },
    });
    expect((await askUntilSettled(grader, TALK, {}, judge)).verdict.rules.R).toBe("FAIL");
    expect((await askUntilSettled(grader, TALK, {}, withoutJudge)).verdict.rules.R).toBe("NOT_RUN");
  });
});

test.each([
  ["no-quantifier", 'conversation rule R\nforbid answer mentions "x"', "last answer"],
  ["misfit", "conversation rule R\nforbid any earlier call", "each call"],
  ["misfit", "conversation rule R\nrequire calls match expected", "plain `rule`"],
  ["stop-misfit", "conversation rule R\nforbid any call\nstop", "redline"],
  ["misfit", 'conversation rule R\njudge visible answer "Polite"', "`conversation`"],
  ["misfit", 'rule R\njudge visible conversation "Solved"', "`conversation rule`"],
])("a mistake has its fix: %s in %j", (code, text, fix) => {
  expect(load(text).diagnostics).toMatchObject([{ code, fix: expect.stringContaining(fix) }]);
});

const FILE = `conversation rule SOLVED "Solved"
  require last answer mentions "goodbye"
  forbid count of turns > 20
  judge visible conversation "The problem was solved"
  example fails "Hm."
    earlier answer "Goodbye."
`;

test("Chinese keywords mean the same", () => {
  const chinese = formatRules(FILE, { keywords: "zh" }) as string;
  expect(chinese).toMatch(/^会话规则 SOLVED.*裁判 可见 会话/s);
  expect(formatRules(chinese, { keywords: "en" })).toBe(FILE);
  expect(hashOf(graderOf(chinese).ruleset)).toBe(hashOf(graderOf(FILE).ruleset));
  const tight = '会话规则 道别\n必须最后一个回答提到 "goodbye"\n禁止调用数量 > 2';
  expect(graderOf(tight).grade(TALK).verdict.rules.道别).toBe("FAIL");
});

test("an example is a whole conversation", () => {
  const [example] = graderOf(FILE).ruleset.rules.at(-1).examples;
  expect(turnOfExample(example)).toMatchObject({ position: 2, last: true });
});

test("only last rows need history, and only if there is a conversation rule", () => {
  expect(needsOf(graderOf("conversation rule R\nforbid any call is repeated").ruleset)).toMatchObject({
    history: 0,
    whole: true,
  });
  expect(needsOf(graderOf("rule R\nforbid any call").ruleset)).toMatchObject({ history: 0, whole: false });
});

test("words that were free stay free as names", () => {
  const text =
    'words conversation: "a"\nwords turns: "b"\nrule R\nforbid answer contains conversation, turns\nforbid any turns card\nforbid count of turns in answer > 0';
  expect(graderOf(text).grade(turnOf({ answer: "b" })).verdict.rules.R).toBe("FAIL");
});
