import { topic } from "../topic.ts";

/** Warnings that a rule names something which the log never had. */
export const unusedNames = topic(
  "unusedNames",
  {
    column: ({ name }: { name: string }) => `A rule names the column "${name}", and no row had it.`,
    cardType: ({ name }: { name: string }) => `A rule names the card type "${name}", and no row had it.`,
    tool: ({ name }: { name: string }) => `A rule names the tool "${name}", and no row had it.`,
    field: ({ name }: { name: string }) => `A rule names the field "${name}", and no row had it.`,
    intent: ({ name }: { name: string }) => `The log's intent "${name}" is not in the ruleset.`,
    didYouMean: ({ meant }: { meant: string }) => `Did you mean "${meant}"?`,
  },
  {
    column: ({ name }) => `有规则用到了“${name}”列，但日志里没有一行有这一列。`,
    cardType: ({ name }) => `有规则用到了卡片类型“${name}”，但日志里没有一行出现过。`,
    tool: ({ name }) => `有规则用到了工具“${name}”，但日志里没有一行调用过。`,
    field: ({ name }) => `有规则用到了字段“${name}”，但日志里没有一行出现过。`,
    intent: ({ name }) => `日志里的意图“${name}”不在规则集中。`,
    didYouMean: ({ meant }) => `是不是想写“${meant}”？`,
  },
);
