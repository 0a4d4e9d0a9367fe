import { byCount, counted, whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** Why a gate is not passed. */
export const gates = topic(
  "gates",
  {
    notPassed: ({ flag, limit, why }: { flag: string; limit: number; why: string }) =>
      `Gate ${flag} ${limit} is not passed: ${why}.`,
    noRows: "no row was graded",
    absentColumn: ({ column }: { column: string }) =>
      `a check names the column "${column}", which no row had`,
    blindRedline: ({ rule, missing }: { rule: string; missing: string }) =>
      `the redline ${rule} was decided on no row, for want of ${missing} in the log`,
    passed: ({ share }: { share: string }) => `${share} of the rows passed`,
    clean: ({ share }: { share: string }) => `${share} of the conversations are clean`,
    partConversations:
      "only some rows of each conversation were graded, as in a sample of rows or a file of cases",
    openConversations: ({ rows }: { rows: number }) =>
      `${whole(rows)} ${byCount(rows, "is", "are")} undecided`,
    unreadableRecords: ({ rows }: { rows: number }) =>
      `${counted(rows, "unreadable record")} may belong to clean ones`,
    redlines: ({ rows }: { rows: number }) => `${counted(rows, "row")} broke a redline`,
    notShown: ({ figure, needs }: { figure: string; needs: string }) =>
      `the log does not show ${figure}, which needs ${needs}`,
    figureIs: ({ figure, share }: { figure: string; share: string }) => `${figure} is ${share}`,
    withOpen: ({ shortfall, open }: { shortfall: string; open: string[] }) =>
      `${shortfall}; ${open.join(" and ")}`,
    undecided: ({ rows }: { rows: number }) => `${whole(rows)} ${byCount(rows, "is", "are")} undecided`,
    openRedlines: ({ rows }: { rows: number }) =>
      `${whole(rows)} ${byCount(rows, "is", "are")} undecided on a redline`,
    unreadable: ({ rows }: { rows: number }) => `${whole(rows)} ${byCount(rows, "is", "are")} unreadable`,
    selection: "tool selection accuracy",
    selectionNeeds: "rows with calls and expected calls",
    parameters: "parameter accuracy",
    parametersNeeds: "a call to an expected tool",
    validity: "the share of valid calls",
    validityNeeds: "calls and tool definitions",
  },
  {
    notPassed: ({ flag, limit, why }) => `未通过门槛 ${flag} ${limit}：${why}。`,
    noRows: "没有任何一行得到评分",
    absentColumn: ({ column }) => `有检查用到了“${column}”列，但没有一行有这一列`,
    blindRedline: ({ rule, missing }) => `日志里缺少${missing}，红线 ${rule} 在任何一行上都未能判定`,
    passed: ({ share }) => `通过的行占 ${share}`,
    clean: ({ share }) => `全程通过的会话占 ${share}`,
    partConversations: "每个会话只有部分行得到评分，例如按行抽样或用例文件",
    openConversations: ({ rows }) => `${whole(rows)} 个会话待定`,
    unreadableRecords: ({ rows }) => `${whole(rows)} 条记录无法读取，可能属于全程通过的会话`,
    redlines: ({ rows }) => `${whole(rows)} 行触犯了红线`,
    notShown: ({ figure, needs }) => `从日志里算不出${figure}，这需要${needs}`,
    figureIs: ({ figure, share }) => `${figure}为 ${share}`,
    withOpen: ({ shortfall, open }) => `${shortfall}；另有 ${open.join("，")}`,
    undecided: ({ rows }) => `${whole(rows)} 行待定`,
    openRedlines: ({ rows }) => `${whole(rows)} 行的红线尚未判定`,
    unreadable: ({ rows }) => `${whole(rows)} 行无法读取`,
    selection: "工具选择准确率",
    selectionNeeds: "同时带有调用和预期调用的行",
    parameters: "参数准确率",
    parametersNeeds: "至少一次对预期工具的调用",
    validity: "有效调用的比例",
    validityNeeds: "工具调用和工具定义",
  },
);
