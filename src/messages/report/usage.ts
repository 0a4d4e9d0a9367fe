import { translations } from "../topic.ts";

/** The figures on the agent's tool calls and on the judge. */
export const usage = translations(
  {
    confusions: "Mistaken tools (expected → called)",
    noCallRight: "Rightly made no call",
    unusedTools: "Tools never called",
    unexpectedTools: "Tools that no row expects",
    unusedValues: "Enum values never exercised",
    noRowWithoutCall: "No row tests a case where making no call is right.",

    judge: {
      model: "Model",
      calls: "Calls",
      fallbackCalls: "To the fallback model",
      inputTokens: "Tokens in",
      outputTokens: "Tokens out",
      cacheHits: "Cache hits",
      cost: "Cost",
      validFirstTry: "Valid at first try",
      unanswered: "Left unanswered",
      failures: "Failed requests",
      stepDowns: "Stepped down",
    },
  },
  {
    confusions: "选错的工具（预期 → 实际）",
    noCallRight: "不该调用时未调用",
    unusedTools: "从未调用的工具",
    unexpectedTools: "预期调用中从未出现的工具",
    unusedValues: "从未用到的枚举值",
    noRowWithoutCall: "没有任何一行测试“不应调用工具”的情形。",

    judge: {
      model: "模型",
      calls: "调用次数",
      fallbackCalls: "其中备用模型",
      inputTokens: "输入 token",
      outputTokens: "输出 token",
      cacheHits: "缓存命中",
      cost: "费用",
      validFirstTry: "首次回复有效率",
      unanswered: "未得到答案",
      failures: "失败的请求",
      stepDowns: "已降级",
    },
  },
);
