import { translations } from "../topic.ts";

/** The help of the commands of the weekly loop. */
export const weeklyCommands = translations(
  {
    waivers: "a table of failures that are accepted (may be repeated)",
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
