import { expect, test, vi } from "vitest";
import { commonRules, templateOf } from "../../src/apps/studio/page/editor/common-rules.ts";
import { storedText } from "../../src/apps/studio/page/state/storage.ts";
import { loadRuleset } from "../../src/language/load.ts";

test.each(["en", "zh"])(
  "each common rule in %s checks without a warning, even when added twice",
  (language) => {
    const rules = commonRules(language, { columns: [], cardTypes: ['odd"}', "商品"], tools: ["pay"] });
    let text = "";
    for (const rule of [...rules, ...rules])
      text += `${templateOf(rule, text).replace(/#\{(?:\d+(?::|(?=\})))?(.*?)\}/g, "$1")}\n`;
    expect(loadRuleset("/rules.rubric", () => text).diagnostics).toEqual([]);
    expect(text).toContain({ en: 'any "商品" card', zh: '任一 "商品" 卡片' }[language]);
  },
);

test.each([
  [
    '{"format":1,"drafts":[["a.rubric",{"text":"new","base":"old"}]]}',
    [["a.rubric", { text: "new", base: "old" }]],
  ],
  ['{"format":2,"drafts":[["a.rubric",{}]]}', []],
  ["{damaged", []],
])("unsaved text stored as %s", (stored, drafts) => {
  vi.stubGlobal("localStorage", { getItem: (key) => (key === "rubric-studio:/a.rubric" ? stored : null) });
  expect(storedText("/a.rubric").drafts).toEqual(drafts);
});
