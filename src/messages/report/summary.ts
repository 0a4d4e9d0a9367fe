import type { Cluster } from "../../model/figures/clusters.ts";
import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** Sentences about the scores and clusters. */
export const summary = translations(
  {
    starter:
      "Only the starter rules were run. They know nothing of what your agent is for, so passing them does not make an answer good. To find rules of your own, explore the log (rubric explore).",
    starterInShort: "Only the starter rules so far. Passing them says little about your agent.",
    noPassRate: "Not measured yet: add rules of your own.",
    passMark: (score: number) => `pass at ${score}`,
    couldFall: (count: number) => `${whole(count)} could still fall`,
    openRedlines: (count: number) => `${counted(count, "row")} could still break a redline`,
    noClusters: "No rule was broken.",
    gain: ({ wouldClear, wouldPass }: Cluster): string => {
      if (wouldClear === 0) return "Fixing this alone changes no row's outcome.";
      if (wouldClear === wouldPass) return `Fix this and ${counted(wouldPass, "failing row")} would pass.`;
      const sure = wouldPass > 0 ? `, ${whole(wouldPass)} of them sure to pass` : "";
      return `Fix this and ${counted(wouldClear, "row")} would stop failing${sure}.`;
    },
    moreClusters: (count: number) => `The full report (--out) has ${counted(count, "more cluster")}.`,
    by: (name: string) => `By ${name}`,
    byIntent: "By intent",
    byDay: "By day",
  },
  {
    starter:
      "这次只运行了初始规则。它们并不了解你的智能体是做什么的，通过了也不代表回答合格。要找到自己的规则，请先探索日志（rubric explore）。",
    starterInShort: "目前只有初始规则，通过了也不代表回答合格。",
    noPassRate: "还没有测出：请先加入自己的规则。",
    passMark: (score) => `${score} 分及格`,
    couldFall: (count) => `${whole(count)} 行可能再降`,
    openRedlines: (count) => `另有 ${whole(count)} 行尚未排除红线`,
    noClusters: "没有违反任何规则。",
    gain: ({ wouldClear, wouldPass }) => {
      if (wouldClear === 0) return "只修复这一项，不会改变任何一行的结果。";
      if (wouldClear === wouldPass) return `修复后，${whole(wouldPass)} 行将转为通过。`;
      const sure = wouldPass > 0 ? `，其中 ${whole(wouldPass)} 行必定通过` : "";
      return `修复后，${whole(wouldClear)} 行不再失败${sure}。`;
    },
    moreClusters: (count) => `完整报告（--out）中还有 ${whole(count)} 个问题簇。`,
    by: (name) => `按“${name}”`,
    byIntent: "按意图",
    byDay: "按日期",
  },
);
