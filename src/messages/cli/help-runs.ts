import { translations } from "../topic.ts";

/** The help of the commands that read stored runs. */
export const runCommands = translations(
  {
    compare: {
      about: "show what changed between two runs, and whether it is more than chance",
      before: "the earlier run's folder",
      after: "the later run's folder",
      failOnRegression: "exit 1 if the later run is worse by more than chance",
    },
    report: {
      about: "write a stored run's reports again, or give one form of them",
      format: "give only this form, and change nothing in the folder",
      out: "write that form to a file, not to standard output",
      language: "of the report's own words (default: the run's)",
    },
    calibrate: {
      about: "measure what a rule misses, and how far the judge agrees with people",
      labels: "tables with the columns rowId, rule and label",
      rule: "only this rule (may be repeated)",
      sample: "draw so many rows a rule to be labelled, beyond those in the labels",
      out: "write the drawn rows to a new CSV file, not to standard output",
      against: "compare the judge with that of another run, with another wording or model",
      case: "show the judge this disagreement as a worked case (may be repeated)",
      into: "the rule file that --case writes to",
      format: "of the comparison",
    },
  },
  {
    compare: {
      about: "显示两次运行之间的变化，以及是否超出随机波动",
      before: "前一次运行的文件夹",
      after: "后一次运行的文件夹",
      failOnRegression: "后一次变差且超出随机波动时以状态 1 退出",
    },
    report: {
      about: "重新生成已保存运行的报告，或只输出其中一种",
      format: "只输出这种格式，不改动文件夹",
      out: "写入文件，而不是标准输出",
      language: "报告所用的语言（默认：运行时的语言）",
    },
    calibrate: {
      about: "测量规则漏掉了多少，以及裁判模型与人工的一致程度",
      labels: "含 rowId、rule、label 三列的表格",
      rule: "只针对这条规则（可多次给出）",
      sample: "在已有标注之外，每条规则再抽这么多行供标注",
      out: "把抽到的行写入新的 CSV 文件，而不是标准输出",
      against: "与另一次运行（不同的措辞或模型）比较裁判的表现",
      case: "把这个不一致的行作为范例给裁判模型看（可多次给出）",
      into: "--case 要写入的规则文件",
      format: "比较结果的格式",
    },
  },
);
