import { translations } from "../topic.ts";

/** Explaining a row, and keeping it as an example. */
export const explain = translations(
  {
    explain: "Explain",
    intentSources: {
      column: "from the log",
      when: "by its “when”",
      judge: "chosen by the judge",
      label: "chosen by a person",
      none: "none fits",
      open: "the judge has not chosen one",
    },
    leftOut: {
      intent: "not for this intent",
      when: "its “when” is false",
      stopped: "a stop rule failed",
      unfinished: "graded on the conversation's last row",
      waiting: "waiting for the intent",
    },
    noLineTried: "None of its lines was tried on this row.",
    keepExample: "Keep as example",
    keepAs: (rule: string, expects: "fails" | "passes") => `Add to ${rule} as an example that ${expects}`,
    otherExample: "Choose the rule and the result",
    exampleHint:
      "The row's text is copied into the rule file as a test of the rule. Take out anything private.",
    should: { fails: "Should fail", passes: "Should pass" },
    exampleKept: (rule: string) =>
      `The row is now an example of ${rule}. Take out anything private before you save.`,
    typedMeanwhile: "The file changed meanwhile. Try again.",
    alreadyExample: (rule: string) => `The row is already an example of ${rule}.`,
    wordsSetAside: "words were found, but do not count",
  },
  {
    explain: "解释",
    intentSources: {
      column: "来自日志",
      when: "由“当”的条件判定",
      judge: "由裁判模型选择",
      label: "由人工选择",
      none: "没有符合的意图",
      open: "裁判模型尚未选择",
    },
    leftOut: {
      intent: "不适用于该意图",
      when: "“当”的条件不成立",
      stopped: "带“终止”的规则未通过",
      unfinished: "在会话的最后一行评分",
      waiting: "等待意图确定",
    },
    noLineTried: "这条规则没有在该行上运行。",
    keepExample: "存为示例",
    keepAs: (rule, expects) =>
      `作为“${{ fails: "未通过", passes: "通过", skips: "不适用" }[expects]}”的示例加入 ${rule}`,
    otherExample: "选择规则和预期结果",
    exampleHint: "这一行的文字会复制到规则文件里，用来测试规则。请删去其中的隐私内容。",
    should: { fails: "应不通过", passes: "应通过" },
    exampleKept: (rule) => `这一行已成为 ${rule} 的示例。保存前请删去隐私内容。`,
    typedMeanwhile: "文件刚刚有改动，请重试。",
    alreadyExample: (rule) => `这一行已经是 ${rule} 的示例。`,
    wordsSetAside: "找到了相关的词，但不算",
  },
);
