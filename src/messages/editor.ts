import { translations } from "./topic.ts";

/** What the language service and the language server say beside the keywords' own help. */
export const EDITOR_WORDS = translations(
  {
    opposite: (test: string) => `The opposite of \`${test}\`: `,
    remove: "Remove it",
    changeTo: (text: string) => `Change to ${text}`,
    kinds: {
      keyword: "keyword",
      list: "list",
      condition: "condition",
      intent: "intent",
      rule: "rule",
      column: "column",
      "card type": "card type",
      tool: "tool",
      field: "field",
      file: "file",
    },
  },
  {
    opposite: (test) => `与 \`${test}\` 相反：`,
    remove: "删掉它",
    changeTo: (text) => `改为 ${text}`,
    kinds: {
      keyword: "关键字",
      list: "词表",
      condition: "条件",
      intent: "意图",
      rule: "规则",
      column: "列",
      "card type": "卡片类型",
      tool: "工具",
      field: "字段",
      file: "文件",
    },
  },
);
