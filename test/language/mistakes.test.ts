import { expect, test } from "vitest";
import { showDiagnostic } from "../../src/language/show-diagnostic.ts";
import { load } from "../support/rules.ts";

const FILES = {
  "a.rubric": 'use "./main.rubric"',
  "blank.txt": "\n",
  "row.txt": "Aptamil, Hipp\n",
  "broken.json": "{",
  "tools.json":
    '[{"name":"refund","parameters":{"type":"object","properties":{"amount":{"type":"number"},"to":{"enum":["card"]}}}}]',
};
const rule = (...lines) => ["rule R", ...lines].join("\n  ");
const check = 'forbid answer contains "a"';
const withTools = (line) => `tools from "tools.json"\n${rule(line)}`;

// Each holds one mistake, so each must get exactly one message.
const MISTAKES = [
  ["unknown-word", rule('forbd answer contains "a"')],
  ["unknown-word", `rul R\n  ${check}`],
  ["unknown-word", rule('forbid anwser contains "a"')],
  ["unknown-word", rule('forbid answer does not contian "a"')],
  ["unknown-word", rule('forbid any "product" crad')],
  ["unknown-word", rule("require evry card.url is not empty")],
  ["unknown-word", rule("require all cards is broken")],
  ["unknown-word", rule(check, "severity redlnie")],
  ["unknown-word", rule(check, "This rule is about money")],
  ["unknown-sign", rule('forbid column "tier" = "gold"')],
  ["unknown-sign", rule("require count of cards ≤ 2")],
  ["unknown-word", rule('forbid answer not contains "a"')],
  ["unknown-word", rule(`forbid answer doesn't contain "a"`)],
  ["unknown-word", rule("require count of cards is at most 3")],
  ["unknown-word", rule("require length of answer <= 300")],
  ["unknown-word", rule('forbid count of "!" in any card > 1')],
  ["unknown-word", `words w: "a"\n  "b"\n${rule("forbid answer contains w")}`],
  ["unknown-sign", rule(`${check}。`)],
  ["unknown-sign", rule(check, "severity: minor")],
  ["unknown-sign", rule(`- ${check}`)],
  ["unfinished", rule("forbid answer mentions", '"a", "b"')],
  ["unquoted-text", rule("forbid answer contains ”退款”")],
  ["unquoted-text", rule('require column "due" <= 2026-01-05')],
  ["empty-file", "# Rules to come\n"],
  ["empty-file", 'use "./blank.txt"'],
  ["empty-term", 'intent A\n  means ""'],
  ["misfit", rule('judge internal answer "It searched." using column ""')],
  ["bad-tools", rule(check, "example fails", 'tools "tools.json"')],
  ["bad-scale", "scoring\n  scale 0.00000001 to 5"],
  ["repeated-line", rule(check, "example fails", 'call "refund"', "no calls")],
  ["unexpected", rule(check, "severity critical")],
  ["unexpected", rule('forbid answer resembles "a"')],
  ["unexpected", 'words w: "a" "b"\nrule R\n  forbid answer contains w'],
  ["unfinished", rule("forbid answer contains")],
  ["unfinished", `words w: "a",\n${rule("forbid answer contains w")}`],
  ["joined-terms", rule('forbid answer mentions "a" or "b"')],
  ["open-bracket", rule('forbid (answer contains "a"', "severity minor")],
  ["open-string", rule('forbid answer contains "refund', "severity minor")],
  ["open-string", `rule R "Title\n  ${check}`],
  ["open-string", rule(check, 'example fails """a')],
  ["open-pattern", rule("forbid answer matches /\\d+")],
  ["unknown-escape", rule('forbid answer contains "\\d"')],
  ["unquoted-text", rule("forbid answer contains money back")],
  ["unquoted-text", rule("forbid answer contains 'refund'")],
  ["unquoted-text", `words w: 飞鹤\n${rule("forbid answer contains w")}`],
  ["bad-name", `rule NO+PROMISE\n  ${check}`],
  ["unknown-list", rule("forbid answer mentions refund")],
  ["unknown-list", rule("forbid answer mentions card")],
  ["unknown-list", rule("forbid answer is truncted")],
  ["unknown-list", `words competitors: "a"\n${rule("forbid answer mentions competitor")}`],
  ["unknown-intent", `intent MEDICAL\n${rule("for MEDICL", check)}`],
  ["unknown-rule", 'use "std/output"\ndisable TRUNCATD'],
  ["unknown-condition", rule("when pregnant", check)],
  ["unknown-tool", withTools('forbid any "refnd" call')],
  ["unknown-parameter", withTools('forbid any "refund" call where (call.amout > 5)')],
  ["unknown-class", rule('forbid any "wrong tool" fault')],
  ["no-mark", rule('judge answer "It is kind."')],
  ["mixed-and-or", rule('forbid query is "a" and answer is "b" or answer is "c"')],
  ["no-quantifier", rule('forbid question mentions "a"').replace("rule", "question rule")],
  ["no-test", rule("forbid answer")],
  ["no-test", rule("require count of cards")],
  ["misfit", rule("require every card where (card.price > 5)")],
  ["misfit", rule("forbid query is truncated")],
  ["misfit", rule('forbid any answer contains "a"')],
  ["misfit", rule('forbid any "questions" card')],
  ["misfit", rule("forbid item.price > 5")],
  ["misfit", rule('forbid count of cards contains "1"')],
  ["wrong-term", rule('forbid answer matches "a.*b"')],
  ["comma-in-number", rule('forbid column "total" > 1,200')],
  ["comma-in-number", rule('forbid column "total" is 1,200')],
  ["wrong-term", rule('require every link is within domain "a com"')],
  ["wrong-term", rule('require every link is within domain "https://a.com/shop"')],
  ["wrong-term", rule('forbid column "total" > 1, 2')],
  ["wrong-term", rule('forbid column "total" > "cheap"')],
  ["empty-term", rule('forbid answer contains ""')],
  ["bad-pattern", rule("forbid answer matches /(a/")],
  ["bad-pattern", rule("forbid answer matches /a/g")],
  ["slow-pattern", rule("forbid answer matches /a(?!b)/")],
  ["slow-pattern", rule("forbid answer matches /(.)\\1/")],
  ["off-scale", rule(check, "cap 0")],
  ["incomplete-scoring", "scoring\n  scale 0 to 100"],
  ["missing-file", 'use "std/outptu"'],
  ["missing-file", `words w from "gone.txt"\n${rule("forbid answer contains w")}`],
  ["empty-list", `words w from "blank.txt"\n${rule("forbid answer contains w")}`],
  ["bad-schema", rule('require answer conforms to "broken.json"')],
  ["bad-tools", 'tools from "broken.json"'],
  ["cycle", 'use "./a.rubric"'],
  ["cycle", `condition a: not a\n${rule("forbid a")}`],
  ["checks-nothing", rule("severity minor")],
  ["stop-misfit", rule("stop", 'judge visible answer "a"')],
  ["duplicate-name", `${rule(check)}\n${rule(check)}`],
  ["duplicate-name", 'intent A "Sick"\nintent B\n  also "sick"'],
  ["reserved-name", "intent COMMON"],
  ["repeated-line", rule(check, "cap 1", "cap 2")],
  ["misplaced-line", `${check}\nseverity minor`],
  ["misplaced-line", rule(check, 'query "a"')],
  ["misplaced-line", `${rule(check)}\nruleset "Late"`],
  ["not-on-questions", `question ${rule(check)}`],
  ["unknown-sign", rule('forbid any, "product" card')],
  ["unknown-sign", `words w = "a"\n${rule("forbid answer contains w")}`],
  ["unknown-word", `\`\`\`rubric\n${rule(check)}`],
  ["too-deep", rule(`forbid ${"count of ".repeat(40)}cards > 1`)],
  ["too-deep", rule(`forbid ${"not (".repeat(17)}any card${")".repeat(17)}`)],
  ["too-deep", rule(`forbid ${"(".repeat(33)}any card${")".repeat(33)}`)],
];

const WARNINGS = [
  ["unused-list", 'words w: "a"'],
  ["unused-condition", "condition big: call.amount > 5"],
  ["idle-exception", `words w: "保证" except "睡眠"\n${rule("forbid answer contains w")}`],
  ["keyword-wins", `words reference: "a"\n${rule("forbid answer contains reference")}`],
  ["any-or-all", rule('require answer mentions "a", "b"')],
  ["sign-mentioned", rule('forbid answer mentions "!"')],
  ["never-applies", `intent A\n${rule("for A", "except A", check)}`],
  ["never-applies", rule("when any card and no card", check)],
  ["never-applies", rule('judge internal answer "It searched."')],
  ["unknown-value", withTools('forbid any call.to is "cards"')],
  ["several-terms", rule('forbid answer contains "a”, “b"')],
  ["several-terms", rule('forbid answer contains "保证、治愈、根治"')],
  ["several-terms", `words w from "row.txt"\n${rule("forbid answer contains w")}`],
  ["matches-anything", rule("forbid answer matches /refund|return|/")],
  ["never-fails", rule("require count of cards >= 0")],
  ["never-costs", rule(check, "cap 5")],
  ["should-be-question-rule", rule('forbid any question mentions "a"')],
];

test.each(MISTAKES)("%s: %j", (code, text) => {
  const { diagnostics, ruleset } = load(text, FILES);
  expect(diagnostics.map((each) => `${each.severity} ${each.code}`)).toEqual([`error ${code}`]);
  expect(ruleset).toBeNull();
});

test.each(WARNINGS)("%s: %j", (code, text) => {
  const { diagnostics, ruleset } = load(text, FILES);
  expect(diagnostics.map((each) => `${each.severity} ${each.code}`)).toEqual([`warning ${code}`]);
  expect(ruleset).not.toBeNull();
});

test("what the owner reads", async () => {
  const shown = [...MISTAKES, ...WARNINGS].flatMap(([, text]) =>
    load(text, FILES).diagnostics.map((each) => showDiagnostic(each)),
  );
  await expect(`${shown.join("\n\n")}\n`).toMatchFileSnapshot("mistakes.snap.txt");
});

test("every mistake in a file is reported in one go, in order", () => {
  const text = 'rule A\n forbd answer contians x\n cap 9\nrule B "b\n for C\n judge answer "x"';
  const places = load(text).diagnostics.map(({ line, code }) => `${line} ${code}`);
  expect(places).toEqual([
    "2 unknown-word",
    "2 unknown-word",
    "2 unknown-list",
    "3 off-scale",
    "4 open-string",
    "5 unknown-intent",
    "6 no-mark",
  ]);
});

test("a fix that comes with a replacement mends the mistake", () => {
  for (const [, text] of [...MISTAKES, ...WARNINGS]) {
    const [{ start, end, replacement }] = load(text, FILES).diagnostics;
    if (replacement === undefined) continue;
    const mended = text.slice(0, start) + replacement + text.slice(end);
    expect(load(mended, FILES).diagnostics, mended).toEqual([]);
  }
});
