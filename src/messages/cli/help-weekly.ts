import { translations } from "../topic.ts";

/** The help of the commands of the weekly loop. */
export const weeklyCommands = translations(
  {
    waivers: "a table of failures that are accepted (may be repeated)",
    trend: {
      about: "follow each rule, cluster and tool figure through many runs",
      runs: "folders written by `rubric run --out`",
      per: "the length of a period",
      format: "what to give (default: text, or html with --out)",
      out: "write the page, or the form that --format names, to this file",
      failOnRegression: "exit 1 if the latest run is worse than before by more than chance",
    },
    mask: "hide phone, identity and card numbers and secret keys",
    handoff: {
      about: "write one cluster up as Markdown, to paste into a ticket",
      cluster: "its key, or its rule's ID (default: the most serious)",
      conversations: "how many conversations to show",
      out: "write to this file, not to standard output",
    },
    cases: {
      about: "keep a run's failing rows, with their history, as a regression set",
      rule: "only the rows that fail this rule (may be repeated)",
      passing: "add so many rows that pass",
      out: "the file to write, such as cases.jsonl",
    },
    replay: {
      about: "put each case to the agent of the settings, and write its answers as a new log",
      cases: "a file written by `rubric cases`, or any log",
      out: "the new log, such as replayed.jsonl",
      tools: "tool definitions to offer in place of the recorded ones",
      system: "a system prompt to send in place of the recorded one",
    },
    waive: {
      about: "accept a failure, by adding a line to the table of waivers",
      rule: "the rule that failed",
      row: "the row on which to accept it",
      phrase: "or a phrase to accept in every row",
      reason: "why it is acceptable",
      until: "the last day on which the waiver holds",
      file: "the table of waivers",
    },
  },
  {
    waivers: "豁免表，列出已接受的不通过项（可以写多次）",
    trend: {
      about: "跨多次运行，查看每条规则、每个问题簇和工具指标的走势",
      runs: "由 `rubric run --out` 生成的文件夹",
      per: "每个周期的长度",
      format: "输出格式（默认为 text；有 --out 时为 html）",
      out: "把网页（或 --format 指定的格式）写入该文件",
      failOnRegression: "最近一次运行变差且超出随机波动时以状态 1 退出",
    },
    mask: "遮盖电话号码、证件号码、银行卡号和密钥",
    handoff: {
      about: "把一个问题簇写成 Markdown，可直接贴进工单",
      cluster: "问题簇的名称，或它的规则 ID（默认：最严重的那个）",
      conversations: "列出多少个会话",
      out: "写入该文件，而不是标准输出",
    },
    cases: {
      about: "把一次运行中未通过的行连同历史保存为回归用例",
      rule: "只要违反这条规则的行（可以写多次）",
      passing: "再加入这么多行通过的",
      out: "要写入的文件，例如 cases.jsonl",
    },
    replay: {
      about: "把每个用例重新交给设置里的智能体，并把回答写成新的日志",
      cases: "由 `rubric cases` 生成的文件，或任意日志",
      out: "新的日志，例如 replayed.jsonl",
      tools: "改用这份工具定义，而不是记录下来的",
      system: "改用这份系统提示词，而不是记录下来的",
    },
    waive: {
      about: "接受一项不通过：向豁免表添加一行",
      rule: "不通过的规则",
      row: "要豁免的那一行",
      phrase: "或者写一个短语，对所有行生效",
      reason: "可以接受的理由",
      until: "豁免有效的最后一天",
      file: "豁免表",
    },
  },
);
