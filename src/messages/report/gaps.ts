import type { Effort } from "../../model/figures/judge.ts";
import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** Sentences about what a run left undecided. */
export const gaps = translations(
  {
    dryRun: {
      asked: "Dry run: no model was called.",
      no_judge: "Dry run: the settings name no judge, so no model was called.",
    },
    estimate: ({ calls, tokens }: Effort) =>
      `Judging the rest would take ${counted(calls, "call")} and about ${counted(tokens, "token")}.`,
    estimatedCost: (cost: string) => `At the prices in the settings, that costs about ${cost}.`,
    sample: (count: number) => `This is a sample of ${counted(count, "row")}, not the whole log.`,
    noRows: "The log has no rows to grade.",
    unreadable: (count: number) => `${counted(count, "record")} could not be read and got no verdict.`,
    ungraded: (count: number) =>
      `${counted(count, "conversation")} ended on a user's message, which is not graded.`,
    absentColumn: (name: string) => `No row has the column "${name}", which a check names.`,
    judgeUnsure: "The judge was unsure.",
    openIntents: (count: number) =>
      `${counted(count, "row")}: the intent is open, so the rules that depend on it wait.`,
    blindSpot: (missing: string, count: number) =>
      `With ${missing} in the log, these rules could judge ${counted(count, "more row")}`,
    missing: {
      reference: "a reference answer",
      query: "a readable query",
      answer: "a readable answer",
      calls: "tool calls",
      "readable numbers":
        "exact numbers or dates (“hundreds” is not one; for 1.200,50, set columns.decimal_sign)",
      "readable JSON": "JSON that can be parsed",
      "readable commands": "shell commands whose programs can all be told",
      "shorter conversations": "conversations of at most 200 earlier turns",
      "the whole conversation": "every turn of the conversation",
      "the conversation's end": "the conversation's end",
      "expected calls": "expected calls",
      system: "the system prompt",
      time: "a time",
      steps: "the agent's messages kept apart",
      tools: "tool definitions",
      results: "tool results",
    } as Record<string, string>,
    missingColumn: (name: string) => `the column "${name}"`,
    uncovered: (count: number, all: number) =>
      `No rule cites ${whole(count)} of the policy's ${counted(all, "sentence")}, so this run says nothing of ${count === 1 ? "it" : "them"}.`,
    neverApplied: "These rules never applied to a row",
  },
  {
    dryRun: {
      asked: "试运行：没有调用模型。",
      no_judge: "试运行：设置中未指定裁判模型，因此没有调用模型。",
    },
    estimate: ({ calls, tokens }) =>
      `评判其余部分需要 ${whole(calls)} 次调用，约 ${whole(tokens)} 个 token。`,
    estimatedCost: (cost) => `按设置中的价格，费用约为 ${cost}。`,
    sample: (count) => `这是抽样的 ${whole(count)} 行，不是完整日志。`,
    noRows: "日志中没有可评分的行。",
    unreadable: (count) => `有 ${whole(count)} 条记录无法读取，未予评分。`,
    ungraded: (count) => `有 ${whole(count)} 个会话以用户消息结束，该消息不参与评分。`,
    absentColumn: (name) => `检查用到了“${name}”列，但没有任何一行包含它。`,
    judgeUnsure: "裁判模型无法确定。",
    openIntents: (count) => `${whole(count)} 行：意图未定，依赖意图的规则暂未评判。`,
    blindSpot: (missing, count) => `如果日志包含${missing}，以下规则还能评判 ${whole(count)} 行`,
    missing: {
      reference: "参考答案",
      query: "能读懂的用户问题",
      answer: "能读懂的回答",
      calls: "工具调用",
      "readable numbers":
        "确切的数字或日期（“几百”这样的约数不算；1.200,50 这种写法请设置 columns.decimal_sign）",
      "readable JSON": "能解析的 JSON",
      "readable commands": "能看出会启动哪些程序的命令",
      "shorter conversations": "不超过 200 轮的会话",
      "the whole conversation": "会话的每一轮",
      "the conversation's end": "会话的结尾",
      "expected calls": "预期调用",
      system: "系统提示词",
      time: "时间",
      steps: "分条记录的智能体消息",
      tools: "工具定义",
      results: "工具返回结果",
    },
    missingColumn: (name) => `“${name}”列`,
    uncovered: (count, all) =>
      `制度共 ${whole(all)} 句，其中 ${whole(count)} 句没有规则引用，本次结果不涉及它们。`,
    neverApplied: "以下规则从未适用于任何一行",
  },
);
