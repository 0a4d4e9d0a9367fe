import { topic } from "../topic.ts";

function firstFew(names: string[], comma: string): string {
  return [...names.slice(0, 5), ...(names.length > 5 ? ["…"] : [])].join(comma);
}

export const trendWarnings = topic(
  "trend",
  {
    undated: ({ folders }: { folders: string[] }) =>
      `Rows without a time are placed on the day when their run was saved: ${firstFew(folders, ", ")}.`,
    partial: ({ folders }: { folders: string[] }) =>
      `These runs are samples, or had rows that could not be read: ${firstFew(folders, ", ")}.`,
    noLongerDecided: ({ rules }: { rules: string[] }) =>
      `These rules decided no row of the latest run, so nothing is known of their trend: ${firstFew(rules, ", ")}.`,
  },
  {
    undated: ({ folders }) => `没有时间的行，按所在运行保存的那一天统计：${firstFew(folders, "、")}。`,
    partial: ({ folders }) => `这些运行是抽样，或者有读不出的行：${firstFew(folders, "、")}。`,
    noLongerDecided: ({ rules }) =>
      `这些规则在最近一次运行中没有判定任何一行，所以看不出走势：${firstFew(rules, "、")}。`,
  },
);
