import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** The report page's frame and overview. */
export const overview = translations(
  {
    otherLanguage: "中文",
    sections: "Sections",
    period: (first: string, last: string) => (first === last ? first : `${first} to ${last}`),
    warnings: (count: number) => `${counted(count, "warning")} from the run`,

    passRateNote: (interval: string) => `95% interval ${interval}`,
    upTo: (rate: string) => `up to ${rate} if the undecided pass`,
    shortInterval: (interval: string) => `CI ${interval}`,
    redlineRows: (count: number): string => (count === 1 ? "row broke a redline" : "rows broke a redline"),
    redlinesLead: "One of these is enough to fail a row.",
    clustersLead: "The most serious first, then those whose fix alone would clear the most failing rows.",
    seeRows: (count: number) => (count === 1 ? "See the row" : `See the ${whole(count)} rows`),
    examples: "Examples",
    rulesLead:
      "Compliance is the share of decided rows that kept the rule. CI is its 95% interval; a hatched band is the range left by unjudged rows.",
    standing: { broken: "Broken", open: "Not fully judged", kept: "Never broken", idle: "Never applied" },
    waiting: (count: number) => `+${whole(count)} waiting`,
    questionsLead: "Checked apart from the answer. By default an issue here costs no points.",
    toolsLead: "A dash means that the log lacks what the figure needs: expected calls, or tool definitions.",
    seeMisses: "See the rows that missed",
    rowsByDay: "Rows each day",
    showAll: (count: number) => `Show all ${whole(count)}`,
    showFewer: "Show fewer",
    unjudgedLead: "A rule that was not judged counts as neither kept nor broken.",
    blindSpotsLead: "What this log could not show.",
    method: (zone: string) =>
      `The pass rate is the share of all rows that are sure to pass. Intervals allow for turns of one conversation being alike. Days are in ${zone}.`,
    toolErrors: (capped: boolean): string => (capped ? "Errors in this file" : "Errors"),
  },
  {
    otherLanguage: "English",
    sections: "目录",
    period: (first, last) => (first === last ? first : `${first} 至 ${last}`),
    warnings: (count) => `运行中有 ${whole(count)} 条警告`,

    passRateNote: (interval) => `95% 置信区间 ${interval}`,
    upTo: (rate) => `待定全部通过则为 ${rate}`,
    shortInterval: (interval) => `区间 ${interval}`,
    redlineRows: () => "行触犯红线",
    redlinesLead: "只要触犯一条，该行即不通过。",
    clustersLead: "先按严重程度排序，再看单独修复后能让多少行不再失败。",
    seeRows: (count) => `查看这 ${whole(count)} 行`,
    examples: "示例",
    rulesLead: "合规率是已判定的行中遵守规则的比例。横线为 95% 置信区间，斜纹为计入未判定的行后的可能范围。",
    standing: { broken: "有违反", open: "尚未判定完", kept: "从未违反", idle: "从未适用" },
    waiting: (count) => `另 ${whole(count)} 行待定`,
    questionsLead: "与回答分开检查，默认不扣分。",
    toolsLead: "短横线表示日志缺少计算所需的内容：预期调用或工具定义。",
    seeMisses: "查看出错的行",
    rowsByDay: "每日行数",
    showAll: (count) => `显示全部 ${whole(count)} 项`,
    showFewer: "收起",
    unjudgedLead: "未判定的规则既不算遵守，也不算违反。",
    blindSpotsLead: "这份日志无法体现的内容。",
    method: (zone) =>
      `通过率是确定通过的行占全部行的比例。置信区间已考虑同一会话各轮之间的相关性。日期按 ${zone} 计。`,
    toolErrors: (capped) => (capped ? "本文件中的报错" : "报错"),
  },
);
