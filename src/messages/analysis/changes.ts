import type { Language } from "../../model/language.ts";
import { counted } from "../phrasing.ts";
import { translations } from "../topic.ts";

const LISTED = 8;

function some(items: string[], separator: string): string {
  return [...items.slice(0, LISTED), ...(items.length > LISTED ? ["…"] : [])].join(separator);
}

const ITEMS = {
  term: "词",
  exception: "例外",
  cue: "线索词",
  sentence: "句子",
  alias: "别名",
  name: "名称",
  tool: "工具",
};

export type MemberKind = keyof typeof ITEMS;

const items = (kind: MemberKind, count: number): string =>
  kind === "alias" && count > 1 ? `${count} aliases` : counted(count, kind);

const en = {
  language: "en" as Language,
  subject: {
    ruleset: "Ruleset",
    scoring: "Scoring",
    tools: "Tools",
    rules: "Rules",
    intents: "Intents",
    policy: "Policy",
  },
  added: { rule: "new rule", intent: "new intent", list: "new list" },
  removed: { rule: "rule removed", intent: "intent removed", list: "list removed" },
  renamed: (old: string): string => `renamed from ${old}`,
  none: "(none)",
  itemsAdded: (kind: MemberKind, added: string[], list?: string): string =>
    `${items(kind, added.length)} added${list ? ` to ${list}` : ""} (${some(added, ", ")})`,
  itemsRemoved: (kind: MemberKind, removed: string[], list?: string): string =>
    `${items(kind, removed.length)} removed${list ? ` from ${list}` : ""} (${some(removed, ", ")})`,
  lineAdded: (line: string): string => `line added: ${line}`,
  lineRemoved: (line: string): string => `line removed: ${line}`,
  condition: (name: string, change: string): string => `condition ${name}: ${change}`,
  table: (name: string, removed: string[], added: string[]): string =>
    `table ${name}: ${some(removed, "; ") || "(none)"} → ${some(added, "; ") || "(none)"}`,
  value: (name: string): string => `the value ${name} is worked out differently`,
  workedCases: "the examples that the judge is shown changed",
  schema: (line: string): string => `the schema changed in: ${line}`,
  file: (name: string): string => `the text of ${name} changed`,
  definition: (tool: string): string => `the parameters of ${tool} changed`,
  description: (tool: string): string => `the description of ${tool} changed`,
  reordered: "tried in another order",
  title: "title",
  name: "name",
  examples: (before: number, after: number): string =>
    before === after ? "examples changed" : `${before} → ${counted(after, "example")}`,
};

const zh: typeof en = {
  language: "zh",
  subject: {
    ruleset: "规则集",
    scoring: "计分",
    tools: "工具",
    rules: "规则",
    intents: "意图",
    policy: "制度",
  },
  added: { rule: "新增规则", intent: "新增意图", list: "新增词表" },
  removed: { rule: "规则已删除", intent: "意图已删除", list: "词表已删除" },
  renamed: (old) => `由 ${old} 改名而来`,
  none: "（无）",
  itemsAdded: (kind, added, list) =>
    `${list ? `词表 ${list} ` : ""}新增 ${added.length} 个${ITEMS[kind]}（${some(added, "、")}）`,
  itemsRemoved: (kind, removed, list) =>
    `${list ? `词表 ${list} ` : ""}删除 ${removed.length} 个${ITEMS[kind]}（${some(removed, "、")}）`,
  lineAdded: (line) => `新增一行：${line}`,
  lineRemoved: (line) => `删除一行：${line}`,
  condition: (name, change) => `条件 ${name}：${change}`,
  table: (name, removed, added) =>
    `表格 ${name}：${some(removed, "；") || "（无）"} → ${some(added, "；") || "（无）"}`,
  value: (name) => `${name} 的算法有改动`,
  workedCases: "给裁判看的示例有改动",
  schema: (line) => `所用的 schema 有改动：${line}`,
  file: (name) => `${name} 的内容有改动`,
  definition: (tool) => `${tool} 的参数有改动`,
  description: (tool) => `${tool} 的描述有改动`,
  reordered: "尝试的顺序有改动",
  title: "标题",
  name: "名称",
  examples: (before, after) => (before === after ? "示例有改动" : `示例 ${before} → ${after} 个`),
};

export type Phrases = typeof en;

/** How a difference between two rulesets is put. */
export const PHRASES = translations(en, zh);
