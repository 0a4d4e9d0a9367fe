import { translations } from "../topic.ts";

/** The help of the commands that read and grade logs. */
export const logCommands = translations(
  {
    run: {
      about: "grade logs by a rule file",
      out: "keep the run there, with its reports",
      dryRun: "ask no model; run every check and use cached answers",
      by: "break the figures down by a column (may be repeated)",
      labels: "people's decisions, to stand in for the judge's (may be repeated)",
    },
    parse: {
      about: "show each row as the rules see it, as JSON lines",
    },
    explain: {
      about: "show how a row or a conversation is graded, rule by rule",
      row: "the row's id, or its number if the log has no ids",
      conversation: "a conversation's id, to show all its turns",
    },
    diff: {
      about: "show what a change of rules does to the same rows",
      against: "the earlier rules: a git revision such as HEAD, or a rule file",
      askJudge: "ask the judge what its cache cannot answer",
    },
  },
  {
    run: {
      about: "按规则文件给日志评分",
      out: "把这次运行和它的报告保存到该文件夹",
      dryRun: "不调用模型：运行所有检查，并使用缓存里的回答",
      by: "按某一列分组统计（可以写多次）",
      labels: "人工标注，用来代替裁判模型的判定（可以写多次）",
    },
    parse: {
      about: "以 JSON 行显示规则所看到的每一行",
    },
    explain: {
      about: "逐条规则说明某一行或某个会话是怎样评分的",
      row: "这一行的编号；日志没有编号时写行的序号",
      conversation: "某个会话的编号，显示它的所有轮次",
    },
    diff: {
      about: "显示规则的改动对同一批行有什么影响",
      against: "之前的规则：某个 git 版本（如 HEAD），或一个规则文件",
      askJudge: "缓存里没有的，就去问裁判模型",
    },
  },
);
