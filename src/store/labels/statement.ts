import type { Clause, Part, Rule } from "../../model/ruleset.ts";

const CHINESE_PARTS: Record<Part, string> = {
  answer: "回答",
  cards: "卡片",
  questions: "推荐问题",
  calls: "工具调用",
  conversation: "整个会话",
};

/** What a person who labels a row has to decide: the rule's title and its clauses. */
export function statementOf(rule: Pick<Rule, "title" | "clauses">): string {
  return [rule.title, ...rule.clauses.map(instructionFor)].filter(Boolean).join("\n");
}

/** Says which label a true clause earns, in the clause's own language: with `never`, it is easily got backwards. */
function instructionFor({ part, never, text }: Clause): string {
  return /\p{Script=Han}/u.test(text)
    ? `${CHINESE_PARTS[part]}，属实则${never ? "不通过" : "通过"}：${text}`
    : `${part}, ${never ? "FAIL" : "PASS"} if true: ${text}`;
}
