import { join } from "node:path";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { changesBetween } from "../../src/analysis/diff/changes.ts";
import { completionsAt } from "../../src/language/editor/completion.ts";
import { hoverAt } from "../../src/language/editor/hover.ts";
import { loadRuleset } from "../../src/language/load.ts";
import { readFromDisk } from "../../src/project/disk.ts";
import { ruleFingerprint } from "../../src/store/labels/fingerprint.ts";
import { folderWith, rubric } from "../support/cli.ts";
import { load } from "../support/rules.ts";

const RULES = `table fees from "fees.csv"

rule FEE
  each "pay" call where (call.amount > 0)
  let order be last earlier "get" result where (result.id is call.id)
  let due be fees(order.level) * count of order.items + sum of order.extras.price
  when date of time - date of order.made >= 2 days and order exists
  require call.amount is largest of (0, (due - 5) / 2, count of cards)
  require call.day is first order.items.day

rule ONE_THING
  each step
  forbid step.text is not empty and any step.calls and system mentions "quiet"
  example passes
    time "2026-01-05"
    step "Done."
`;
const FEES = "level,fee\ngold,0\nbasic,50\n";
const rulesetOf = (text, fees = FEES) => load(text, { "fees.csv": fees }).ruleset;
const fingerprintOf = (ruleset) => ruleset.rules.map((rule) => ruleFingerprint(rule, ruleset));

test("values are formatted as they stand, and mean the same in Chinese keywords", async () => {
  const path = join(folderWith({ "main.rubric": RULES, "fees.csv": FEES }), "main.rubric");
  expect(await rubric(["fmt", "--check", path])).toMatchObject({ status: 0 });
  expect(await rubric(["fmt", "--keywords", "zh", path])).toMatchObject({ status: 0 });
  const chinese = readFromDisk(path);
  expect(chinese).toMatchInlineSnapshot(`
    "表格 fees 来自 "fees.csv"

    规则 FEE
      逐个 "pay" 调用 满足 (调用.amount > 0)
      设 order 为 最后一个 此前 "get" 结果 满足 (结果.id 是 调用.id)
      设 due 为 fees(order.level) * order.items 数量 + 合计 order.extras.price
      当 日期 时间 - 日期 order.made >= 2 天 且 order 存在
      必须 调用.amount 是 最大值 (0、(due - 5) / 2、计数 卡片)
      必须 调用.day 是 第一个 order.items.day

    规则 ONE_THING
      逐个 步骤
      禁止 步骤.text 不为空 且 任一 步骤.calls 且 系统提示词 提到 "quiet"
      示例 通过
        时间 "2026-01-05"
        步骤 "Done."
    "
  `);
  expect(fingerprintOf(rulesetOf(chinese))).toEqual(fingerprintOf(rulesetOf(RULES)));
  await rubric(["fmt", "--keywords", "en", path]);
  expect(readFromDisk(path)).toBe(RULES);
});

test("a table's rows count in a fingerprint and in a diff, but not their order or a value's name", () => {
  const before = rulesetOf(RULES);
  const same = rulesetOf(RULES.replaceAll("due", "owed"), "level;fee\nbasic;50\ngold;0");
  const dearer = rulesetOf(RULES, FEES.replace("50", "60"));
  const changesTo = (after) => changesBetween(before, after, "en").map(({ text }) => text);
  expect(fingerprintOf(same)).toEqual(fingerprintOf(before));
  expect(fingerprintOf(dearer)).not.toEqual(fingerprintOf(before));
  expect(changesTo(dearer)).toEqual(["table fees: basic, 50 → basic, 60"]);
  expect(changesTo(rulesetOf(RULES.replace("+ sum", "- sum")))).toEqual([
    "the value due is worked out differently",
  ]);
});

test("a table may be a workbook", async () => {
  const rows = [["Fees"], [], ["level", "fee"], ["gold", 0], ["basic", 50]].map((row) =>
    row.map((value) => ({ value })),
  );
  const folder = folderWith({
    "main.rubric": RULES.replace(".csv", ".xlsx"),
    "fees.xlsx": await writeWorkbook(rows).toBuffer(),
  });
  const { ruleset, diagnostics } = loadRuleset(join(folder, "main.rubric"), readFromDisk);
  expect(diagnostics).toEqual([]);
  expect(fingerprintOf(ruleset)).toEqual(fingerprintOf(rulesetOf(RULES)));
});

test.each([
  ["each ", ["call", "step", "earlier"]],
  ["let x ", ["be"]],
  ["let x be ", ["first", "sum of", "due", "fees"]],
  ["let x be last ", ["result", "earlier"]],
  ["require ", ["order", "time"]],
  ["require order ", ["exists"]],
  ["require order.level ", ["is", "exists"]],
  ["require call.amount <= ", ["due", "largest of"]],
  ["require time - order.made > 3 ", ["days", "hours"]],
  ["require any step.", ["text", "calls"]],
])("after `%s` the editor offers %j", (typed, labels) => {
  const text = RULES.replace("  when date", `  ${typed}\n  when date`);
  const offset = text.indexOf("\n  when date");
  const { options } = completionsAt(load(text, { "fees.csv": FEES }), "main.rubric", offset);
  expect(options.map(({ label }) => label)).toEqual(expect.arrayContaining(labels));
});

test("hovering over a named value shows its line", () => {
  const hover = hoverAt(load(RULES, { "fees.csv": FEES }), "main.rubric", RULES.indexOf("(due") + 2);
  expect(hover.markdown).toContain("let due be fees(order.level)");
});
