import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** One cluster, written up for a ticket. */
export const HAND_OFF_WORDS = translations(
  {
    size: (rows: string, share: string, all: number): string =>
      `${rows}, which is ${share} of the run's ${counted(all, "row")}`,
    ruleKeyword: "rule",
    count: "Count",
    days: "Days",
    conversations: (marks: string): string => `In the conversations below, the evidence is marked ${marks}.`,
    marks: ["⟦", "⟧"] as [string, string],
    markExample: "like this",
    masked: "Phone, identity and card numbers and secret keys are masked.",
    failsHere: "fails here",
    why: "Why it fails",
    findingKey: "Finding key",
    reproduce: "To keep these rows as a regression set:",
    save: "Save for a ticket",
    saveMasked: "Save with private numbers masked",
  },
  {
    size: (rows, share, all) => `${rows}，占本次运行 ${whole(all)} 行的 ${share}`,
    ruleKeyword: "规则",
    count: "数量",
    days: "日期",
    conversations: (marks) => `下面的会话里，证据这样标出：${marks}。`,
    marks: ["【", "】"],
    markExample: "证据",
    masked: "电话号码、证件号码、银行卡号和密钥已遮盖。",
    failsHere: "问题在这一轮",
    why: "未通过的原因",
    findingKey: "问题编号",
    reproduce: "把这些行保存为回归用例：",
    save: "导出工单",
    saveMasked: "导出工单（遮盖隐私号码）",
  },
);
