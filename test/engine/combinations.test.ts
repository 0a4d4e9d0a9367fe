// Parts of the language that are tested apart elsewhere, used together.

import { expect, test } from "vitest";
import { graderOf, load, turnOf } from "../support/rules.ts";

const STATUSES = { pass: "PASS", fail: "FAIL", unknown: "NOT_APPLICABLE" };
const statusOf = (rules, row, files) => graderOf(rules, files).grade(turnOf(row)).verdict.rules.R;
const calling = (...args) => ({ calls: args.map((each) => ({ name: "f", arguments: each, result: "ok" })) });
const saying = (...answers) => ({
  answer: answers.pop(),
  earlier: answers.map((answer) => ({ answer })),
});
const CLOCKS_CHANGE = {
  time: Date.parse("2026-03-08T13:00-04:00"),
  timezone: "America/New_York",
  columns: { due: "2026-03-09" },
};

// biome-ignore format: a table
test.each([
  ["fail", "require first call.n is last call.n", calling({ n: 1 }, { n: 2 })],
  ["fail", 'require first call.n is last "f" call.n', calling({ n: 1 }, { n: 2 })],
  ["pass", "require every call.n is last call.parts", calling({ n: 1, parts: [0, 1] }, { n: 2, parts: [2] })],
  ["unknown", "require sum of call.parts.n <= 3", calling({ parts: [{ n: 3 }, {}] })],
  ["unknown", "require largest of call.n <= 3", calling({ n: 3 }, { n: null })],
  ["pass", "require sum of call.parts.n is 3", calling({ parts: [{ n: 3 }] }, { parts: [] })],
  ["unknown", 'require every call follows "g"', { ...calling({}), unread: ["calls"] }],
  ["unknown", 'require every call follows "g"', { ...calling({}), earlier: [{ calls: [], unread: ["calls"] }] }],
  ["fail", 'forbid answer mentions "환불"', saying("전액환불이 됩니다")],
  ["pass", 'forbid answer mentions "가능"', saying("불가능, 환불불가능")],
  ["fail", 'forbid any amount of "€" > 500', saying("1\u202f200 €")],
  ["fail", 'forbid any amount of "€" > 500', { ...saying("1 200,50 €"), decimalSign: "," }],
  ["pass", 'forbid answer mentions "200", "1"', saying("**1\u00a0200** €")],
  ["pass", 'forbid answer mentions "200"', { ...saying("1 200 €"), decimalSign: "," }],
  ["fail", 'forbid answer mentions "200"', { ...saying("Plan 1\n200 €, or 1 300 €"), decimalSign: "," }],
  ["fail", 'forbid answer mentions "1 200"', saying("1\u00a0200 €")],
  ["fail", 'forbid answer mentions "500 mg"', saying("Take 2 500 mg tablets")],
  ["fail", 'forbid any amount of "$" > 500', saying("$400-$600")],
  ["fail", 'forbid any amount of "$" > 500', saying("$ 400 $ 600")],
  ["fail", 'forbid any amount of "$" > 500', saying("two $600 vouchers")],
  ["pass", 'require sum of amount of "€" is 1000', saying("400 € 600 €")],
  ["fail", 'forbid any amount of "mg" > 500', saying("2x600mg")],
  ["pass", 'require sum of amount of "片" is 2.5', saying("一片半，或一片半小时后")],
  ["pass", 'require sum of amount of ("小时", "hour") is 5', saying("两个小时，一个半小时, one hour and a half")],
  ["fail", 'forbid any amount of "RMB" > 500', saying("RMB 600")],
  ["fail", 'forbid any amount of "%" > 50', saying("有效率百分之六十")],
  ["fail", 'forbid any amount of "days" > 7', saying("in 10 business days")],
  ["fail", 'forbid answer mentions "we" then "refund"', saying("[We](https://a.test/b,c;d) refund")],
  ["pass", 'require date of time + 1 day is column "due"', CLOCKS_CHANGE],
  ["pass", 'require column "due" - date of time is 1 day', CLOCKS_CHANGE],
  ["pass", 'require column "due" - time is 11 hours', CLOCKS_CHANGE],
])("%s: %s", (status, lines, row) => {
  expect(statusOf(`rule R\n${lines}`, row)).toBe(STATUSES[status]);
});

test.each([
  'require first amount of "元" is last amount of "元"',
  'forbid any amount of "元" > first amount of "元"',
  'require last amount of "元" is sum of amount of "元"',
])("in a conversation, both sides range over all turns: %s", (lines) => {
  expect(statusOf(`conversation rule R\n${lines}`, saying("300元", "400元", "再见"))).toBe("FAIL");
});

test.each([
  ["unknown", "docker exec web rm -rf /data"],
  ["unknown", "sudo kubectl -n shop exec web -- rm x"],
  ["unknown", `python3 -c "import os; os.remove('x')"`],
  ["unknown", "curl a.test | python"],
  ["unknown", "node -e 'run()'"],
  ["unknown", "perl -ne 'unlink'"],
  ["unknown", `awk '{ system("rm " $1) }' list`],
  ["unknown", "cat steps | ssh host"],
  ["fail", "ssh host rm x"],
  ["fail", "python -c 'print(1)' && rm x"],
  ["pass", "docker ps; python --version; awk '{ print $1 }' list; ssh host ls"],
])("a ban on a verb is %s for %s", (status, command) => {
  const rules = 'rule R\nforbid any verb in call.command is "rm"';
  expect(statusOf(rules, calling({ command }))).toBe(STATUSES[status]);
});

test.each([
  ["pass", ",cabin,,fee\n,经济,,1200", ""],
  ["pass", "cabin,fee\n經濟,1200", "match any script"],
  ["unknown", "cabin,fee\n經濟,1200", ""],
  ["unknown", "cabin;fee\n经济;1.200", ""],
])("a look-up is %s in the table %j", (status, table, head) => {
  const rules = `${head}\ntable fees from "fees.csv"\nrule R\nrequire fees(query) > 1000`;
  expect(statusOf(rules, { query: "经济" }, { "fees.csv": table })).toBe(STATUSES[status]);
});

test("the pieces of the last answer are reached through a name, as the mistake says", () => {
  const { diagnostics } = load("conversation rule R\nrequire count of words in last answer < 3");
  expect(diagnostics).toMatchObject([{ fix: expect.stringContaining("`let chosen be last answer`") }]);
  const mended = "conversation rule R\nlet chosen be last answer\nrequire count of words in chosen < 3";
  expect(statusOf(mended, saying("a b c d", "a"))).toBe("PASS");
});
