import { translations } from "../topic.ts";

export const policyCommands = translations(
  {
    draft: {
      about: "draft a ruleset from a written policy",
      policy: "the policy: Markdown, text or Word",
      logs: "logs to try the rules on",
      out: "the new rule file",
      yes: "keep every rule without asking",
      noModel: "do not ask the settings' judge to write checks",
      judge: "try the judge clauses on so many rows",
      language: "the language of the keywords",
    },
    coverage: { about: "show which sentences of the policy the rules cite" },
  },
  {
    draft: {
      about: "根据书面制度起草规则集",
      policy: "制度文件：Markdown、纯文本或 Word",
      logs: "用来试运行规则的日志",
      out: "新的规则文件",
      yes: "不逐条询问，保留全部规则",
      noModel: "不请设置里的裁判模型写检查",
      judge: "在这么多行上试运行裁判条款",
      language: "关键字使用的语言",
    },
    coverage: { about: "查看制度里哪些句子有规则引用" },
  },
);
