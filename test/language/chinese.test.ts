import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { highlights } from "../../src/language/editor/highlights.ts";
import { completionsAt, hoverAt } from "../../src/language/editor/service.ts";
import { formatRules } from "../../src/language/format/format.ts";
import { showStatement } from "../../src/language/format/show-statement.ts";
import { ALL_KEYWORDS, CHINESE_SPELLINGS } from "../../src/language/keywords/index.ts";
import { loadRuleset } from "../../src/language/load.ts";
import { parse } from "../../src/language/parse/parse.ts";
import { showDiagnostic } from "../../src/language/show-diagnostic.ts";
import { hashOf } from "../../src/project/project.ts";
import { ruleFingerprint } from "../../src/store/labels/fingerprint.ts";
import { root } from "../support/cli.ts";
import { SHIPPED } from "../support/rule-files.ts";
import { graderOf, load, turnOf } from "../support/rules.ts";

const HEAD =
  '词表 承诺："保证"\n条件 急：提问 提到 "急"\n意图 生病\n  当 急\n规则 甲\n  禁止 回答 提到 承诺\n';
const inChinese = (text) => loadRuleset("/main.rubric", () => text, { language: "zh" });
const errorsOf = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === "error");
const translated = (text, keywords) => formatRules(text, { keywords });
const lastLine = (text) => text.trimEnd().split("\n").at(-1).trim();

test("every keyword has a Chinese spelling", () => {
  expect(ALL_KEYWORDS.filter(({ zh }) => zh.length === 0)).toEqual([]);
});

const PAIRS = [
  ['require answer contains "就医" or answer contains "医生"', '必须 回答 包含 "就医" 或 回答 包含 "医生"'],
  ['require answer mentions all of "a", "b"', '必须 回答 提到 以下全部 "a"、"b"'],
  ["require count of cards <= 3", "必须 卡片 数量 <= 3"],
  ["require count of words in answer <= 200", "必须 回答 中的 字 数量 <= 200"],
  ['require count of "!", "?" in previous answer is 0', '必须 上一轮 回答 中的 "!"、"?" 数量 是 0'],
  ['forbid count of "pay" calls where (call.sum > 5) > 1', '禁止 "pay" 调用 满足 (调用.sum > 5) 数量 > 1'],
  ['require every link in output is within domain "a.cn"', '必须 每个 输出 中的 链接 属于域名 "a.cn"'],
  ["require calls match expected", "必须 调用 符合预期"],
  ["forbid not 急", "禁止 并非 急"],
  ["when turn is first", "当 本轮 是第一轮"],
  ['judge internal cards never "x" using calls, column "c"', '裁判 内部 卡片 不得 "x" 依据 调用、列 "c"'],
  ["except 生病", "不适用于 生病"],
  ["severity redline", "级别 红线"],
  ['example fails "x"', '示例 不通过 "x"'],
];

test.each(PAIRS)("`%s` is `%s`, with or without blanks", (english, chinese) => {
  expect(lastLine(translated(HEAD + english, "zh"))).toBe(chinese);
  for (const written of [chinese, chinese.replaceAll(" ", "")]) {
    expect(errorsOf(load(HEAD + written))).toEqual([]);
    expect(lastLine(translated(HEAD + written, "en"))).toBe(english);
  }
});

test.each([
  ["不得回复提及承诺或者回答为空", "forbid answer mentions 承诺 or answer is empty"],
  ["必须回答字数不超过200", "require count of words in answer <= 200"],
  ["必须回答的字数不超过200", "require count of words in answer <= 200"],
  ["禁止任一卡片.价格大于0.5", "forbid any card.价格 > 0.5"],
  ["禁止 任一 卡片.商品数量 大于 1", "forbid any card.商品数量 > 1"],
  ["禁止 任一 卡片.回答 是 1", "forbid any card.回答 is 1"],
  ["禁止answer提到「保证」", 'forbid answer mentions "保证"'],
  ["forbid 回答 mentions 承诺", "forbid answer mentions 承诺"],
  ["禁止 列“分”小于-1.5", 'forbid column "分" < -1.5'],
  ['forbid any call follows "x" with same 用户或订单', 'forbid any call follows "x" with same 用户或订单'],
  ["＃ 注释", "# 注释"],
  ["when turn is-1.5", "when turn is -1.5"],
  ["禁止回答为空或\n回答被截断", "or answer is truncated"],
  ["禁止回答为空\n且急", "and 急"],
  ["规则回答为空", "rule 回答为空"],
  ["规则 R-1.", undefined],
  ["rule NO-PROMISE-2", "rule NO-PROMISE-2"],
  ['停用甲因为"x"', 'disable 甲 because "x"'],
  ["意图乙\n延续3轮", "continues 3 turns"],
  ["评分\n分数范围0到100", "scale 0 to 100"],
  ['词表乙来自"f"', 'words 乙 from "f"'],
])("%j is read as %j", (written, english) => {
  const result = translated(HEAD + written, "en");
  expect(typeof result === "string" ? lastLine(result) : undefined).toBe(english);
});

test("a declared name is taken whole, from whichever file declares it", () => {
  const main = '引入 "part.rubric"\n条件 回答为空：提问 为空';
  const { ruleset, diagnostics } = load(main, { "part.rubric": "规则 甲\n禁止回答为空" });
  expect(diagnostics).toEqual([]);
  expect(hashOf(ruleset)).toBe(
    hashOf(load("condition 回答为空: query is empty\nrule 甲\nforbid 回答为空").ruleset),
  );
});

test("a list named like any Chinese keyword is still that list, in both spellings of the file", () => {
  for (const name of CHINESE_SPELLINGS) {
    const text = `words ${name}: "a"\nrule ${name}\n  forbid answer is ${name} or any card.${name} is ${name}\n`;
    const { ruleset, diagnostics } = load(text);
    expect(diagnostics, name).toEqual([]);
    expect(hashOf(load(translated(text, "zh")).ruleset), name).toBe(hashOf(ruleset));
  }
});

test.each([
  ["forbid", "count of cards > 3 or answer mentions 答案", "禁止 卡片 数量 > 3 或 回答 提到 答案"],
  ["forbid", "回答提到承诺", "禁止 回答提到承诺"],
  ["when", "提问 提到 承诺", "当 提问 提到 承诺"],
  ["judge", 'visible answer never "x"', '裁判 可见 回答 不得 "x"'],
])("a Chinese report shows `%s %s` as `%s`", (keyword, rest, shown) => {
  expect(showStatement(keyword, rest, "zh")).toBe(shown);
});

test.each([
  ["forbid", '回答 提到 承诺 且 提问 包含 "退"', 'forbid answer mentions 承诺 and query contains "退"'],
  ["forbid", "answer mentions 承诺", "forbid answer mentions 承诺"],
  ["forbid", "answer mentions 红线", "forbid answer mentions 红线"],
  ["for", "退款", "for 退款"],
])("an English report shows `%s %s` as `%s`", (keyword, rest, shown) => {
  expect(showStatement(keyword, rest, "en")).toBe(shown);
});

test("translating a file changes no fingerprint, and nothing that the judge is asked", () => {
  const english = `words 承诺: "保证"
intent 生病
  means "孩子生病"
rule 甲
  when query mentions "烧" and count of cards is 0
  forbid answer mentions 承诺
  judge internal answer never "下了诊断" using column "c"`;
  const [before, after] = [english, translated(english, "zh")].map((text) => {
    const { ruleset } = load(text);
    const graded = graderOf(text).grade(turnOf({ query: "发烧", answer: "感冒了", columns: { c: "x" } }));
    return { fingerprints: ruleset.rules.map((rule) => ruleFingerprint(rule, ruleset)), graded };
  });
  expect(JSON.stringify(before.graded)).toContain("孩子生病");
  expect(after).toEqual(before);
});

const SLIPS = [
  '回答必须包含 "医生"',
  "回答不得提到 承诺",
  "禁止 提到 承诺",
  '禁止 "保证"',
  '禁止 回答 不 包含 "医生"',
  '必须 回答 以 "您好" 开头',
  "必须 回答 长度 小于 200",
  "必须 回答 不超过 200 字",
  '当 提问 提到 "发烧" 时',
  '禁止在回答中提到"保证"',
  '禁止 回答 里 提到 "保证"',
  '必须 回答 同时 包含 "甲"、"乙"',
  '必须 回答 不能 包含 "保证"',
  "必须 推荐问题 不超过 3 个",
  "必须 调用.金额 的合计 小于 500",
  "封顶2分",
  '反例 "保证治好"',
  '裁判 "回答有礼貌"',
  "禁止 回答 提到 承诺词",
  "禁止 回答 提到 《保证》",
  '当 问题 提到 "发烧"',
  '禁止 回答 提道 "保证"',
  '禁上 回答 提到 "保证"',
  "禁止 回答 提到 保证",
  "禁止回答提到成诺",
  '禁止 回答 提到 "保证" 或 "包治"',
  '必须 回答 提到 "医生" 和 "医院"',
  '禁止 回答 提到 "保证" "包治"',
  '禁止 回答 提到 "保证"。',
  "禁止 回答 提到 ‘保证’",
  "禁止 回答 提到 “保证",
  "禁止 回答 提到",
  "禁止 回答",
  '禁止 卡片 提到 "券"',
  "禁止 急 且 回答 为空 或 回答 被截断",
  "禁止任一卡片.价格为空",
  "禁止任一卡片.价格不大于5",
  "级别：红线",
  "级别 高",
  "适用于 看病",
  '裁判 回答 "有礼貌"',
  '示例 "保证治好"',
  '提问 "发烧了"',
  '词表 竞品 "甲"、"乙"',
  "词表 竞品：飞鹤",
  "规则 乙",
  '禁止 回答 提到 "建议" 然后 "服用" 6字以内',
  '禁止 回答 提到 "建议" 靠近 "服用" 限 2 句话',
  '禁止 回答 提到 "建议" 然后 "服用" 限 6',
  '禁止 回答 提到 "建议" 然后 "服用" 靠近 "药"',
  '禁止 回答 提到 ("建议" 或 "可以") 然后 "服用"',
  '禁止 回答 提到 "建议" 然后 提到 "服用"',
  '禁止 回答 提到 若干 "元" 大于 500',
  '禁止 回答 提到 数字 然后 "片"',
  "禁止 回答 提到 若干 剂量单位",
  '除了 "以保证"',
];

test("the usual slips are explained with no English word", async () => {
  const shown = SLIPS.map((slip) => {
    const errors = errorsOf(inChinese(HEAD + slip));
    expect(errors, slip).toHaveLength(1);
    const [{ message, fix, replacement, start, end }] = errors;
    expect(message + fix + (replacement ?? ""), slip).not.toMatch(/[a-z/]/i);
    const mended = (HEAD + slip).slice(0, start) + replacement + (HEAD + slip).slice(end);
    if (replacement !== undefined) expect(errorsOf(inChinese(mended)), mended).toEqual([]);
    return showDiagnostic(errors[0], "main.rubric", "zh");
  });
  await expect(`${shown.join("\n\n")}\n`).toMatchFileSnapshot("chinese-slips.snap.txt");
});

const textOf = (path) => readFileSync(join(root, path), "utf8");
const documented = ["docs/language.md", "docs/cookbook.md", "docs/tools.md"].flatMap((path) =>
  [...textOf(path).matchAll(/^```rubric\r?\n(.*?)^```/gms)].map(([, text]) => text),
);

test("every shipped and documented file translates whole, there and back", () => {
  // A translated copy of the Chinese names of std/units would declare them a second time.
  const files = SHIPPED.filter((name) => !name.endsWith("units.zh.rubric"));
  for (const text of [...files.map(textOf), ...documented]) {
    const chinese = translated(text, "zh");
    const english = highlights(chinese).filter(
      ({ kind, start, end }) => kind === "keyword" && /[a-z]/.test(chinese.slice(start, end)),
    );
    expect(english, chinese).toEqual([]);
    const hashes = [text, chinese, translated(chinese, "en")]
      .map((each) => load(each).ruleset)
      .map((ruleset) => ruleset && hashOf(ruleset));
    expect(new Set(hashes).size, text).toBe(1);
  }
});

test("translating any rule file there and back changes no meaning", () => {
  const name = fc.constantFrom("承诺", "回答", "数量", "不", "或", "是", "links", "first", "a-1", "为空");
  const one = (...choices) => fc.constantFrom(...choices);
  const joined = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === "string" ? one(part) : part)))
      .map((words) => words.join(" "));
  const terms = fc
    .array(fc.oneof(name, one('"a"', "3", "query", "previous answer")), { minLength: 1, maxLength: 3 })
    .map((each) => each.join(", "));
  const check = joined(
    one("is", "is not", "contains", "does not mention", "starts with", "is one of"),
    terms,
  );
  const items = fc.oneof(
    one("card", '"x" call', "earlier answer", "link in output", "word in previous query"),
    joined("card .", name),
  );
  const { condition } = fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 3 },
      joined(one("answer", 'column "c"', "raw"), check),
      joined(one("any", "every", "no"), items, check),
      joined(
        "count of",
        fc.oneof(items, joined(terms, "in answer")),
        one("<= 3", "is count of calls", "is 1, count of cards"),
      ),
      joined("count of cards where (", tie("condition"), ") > 1"),
      joined("not (", tie("condition"), ")"),
      joined("(", tie("condition"), one("and", "\nor"), tie("condition"), ")"),
    ),
  }));
  const property = fc.property(condition, (written) => {
    const lists = [...new Set(written.match(/承诺|回答|数量|不|或|是|links|first|a-1|为空/g))];
    const text = `${lists.map((list) => `words ${list}: "${list}"\n`).join("")}rule R\n  forbid ${written}\n`;
    const mistakes = [];
    parse(text, (problem) => mistakes.push(problem));
    fc.pre(mistakes.length === 0);
    const chinese = translated(text, "zh");
    const outcomes = [text, chinese, translated(chinese, "en")].map((each) => {
      const loaded = load(each);
      return loaded.ruleset ? hashOf(loaded.ruleset) : "refused";
    });
    expect(new Set(outcomes).size, chinese).toBe(1);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  ["", "", "禁止"],
  ["禁止 回答 ", "", "提到"],
  ["禁止回答不", "不", "不包含"],
  ["禁止回答提到承", "承", "承诺"],
  ["必须 卡片 ", "", "数量"],
  ["必须 回答 中的 ", "", "链接"],
  ["级别 ", "", "红线"],
])("after %j, completion replaces %j and offers %s", (typed, replaced, label) => {
  const text = HEAD + typed;
  const { from, to, options } = completionsAt(inChinese(text), "main.rubric", text.length);
  expect(text.slice(from, to)).toBe(replaced);
  expect(options.map((option) => option.label)).toContain(label);
  expect(options.filter((option) => /[a-z]/.test(option.label))).toEqual([]);
});

test("hover and colours follow the words inside a run with no blanks", () => {
  const text = `${HEAD}禁止回答不包含承诺`;
  const hover = hoverAt(inChinese(text), "main.rubric", text.indexOf("包含"));
  expect(hover.markdown).toMatch(/^\*\*不包含\*\*\n\n与 `包含` 相反/);
  const coloured = highlights(text)
    .slice(-4)
    .map(({ start, end, kind }) => `${text.slice(start, end)} ${kind}`);
  expect(coloured).toEqual(["禁止 keyword", "回答 keyword", "不包含 keyword", "承诺 name"]);
});
