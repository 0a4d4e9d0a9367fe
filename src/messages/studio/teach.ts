import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** The Teach tab, and the ways into it. */
export const teach = translations(
  {
    teach: {
      subject: "The rule or intent to teach",
      modes: { teach: "Teach", measure: "Measure" },
      marked: (count: number): string => `${counted(count, "row")} marked`,
      question: (isIntent: boolean, name: string): string =>
        isIntent ? `Is this row about “${name}”?` : `Does this row keep “${name}”?`,
      kept: "Kept",
      broken: "Broken",
      hasIntent: "Yes",
      lacksIntent: "No",
      undo: "Undo",
      allMarked: "No row is left to ask about",
      noRules: "Write a rule first. One word is enough to start from.",
      noEditYet: "No edit to propose yet",
      teachHint:
        "Mark each row by what the rule is for, not by the words that it has so far. An edit appears here once it would get more of your marks right.",
      noEditForRow:
        "Your mark is kept, but no word was found that puts it right without doing more harm. Mark a few more rows, or select fewer words.",
      measureHint:
        "These rows are drawn by chance, so do not skip the hard ones. Mark 50 to 100: the more you mark, the narrower the ranges.",
      accept: "Accept",
      withExamples: "Add examples",
      accepted: (rule: string): string =>
        `The edit of ${rule} is in the editor. Measure it to see what it still misses.`,
      falseAlarm: "This is a false alarm",
      shouldBeCaught: "This should be caught",
      catches: (value: string, interval: string, changed: boolean): string =>
        `catches ${value} (${interval})${changed ? ", changed since" : ""}`,
    },
  },
  {
    teach: {
      subject: "要教的规则或意图",
      modes: { teach: "教", measure: "测量" },
      marked: (count) => `已标 ${whole(count)} 行`,
      question: (isIntent, name) => (isIntent ? `这一行属于“${name}”吗？` : `这一行遵守了“${name}”吗？`),
      kept: "遵守",
      broken: "违反",
      hasIntent: "是",
      lacksIntent: "否",
      undo: "撤销",
      allMarked: "没有要问的行了",
      noRules: "请先写一条规则，一个词就够了。",
      noEditYet: "暂时没有修改建议",
      teachHint: "请按规则的本意来标，不要管它现在写了哪些词。一旦有改法能判对更多标注，就会显示在这里。",
      noEditForRow: "标注已保存，但还没找到既能改对这一行、又不误伤别的行的词。请再标几行，或者少选几个字。",
      measureHint: "这些行是随机抽的，难判的也请不要跳过。建议标 50 到 100 行，标得越多，范围越窄。",
      accept: "采纳",
      withExamples: "同时加上示例",
      accepted: (rule) => `对 ${rule} 的修改已写入编辑器。测量一下，就知道它还漏掉多少。`,
      falseAlarm: "这是误报",
      shouldBeCaught: "这应该查出来",
      catches: (value, interval, changed) => `能查出 ${value}（${interval}）${changed ? "，之后有改动" : ""}`,
    },
  },
);
