import { translations } from "../topic.ts";

/** The words of `calibrate`. */
export const WORDS = translations(
  {
    sample: (size: string, judged: string): string => `Random sample: ${size} of ${judged} judged`,
    otherLabels: "Other labels, not used for estimates",
    person: (label: string): string => `person ${label}`,
    judge: (label: string): string => `judge ${label}`,
    balancedAccuracy: "Balanced accuracy",
    f1: "F1 on failing rows",
    kappa: "Cohen's kappa",
    passRate: "Pass rate in the run",
    corrected: "Pass rate, corrected",
    disagreements: "Disagreements",
    more: (count: string): string => `and ${count} more: --format json lists all`,
    notCompared: (count: string): string =>
      `Labels on rows that the judge did not pass or fail, so not compared: ${count}.`,
    overruled: (count: string): string =>
      `Rows where this run used a label, so the judge's verdict is unknown: ${count}. Calibrate a run made without --labels.`,
    blank: (count: string): string =>
      `Drawn rows still blank: ${count}. If the hard ones were skipped, the judge looks better than it is.`,
    trusted: "The judge can be trusted on this rule: it agrees with people well beyond chance.",
    notTrusted:
      "Do not trust the judge on this rule. Read the disagreements, then reword the clause or try a stronger model.",
    noneJudged: "The judge passed or failed no row under this rule, so there is nothing to compare.",
    noSample: "This rule needs labels drawn at random. Draw rows with --sample 100 --out FILE.",
    tooFew: (label: string, count: number, needed: number): string =>
      `This rule needs more labels: people gave ${label} to ${count} of the sample, and it takes ${needed} to tell.`,
    tooWide: (mark: number) =>
      `This rule needs more labels: its kappa could lie on either side of ${mark}, the mark for trust.`,
    allLabelled: "Every judged row is labelled already, so grade a longer log.",
    intervals: "Ranges are 95% intervals.",
    precision: "Precision",
    recall: "Recall",
    missed: "Rows missed",
    failed: "Rows failed",
    rule: (label: string): string => `rule ${label}`,
    label: (label: string): string => `label ${label}`,
    allLabels: "All labels, against this run",
    wasMissed: "missed",
    falseAlarm: "false alarm",
    notMeasured: (rule: string): string =>
      `Misses are not measured, since only a drawn sample can show them. Draw one with --rule ${rule} --sample 100 --out FILE.`,
    drawAgain: (rule: string): string =>
      `To measure the rule as it is now, draw again with --rule ${rule} --sample 100 --out FILE, and name these labels so that no row is asked twice.`,
    blankDraws: (count: string): string =>
      `Drawn rows still blank: ${count}. If the hard ones were skipped, the figures are off.`,
  },
  {
    sample: (size, judged) => `随机样本：已评 ${judged} 行中的 ${size} 行`,
    otherLabels: "其他标注（不用于估计）",
    person: (label) => `人工 ${label}`,
    judge: (label) => `模型 ${label}`,
    balancedAccuracy: "平衡准确率",
    f1: "违规行的 F1",
    kappa: "Cohen's kappa",
    passRate: "本次运行的通过率",
    corrected: "校正后的通过率",
    disagreements: "分歧",
    more: (count) => `另有 ${count} 行，可用 --format json 全部列出`,
    notCompared: (count) => `有 ${count} 条标注所在的行，模型未给出 PASS 或 FAIL，未作比较。`,
    overruled: (count) =>
      `本次运行有 ${count} 行直接采用了标注，模型的结论未知。请用未加 --labels 的运行来校准。`,
    blank: (count) => `抽到的行中还有 ${count} 行未标注。若跳过的是难判的行，模型会显得比实际更准。`,
    trusted: "这条规则可以信任裁判模型：它与人工的一致程度远高于偶然。",
    notTrusted: "这条规则不能信任裁判模型。请查看分歧，然后改写条款或换用更强的模型。",
    noneJudged: "裁判模型没有对这条规则给出任何 PASS 或 FAIL，无从比较。",
    noSample: "这条规则需要随机抽取的标注。请用 --sample 100 --out FILE 抽样。",
    tooFew: (label, count, needed) =>
      `这条规则需要更多标注：样本中人工判为 ${label} 的只有 ${count} 行，至少要 ${needed} 行。`,
    tooWide: (mark) => `这条规则需要更多标注：还不能确定 kappa 是否达到可信的标准 ${mark}。`,
    allLabelled: "已评的行都已标注，请评测更长的日志。",
    intervals: "括号内为 95% 区间。",
    precision: "精确率",
    recall: "召回率",
    missed: "漏掉的行",
    failed: "判为不通过的行",
    rule: (label) => `规则 ${label}`,
    label: (label) => `标注 ${label}`,
    allLabels: "全部标注与本次运行的对照",
    wasMissed: "漏报",
    falseAlarm: "误报",
    notMeasured: (rule) =>
      `漏报尚未测量：只有抽样才能测出漏报。请用 --rule ${rule} --sample 100 --out FILE 抽样。`,
    drawAgain: (rule) =>
      `要测量现在的规则，请用 --rule ${rule} --sample 100 --out FILE 重新抽样，并带上这些标注文件，已标过的行就不必再标。`,
    blankDraws: (count) => `抽到的行中还有 ${count} 行未标注。若跳过的是难判的行，数字会有偏差。`,
  },
);

export type Words = typeof WORDS.en;
