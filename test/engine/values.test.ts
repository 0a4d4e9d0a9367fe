import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { turnOfExample } from "../../src/engine/examples.ts";
import { reasonIn } from "../../src/messages/reason.ts";
import { graderOf, load, turnOf } from "../support/rules.ts";

const FILES = { "bags.csv": "Free bags\n\nlevel;cabin;bags\nGold;economy;2\nregular;economy;1\n" };
const TABLE = 'table allowance from "bags.csv"\n';
const fileOf = (lines) => `${lines.includes("allowance") ? TABLE : ""}rule R\n${lines}`;
const verdictOf = (lines, row) => graderOf(fileOf(lines), FILES).grade(turnOf(row)).verdict;
const statusOf = (lines, row) => verdictOf(lines, row).rules.R;
const call = (name, args = {}, result = "ok") => ({ name, arguments: args, result });

const BAGS = `each "set_bags" call
  let booking be last earlier "get_booking" result where (result.id is call.id)
  require booking exists
  let user be last earlier "get_user" result
  let free be allowance(user.level, booking.cabin) * count of booking.people
  require call.paid is largest of (0, call.total - free)`;
const lookUps = [
  call("get_user", {}, { level: "gold" }),
  call("get_booking", { id: "A" }, { id: "A", cabin: "economy", people: [{}] }),
  call("get_booking", { id: "B" }, { id: "B", cabin: "economy", people: [{}, {}] }),
  call("get_booking", { id: "C" }, { id: "C", cabin: "first", people: [{}] }),
];
const setting = (...args) => ({
  earlier: [{ calls: lookUps }],
  calls: args.map((each) => call("set_bags", each)),
});

describe("each", () => {
  const [right, wrong, unlisted] = [
    { id: "B", total: 3, paid: 0 },
    { id: "A", total: 3, paid: 2 },
    { id: "C", total: 1, paid: 0 },
  ];

  test.each([
    ["PASS", [right]],
    ["FAIL", [right, wrong]],
    ["NOT_APPLICABLE", [right, unlisted]],
    ["FAIL", [unlisted, wrong]],
    ["FAIL", [{ id: "never read", total: 0, paid: 0 }]],
    [undefined, []],
  ])("gives %s for %j", (status, args) => {
    expect(statusOf(BAGS, setting(...args))).toBe(status);
  });

  test("is unknown where the log shows no calls", () => {
    expect(verdictOf(BAGS, {}).findings).toMatchObject([{ status: "NOT_APPLICABLE", missing: "calls" }]);
  });

  test("sees the same turn's calls before the item, and none after it", () => {
    expect(statusOf(BAGS, { calls: [...lookUps, call("set_bags", right)] })).toBe("PASS");
    expect(statusOf(BAGS, { calls: [call("set_bags", right), ...lookUps] })).toBe("FAIL");
  });

  test("tries `when` on each item", () => {
    const rule = 'each call\nwhen call.kind is "cash"\nrequire call.amount <= 5';
    const [card, cash] = [call("pay", { kind: "card", amount: 9 }), call("pay", { kind: "cash", amount: 5 })];
    expect([statusOf(rule, { calls: [card, cash] }), statusOf(rule, { calls: [card] })]).toEqual([
      "PASS",
      undefined,
    ]);
  });

  test("shows the sum, and the field that is wrong", () => {
    const [finding] = verdictOf(BAGS, setting(right, wrong)).findings;
    expect(finding.evidence).toMatchObject([{ in: "calls[1].paid", quote: "2" }]);
    expect([finding.reason, reasonIn(finding, "zh")]).toMatchInlineSnapshot(`
      [
        "The field paid of the call to set_bags is 2, not 1. The largest of 0 and 3 (total) − 2 (free) is 1. “free” is 2: 2 (allowance for “gold” and “economy”) × 1 (the number of people in “booking”).",
        "“set_bags”调用的“paid”字段是 2，而不是 1。最大值（0、3（total） − 2（free）） = 1。“free”是 2：2（表格“allowance”中“gold”、“economy”对应的值） × 1（“booking”里的“people”的数量）。",
      ]
    `);
  });

  test("names the item whose look-up was skipped", () => {
    const [finding] = verdictOf(BAGS, setting({ id: "X", total: 0, paid: 0 })).findings;
    expect(finding.evidence).toMatchObject([{ in: "calls[0]" }]);
    expect(finding.reason).toMatchInlineSnapshot(
      `"There is no earlier “get_booking” result that fits the rule's condition. This concerns the call to set_bags."`,
    );
  });

  test("keeps a bare noun on its own item inside a `where` on a named value", () => {
    const rule =
      'each "b" call\nlet before be last earlier "a" call\nforbid any before.ids where (item is call.id)';
    expect(statusOf(rule, { calls: [call("a", { ids: [1, 2], id: 9 }), call("b", { id: 2 })] })).toBe("FAIL");
  });
});

const order = {
  calls: [
    call("pay", {
      a: 0.1,
      b: "0.2",
      zero: 0,
      parts: [{ n: 5 }, { n: 7 }],
      made: "2026-03-01T10:00:00",
      note: "x",
    }),
  ],
};

test.each([
  ["call.a + call.b is 0.3", "PASS"],
  ["1 + 2 * 3 - 4 / 2 is 5", "PASS"],
  ["(1 + 2) * 3 is 9", "PASS"],
  ["10 - 3 - 2 is 5", "PASS"],
  ["100 / 3 * 3 is 100", "PASS"],
  ["call.a * 3 > 0.3", "FAIL"],
  ["sum of call.parts.n is 12", "PASS"],
  ["sum of call.absent.n is 0", "PASS"],
  ["sum of call.parts.misspelt is 0", "NOT_APPLICABLE"],
  ["sum of call.parts.n where (item > 5) is 7", "PASS"],
  ["smallest of call.parts.n is first call.parts.n", "PASS"],
  ["largest of (call.a, 3, call.parts.n) is last call.parts.n", "PASS"],
  ["largest of call.absent > 0", "NOT_APPLICABLE"],
  ["largest of (call.absent, 1) > 0", "NOT_APPLICABLE"],
  ["call.parts.n + 1 > 0", "NOT_APPLICABLE"],
  ["call.absent + 1 > 0", "NOT_APPLICABLE"],
  ["call.note + 1 > 0", "NOT_APPLICABLE"],
  ["1 / call.zero > 0", "NOT_APPLICABLE"],
  ["first call.absent is 1", "NOT_APPLICABLE"],
  ["first call.absent exists", "FAIL"],
  ["call.absent does not exist", "PASS"],
  ["time - call.made <= 24 hours", "FAIL"],
  ["time - call.made is 1 day + 90 minutes", "PASS"],
  ['call.made + 2 weeks is "2026-03-15 10:00"', "PASS"],
  ['"2026-03-01 12:00" - call.made < 3 hours', "PASS"],
  ['date of time is "2026-03-02"', "PASS"],
  ["date of time > date of call.made", "PASS"],
  ["(time - call.made) / 1 hour is 25.5", "PASS"],
  ["call.a - call.b < 1 day", "NOT_APPLICABLE"],
  ['allowance("GOLD ", "economy") is 2', "PASS"],
  ['allowance("silver", "economy") is 2', "NOT_APPLICABLE"],
  ['system mentions "polite"', "PASS"],
])("`%s` is %s", (condition, status) => {
  const row = { ...order, time: Date.UTC(2026, 2, 2, 11, 30), system: "Be polite." };
  expect(statusOf(`each call\nrequire ${condition}`, row)).toBe(status);
});

test("days and times without a zone are those of the row's zone", () => {
  const row = { ...order, time: Date.UTC(2026, 2, 1, 17), timezone: "Asia/Shanghai" };
  expect(
    statusOf('each call\nrequire date of time is "2026-03-02" and time - call.made is 15 hours', row),
  ).toBe("PASS");
});

test.each([
  ['time > "2026-01-01"', "time"],
  ["system is empty", "system"],
  ["any step", "steps"],
])("`%s` is unknown where the log does not show it", (condition, missing) => {
  expect(verdictOf(`require ${condition}`, {}).findings).toMatchObject([
    { status: "NOT_APPLICABLE", missing },
  ]);
});

test("cents add up exactly", () => {
  const { grade } = graderOf("rule R\nrequire every call.total is sum of call.parts");
  const cents = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { maxLength: 20 });
  const property = fc.property(cents, (parts) => {
    const args = { parts: parts.map((part) => part / 100), total: parts.reduce((a, b) => a + b, 0) / 100 };
    expect(grade(turnOf({ calls: [call("pay", args)] })).verdict.rules.R).toBe("PASS");
  });
  fc.assert(property, { seed: 17, numRuns: 200 });
});

describe("steps", () => {
  const rule =
    "each step\nforbid step.text is not empty and any step.calls\nrequire count of step.calls <= 1";
  const calls = [call("a"), call("b")];

  test.each([
    [
      "PASS",
      [
        { text: "<think>Look.</think>", calls: [0] },
        { text: "", calls: [1] },
        { text: "Done.", calls: [] },
      ],
    ],
    [
      "FAIL",
      [
        { text: "One moment.", calls: [0] },
        { text: "", calls: [1] },
      ],
    ],
    ["FAIL", [{ text: "", calls: [0, 1] }]],
  ])("give %s for %j", (status, steps) => {
    expect(statusOf(rule, { calls, steps })).toBe(status);
  });

  test("can be given in an example, with the calls of each under it", () => {
    const { ruleset } = graderOf(
      `rule R\n${rule}\nexample passes\ntime "2026-03-01"\nstep ""\ncall "a"\nstep "Done."`,
    );
    const { row } = turnOfExample(ruleset.rules.at(-1).examples[0]);
    expect(row).toMatchObject({
      answer: "Done.",
      time: Date.UTC(2026, 2, 1),
      steps: [{ calls: [0] }, { calls: [] }],
    });
  });
});

test("values can be written in Chinese", () => {
  const text = `表格 额度 来自 "bags.csv"
规则 行李
  逐个 "set_bags" 调用
  设 订单 为 最后一个 此前 "get_booking" 结果 满足（结果.id 是 调用.id）
  必须 订单 存在
  设用户为最后一个此前 "get_user" 结果
  设 免费 为 额度（用户.level、订单.cabin） × 订单.people 数量
  必须 调用.paid 等于 最大值（0、调用.total - 免费）`;
  const { grade } = graderOf(text, FILES);
  const statuses = [1, 2].map(
    (paid) => grade(turnOf(setting({ id: "A", total: 3, paid }))).verdict.rules.行李,
  );
  expect(statuses).toEqual(["PASS", "FAIL"]);
});

test("a name that a file declares beats the keywords for values", () => {
  const text =
    'words time: "late"\nwords first: "early"\nwords each: "x"\nrule R\nforbid answer mentions time, first, each or answer matches / a b/';
  expect(graderOf(text).grade(turnOf({ answer: "late" })).verdict.rules.R).toBe("FAIL");
});

test.each([
  ["require time + answer > 1", "wrong-type"],
  ["require time + 7 > time", "wrong-type"],
  ["require time + time > time", "wrong-type"],
  ["require count of calls / 0 > 1", "wrong-type"],
  ["require sum of cards > 1", "wrong-type"],
  ["require time - time > 5", "wrong-term"],
  ["require count of calls > 5 days", "wrong-term"],
  ['require time is "soon"', "wrong-term"],
  ['require time mentions "2026"', "misfit"],
  ["require (1, 2) + 1 > 0", "misfit"],
  ["require every call.a + 1 > 0", "misfit"],
  ["each answer\nrequire answer is empty", "misfit"],
  ["require first answer is empty", "misfit"],
  ['let x be "a" call\nrequire x.id is 1', "misfit"],
  ["let a be b + 1\nlet b be a + 1\nrequire a > 1", "cycle"],
  ["let a be 1\nlet a be 2\nrequire a > count of calls", "duplicate-name"],
  ["let answer be 1\nrequire any card", "duplicate-name"],
  ["let order be first call\nrequire ordr.id is 1", "unknown-value"],
  ["let a be 1\nrequire any card", "unused-value"],
  ["each call\neach card\nrequire call.a is 1", "repeated-line"],
  ["require any step.txt is empty", "unknown-field"],
  ["require allowance(1) > 1", "wrong-term"],
  ["require prices(1) > 1", "unknown-table"],
])("%j is one mistake, %s", (lines, code) => {
  expect(load(fileOf(lines), FILES).diagnostics.map((each) => each.code)).toEqual([code]);
});

test("values that double each other are refused before they grow", () => {
  const lets = Array.from({ length: 40 }, (_, at) => `let v${at + 1} be v${at} + v${at}`);
  const { diagnostics } = load(`rule R\nlet v0 be 1\n${lets.join("\n")}\nrequire v40 > count of calls`);
  expect(diagnostics[0].code).toBe("too-large");
});

test.each([
  ["level,bags\ngold,1\nGOLD,2", "Lines 2 and 3 of this table have the same keys."],
  ["level,bags\ngold,\n", "Line 2 of this table does not fit its header, or has an empty cell."],
  ["just words", "This file is not a table with a header, at least two columns and at least one row."],
])("the table %j is a mistake", (table, message) => {
  expect(load(fileOf("require allowance(1) > 1"), { "bags.csv": table }).diagnostics).toMatchObject([
    { message },
  ]);
});
