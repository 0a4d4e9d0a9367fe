import { translations } from "../topic.ts";

export const exploreCommand = translations(
  {
    explore: {
      about: "show what is in a log: topics, what the agent keeps saying, and what is odd",
      rules: "mark what this file's intents and rules do not cover",
      topics: "how many topics to look for (default: by the log's size, at most 60)",
      out: "write a page with the rows and with rules to add, and a table of all rows",
      dryRun: "call no model, even if the settings name one",
      language: "the language of the result",
    },
  },
  {
    explore: {
      about: "看看日志里有什么：话题、智能体常说的话、不对劲的地方",
      rules: "标出这个文件的意图和规则没有覆盖的内容",
      topics: "要分出多少个话题（默认：按日志大小决定，最多 60 个）",
      out: "写出一个网页（含具体的行和可添加的规则）和一张全部行的表格",
      dryRun: "即使设置里配置了模型，也不调用",
      language: "结果使用的语言",
    },
  },
);
