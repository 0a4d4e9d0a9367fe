import type { PeriodLength } from "../../model/figures/trend.ts";
import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

const PERIODS_ZH = { day: "天", week: "周", month: "月" };

/** The words of `trend`, in the terminal and on its page. */
export const TREND_WORDS = translations(
  {
    title: (name: string, per: PeriodLength): string => `${name}: trend by ${per}`,
    size: (rows: number, runs: number, timezone: string): string =>
      `${counted(rows, "row")} from ${counted(runs, "run")}, with days as in ${timezone}.`,
    duplicates: (rows: number): string =>
      `Held by more than one run, and counted once: ${counted(rows, "row")}.`,
    worsened: (names: string): string => `The latest run is worse, by more than chance: ${names}.`,
    steady: "Nothing in the latest run is worse by more than chance.",
    onePeriod: "There is only one period, so there is nothing to compare yet.",
    sections: {
      passRate: "Pass rate",
      rule: "Rules: compliance",
      cluster: "Clusters: share of all rows",
      fault: "Tool faults: share of the rows with calls",
      tool: "Tool calls",
    },
    faults: {
      wrong_tool: "Wrong tool",
      invented_parameter: "Invented parameter",
      unfaithful_value: "Unfaithful value",
      broken_format: "Broken format",
      needless_call: "Needless call",
      broken_chain: "Broken chain",
    } as Record<string, string>,
    events: "What changed",
    direction: { worse: "Worse", better: "Better" },
    arrivals: { new: "New", back: "Back again", gone: "Gone" },
    rulesChanged: "Rules changed",
    judgeChanged: (before: string | null, after: string | null): { subject: string; text: string } => ({
      subject: "Judge",
      text: `${before ?? "(none)"} → ${after ?? "(none)"}`,
    }),
    legend: "! worse and + better by more than chance; * the rules changed.",
    method:
      "Each period is tested against the figure's level before it. A figure is not tested across a change of its rule.",
    lastPeriods: (shown: number, all: number): string =>
      `These are the last ${shown} of ${whole(all)} periods. The page and the JSON have them all.`,
    gate: (what: string): string => `--fail-on-regression: ${what}`,
    pick: "Choose a point to see its rows.",
    against: (count: number, of: number): string => `${whole(count)} of ${whole(of)} count against it.`,
    firstRows: "Some of these rows",
    reports: "All rows, in each run's report",
    close: "Close",
  },
  {
    title: (name, per) => `${name}：按${PERIODS_ZH[per]}的走势`,
    size: (rows, runs, timezone) =>
      `共 ${whole(rows)} 行，来自 ${whole(runs)} 次运行，日期按 ${timezone} 时区计算。`,
    duplicates: (rows) => `有 ${whole(rows)} 行在多次运行中重复出现，只算一次。`,
    worsened: (names) => `最近一次运行变差，且超出随机波动：${names}。`,
    steady: "最近一次运行没有超出随机波动的变差。",
    onePeriod: "目前只有一个周期，还无法比较。",
    sections: {
      passRate: "通过率",
      rule: "规则：合规率",
      cluster: "问题簇：占全部行的比例",
      fault: "工具调用故障：占有调用的行的比例",
      tool: "工具调用",
    },
    faults: {
      wrong_tool: "选错工具",
      invented_parameter: "编造参数",
      unfaithful_value: "取值不实",
      broken_format: "格式错误",
      needless_call: "多余调用",
      broken_chain: "调用链断裂",
    },
    events: "发生了什么",
    direction: { worse: "变差", better: "变好" },
    arrivals: { new: "新出现", back: "再次出现", gone: "已消失" },
    rulesChanged: "规则有改动",
    judgeChanged: (before, after) => ({
      subject: "裁判模型",
      text: `${before ?? "（无）"} → ${after ?? "（无）"}`,
    }),
    legend: "! 表示变差，+ 表示变好，均超出随机波动；* 表示规则有改动。",
    method: "每个周期都与该指标此前的水平比较。规则改动前后的数字不做比较。",
    lastPeriods: (shown, all) =>
      `这里只列出 ${whole(all)} 个周期中的最后 ${shown} 个，网页和 JSON 里有全部。`,
    gate: (what) => `--fail-on-regression：${what}`,
    pick: "点击图上的点，可以查看对应的行。",
    against: (count, of) => `${whole(of)} 项中有 ${whole(count)} 项未通过。`,
    firstRows: "其中的一些行",
    reports: "到各次运行的报告里查看全部",
    close: "关闭",
  },
);
