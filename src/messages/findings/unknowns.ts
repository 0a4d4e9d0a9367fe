import type { Message } from "../../model/message.ts";
import { LONGEST_HISTORY } from "../../model/ruleset.ts";
import type { Unknown } from "../../model/truth.ts";
import { topic } from "../topic.ts";

/** Why a condition is neither true nor false, by the cause's code. */
export const unknowns = topic(
  "unknowns",
  {
    missing_source: ({ source }: { source: string }) => `The log does not show ${source}.`,
    date: "It is a date, which may have been given in other words.",
    not_a_number: "The value cannot be compared: it is not a number.",
    not_json: "The text looks like JSON but cannot be parsed, so the field cannot be read.",
    unclear_command: "The command cannot be followed to every program that it would start.",
    too_far_back: `It depends on turns more than ${LONGEST_HISTORY} back, which rules cannot see.`,
    none: "The rule needs an item that the conversation does not have.",
    not_one_value: "A value that the rule works with is missing, or there are several.",
    division_by_zero: "The rule divides by a value that is zero.",
    not_in_table: "The table has no row for these keys.",
    broken: "The card or call is broken, so the field cannot be read.",
  },
  {
    missing_source: ({ source }) => `日志里没有${source}。`,
    date: "这是日期，可能以别的写法出现过。",
    not_a_number: "该值不是数字，无法比较。",
    not_json: "文本像是 JSON，但无法解析，读不到该字段。",
    unclear_command: "无法看出这条命令会启动的全部程序。",
    too_far_back: `这取决于 ${LONGEST_HISTORY} 轮以前的内容，规则看不到那么远。`,
    none: "规则要用到的对象在会话里不存在。",
    not_one_value: "规则要计算的值缺失，或不止一个。",
    division_by_zero: "规则里的除数是零。",
    not_in_table: "表格里没有与这些键对应的行。",
    broken: "卡片或调用已损坏，读不到该字段。",
  },
);

/** The parts of a row that a log may lack, by their codes. */
export const rowParts = topic(
  "rowParts",
  {
    column: ({ name }: { name: string }) => `column "${name}"`,
    query: "the whole query",
    answer: "the whole answer",
    reference: "reference",
    cards: "cards",
    questions: "questions",
    calls: "calls",
    results: "results",
    system: "the system prompt",
    time: "the time",
    steps: "the agent's messages one by one",
    tools: "tools",
    "expected calls": "expected calls",
    "the whole conversation": "the whole conversation",
    "the conversation's end": "the conversation's end",
  },
  {
    column: ({ name }) => `“${name}”列`,
    query: "完整的用户问题",
    answer: "完整的回答",
    reference: "参考答案",
    cards: "卡片",
    questions: "推荐问题",
    calls: "工具调用",
    results: "工具返回结果",
    system: "系统提示词",
    time: "时间",
    steps: "智能体逐条发出的消息",
    tools: "工具定义",
    "expected calls": "预期调用",
    "the whole conversation": "完整的会话",
    "the conversation's end": "会话是否已结束的信息",
  },
);

export function whyUnknown(unknown: Unknown): Message {
  if (unknown.cause !== "missing_source") return unknowns[unknown.cause]();
  const { missing, column } = unknown;
  const source = column === undefined ? rowParts[missing]() : rowParts.column({ name: column });
  return unknowns.missing_source({ source });
}
