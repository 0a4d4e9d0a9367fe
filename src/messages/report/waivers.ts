import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

export const waivers = translations(
  {
    waiver: {
      status: "Waived",
      lead: "Failures that the owner has accepted. They count in no score, rate or gate.",
      ofRow: (rule: string, rowId: string): string => `${rule} on row ${rowId}`,
      ofPhrase: (rule: string, phrase: string, rows: number): string =>
        `${rule} for “${phrase}”, in ${counted(rows, "row")}`,
      until: (day: string): string => `until ${day}`,
      action: "Waive…",
      reason: "Why is this acceptable?",
      phrase: "A phrase to accept in all rows (optional)",
      lastDay: "Last day (optional)",
      save: "Save waiver",
      downloaded: "Saved. Put waivers.csv beside the rules, and grade with --waivers waivers.csv.",
    },
  },
  {
    waiver: {
      status: "已豁免",
      lead: "负责人已接受的不通过项。它们不计入分数、比率和门禁。",
      ofRow: (rule, rowId) => `${rule}，行 ${rowId}`,
      ofPhrase: (rule, phrase, rows) => `${rule}，短语“${phrase}”，共 ${whole(rows)} 行`,
      until: (day) => `有效期至 ${day}`,
      action: "豁免…",
      reason: "为什么可以接受？",
      phrase: "对所有行豁免的短语（可不填）",
      lastDay: "有效期至（可不填）",
      save: "保存豁免",
      downloaded: "已保存。请把 waivers.csv 放到规则文件旁边，评分时加上 --waivers waivers.csv。",
    },
  },
);
