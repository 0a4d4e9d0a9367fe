import { translations } from "../topic.ts";

export const teachCommand = translations(
  {
    teach: {
      about: "improve a rule by labelling rows",
      rule: "the rule or intent to teach",
      labels: "the labels so far (may be repeated)",
      ask: "give the rows whose labels would teach most, to be labelled",
      judge: "have the judge label at most so many rows",
      out: "write the rows of --ask or --judge to a new CSV file",
      write: "make the proposed edit",
      examples: "with --write, add labelled rows to the rule as examples",
      replaceJudge: "teach a check that takes the place of the rule's judge clauses",
    },
  },
  {
    teach: {
      about: "通过标注来改进规则",
      rule: "要教的规则或意图",
      labels: "已有的标注（可多次给出）",
      ask: "给出最值得标注的行",
      judge: "让裁判模型来标注，最多这么多行",
      out: "把 --ask 或 --judge 的行写入新的 CSV 文件",
      write: "采纳建议，修改规则文件",
      examples: "与 --write 同用，把标注过的行加为规则的示例",
      replaceJudge: "教出一项检查，代替规则里的裁判条款",
    },
  },
);
