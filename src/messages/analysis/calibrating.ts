import { counted, whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** What `calibrate` says beside its figures. `teach` shares those on writing a file of labels. */
export const calibrating = topic(
  "calibrating",
  {
    noRules: ({ run }: { run: string }) => `${run} has no rule of your own. Name one with --rule.`,
    noLabels: ({ run }: { run: string }) =>
      `Name a file of labels. To start one, run \`rubric calibrate ${run} --sample 100 --out labels.csv\` and fill in its label column.`,
    noLabelledRule: "The labels are on no rule of this run.",
    formatOfSample: "--format is for the comparison. The rows that --sample draws are always CSV.",
    outWithoutSample: "--out is for the rows that --sample draws. Add --sample 100.",
    notCsv: "Labels are written as a CSV file, which Excel opens. Give --out a name that ends in .csv.",
    insideRun: ({ run }: { run: string }) =>
      `Keep labels outside ${run}, since they outlive the run. Give --out another place.`,
    noneJudged: "There is nothing to draw: the judge passed or failed no row in this run. Was it a dry run?",
    allLabelled: "There is nothing to draw: every row that could be drawn is labelled already.",
    exists: ({ path }: { path: string }) =>
      `Cannot write ${path}: it exists already, and may hold labels. Give --out a new name.`,
    cannotWrite: ({ path, detail }: { path: string; detail: string }) => `Cannot write ${path}: ${detail}.`,
    written: ({ count, path }: { count: number; path: string }) =>
      `Wrote ${counted(count, "line")} to ${path}. From the top down, write PASS in the label column where the rule was kept and FAIL where it was broken.`,
    kept: ({ run }: { run: string }) => `The reports in ${run} now show these figures beside compliance.`,
  },
  {
    noRules: ({ run }) => `${run} 里没有你自己写的规则。请用 --rule 指定一条。`,
    noLabels: ({ run }) =>
      `请给出标注文件。可以先运行 \`rubric calibrate ${run} --sample 100 --out labels.csv\`，再填写其中的 label 列。`,
    noLabelledRule: "这些标注不涉及本次运行的任何规则。",
    formatOfSample: "--format 只用于比较结果。--sample 抽出的行总是 CSV。",
    outWithoutSample: "--out 用于保存 --sample 抽出的行。请加上 --sample 100。",
    notCsv: "标注保存为 CSV 文件，Excel 可以直接打开。请给 --out 一个以 .csv 结尾的文件名。",
    insideRun: ({ run }) => `标注在这次运行之后还要用，请不要放在 ${run} 里。请给 --out 换个位置。`,
    noneJudged: "没有可抽的行：本次运行中裁判模型没有判过任何一行。这是一次试运行吗？",
    allLabelled: "没有可抽的行：能抽的行都已标注。",
    exists: ({ path }) => `无法写入 ${path}：文件已存在，里面可能有标注。请给 --out 换个名字。`,
    cannotWrite: ({ path, detail }) => `无法写入 ${path}：${detail}。`,
    written: ({ count, path }) =>
      `已将 ${whole(count)} 行写入 ${path}。请从上到下填写 label 列：遵守了规则写“通过”，违反了写“不通过”。`,
    kept: ({ run }) => `${run} 里的报告现在会在合规率旁显示这些数字。`,
  },
);
