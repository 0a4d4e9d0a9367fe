import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { commonRules, templateOf } from "../../src/apps/studio/page/editor/common-rules.ts";
import { storedDrafts } from "../../src/apps/studio/page/state/storage.ts";
import { HELP } from "../../src/apps/studio/page/words/zh-help.ts";
import { MISTAKE_KINDS } from "../../src/apps/studio/page/words/zh-mistakes.ts";
import { KEYWORD_HELP } from "../../src/language/editor/help.ts";
import { loadRuleset } from "../../src/language/load.ts";
import { NOUNS } from "../../src/language/nouns.ts";
import { OPERATORS } from "../../src/operators/index.ts";
import { root } from "../support/cli.ts";

test.each(["en", "zh"])(
  "each common rule in %s checks without a warning, even when added twice",
  (language) => {
    const rules = commonRules(language, { columns: [], cardTypes: ['odd"}', "商品"], tools: ["pay"] });
    let text = "";
    for (const rule of [...rules, ...rules])
      text += `${templateOf(rule, text).replace(/#\{(.*?)\}/g, "$1")}\n`;
    expect(loadRuleset("/rules.rubric", () => text).diagnostics).toEqual([]);
    expect(text).toContain('any "商品" card');
  },
);

test("each word of the language has help in Chinese", () => {
  expect(Object.keys(HELP).sort()).toEqual(
    Object.keys({
      ...KEYWORD_HELP,
      ...NOUNS,
      ...Object.fromEntries(OPERATORS.map(({ name }) => [name, 1])),
    }).sort(),
  );
});

test("each kind of mistake is told in Chinese", () => {
  const shown = readFileSync(join(root, "test/language/mistakes.snap.txt"), "utf8");
  const codes = [...shown.matchAll(/(?:error|warning) \[([\w-]+)\]/g)].map(([, code]) => code);
  expect(new Set(codes).size).toBeGreaterThan(40);
  expect(codes.filter((code) => !MISTAKE_KINDS[code])).toEqual([]);
});

test.each([
  [
    '{"format":1,"drafts":[["a.rubric",{"text":"new","base":"old"}]]}',
    [["a.rubric", { text: "new", base: "old" }]],
  ],
  ['{"format":2,"drafts":[["a.rubric",{}]]}', []],
  ["{damaged", []],
])("unsaved text stored as %s", (stored, drafts) => {
  vi.stubGlobal("localStorage", { getItem: (key) => (key === "rubric-studio:/a.rubric" ? stored : null) });
  expect([...storedDrafts("/a.rubric")]).toEqual(drafts);
  vi.unstubAllGlobals();
});
