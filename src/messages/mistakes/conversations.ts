import { topic } from "../topic.ts";

type Word = { word: string };

export const conversationMistakes = topic(
  "conversationMistakes",
  {
    whichTurn: "A conversation rule looks at every turn, and this does not say which are meant.",
    chooseTurns: ({ text }: { text: string }) =>
      `Write \`any ${text}\`, \`every ${text}\`, \`no ${text}\`, \`first ${text}\` or \`last ${text}\`.`,
    noStartingPoint: ({ word }: Word) =>
      `A conversation rule looks at every turn, so \`${word}\` has nothing to count back from.`,
    addEach: ({ word }: Word) =>
      `Remove \`${word}\`, or add a line such as \`each call\`. It then means before that call.`,
    expectedOfRow: "Expected calls belong to one row, so a conversation rule cannot compare them.",
    moveToRule: "Move this line to a plain `rule`.",
    cannotStop: "`stop` ends the grading of one row, so a conversation rule cannot have it.",
    useSeverity: "Remove the line. To fail the conversation outright, write `severity redline`.",
    judgesWhole: "In a conversation rule, the judge is shown the whole conversation.",
    writeConversation: "Write `conversation` here, or move the line to a plain `rule`.",
    needsConversationRule: "Only a conversation rule can show the judge the whole conversation.",
    writeConversationRule: "Start the rule with `conversation rule`, or write `answer` here.",
  },
  {
    whichTurn: "会话规则会查看所有轮次，而这里没有说明指的是哪些。",
    chooseTurns: ({ text }) =>
      `请在 \`${text}\` 前面加上 \`任一\`、\`每个\`、\`没有\`、\`第一个\` 或 \`最后一个\`。`,
    noStartingPoint: ({ word }) => `会话规则会查看所有轮次，\`${word}\` 不知道该从哪里往前数。`,
    addEach: ({ word }) => `请去掉 \`${word}\`，或加上一行 \`逐个 调用\`，它就表示在那次调用之前。`,
    expectedOfRow: "预期调用属于某一行，会话规则无法比较。",
    moveToRule: "请把这一行移到普通的 `规则` 里。",
    cannotStop: "`终止` 用来结束对某一行的评分，不能用在会话规则里。",
    useSeverity: "请删掉这一行。要让会话直接不通过，可以写 `级别 红线`。",
    judgesWhole: "在会话规则里，裁判看到的是整个会话。",
    writeConversation: "请在这里写 `会话`，或把这一行移到普通的 `规则` 里。",
    needsConversationRule: "只有会话规则才能把整个会话交给裁判。",
    writeConversationRule: "请把规则的开头改成 `会话规则`，或在这里写 `回答`。",
  },
);
