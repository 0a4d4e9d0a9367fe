import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** Two wordings or two models, compared on the same labels. */
export const JUDGE_COMPARISON = translations(
  {
    head: ["", "Model", "Right", "Missed", "False alarms", "Undecided"],
    better: (run: string, rows: number, p: string) =>
      `The judge of “${run}” agrees with people more often on these ${counted(rows, "labelled row")}, by more than chance would give (p${p}).`,
    tooClose: (rows: number, p: string) =>
      `On these ${counted(rows, "labelled row")} the two cannot be told apart (p${p}). Label more rows to see a small difference.`,
    nothingShared:
      "No labelled row was put to the judge in both runs. Run both on the same log, without --labels.",
    onlyRight: (run: string, rows: string[]) => `Only “${run}” is right on: ${rows.join(", ")}`,
    pickCases: "To show the judge a disagreement as a worked case, add: --case ROW --into RULES",
    casesLeftOut: (rows: number) =>
      `Left out: ${counted(rows, "worked case")}, whose verdict the judge is shown.`,
  },
  {
    head: ["", "模型", "判对", "漏判", "误报", "未判定"],
    better: (run, rows, p) =>
      `在这 ${whole(rows)} 个已标注的行上，“${run}”的裁判与人工更一致，差距不像是偶然（p${p}）。`,
    tooClose: (rows, p) =>
      `在这 ${whole(rows)} 个已标注的行上，两者分不出高下（p${p}）。要看出较小的差别，请多标注一些行。`,
    nothingShared:
      "没有哪个已标注的行在两次运行中都交给了裁判模型。请用同一份日志各运行一次，不要加 --labels。",
    onlyRight: (run, rows) => `只有“${run}”判对的行：${rows.join("、")}`,
    pickCases: "要把某个不一致的行作为范例给裁判模型看，请加上：--case 行号 --into 规则文件",
    casesLeftOut: (rows) => `未计入：${whole(rows)} 行，它们已作为范例给裁判模型看过。`,
  },
);
