import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** How a proposed edit is shown, in the terminal and in the studio. */
export const TEACH_WORDS = translations(
  {
    proposalFor: (rule: string): string => `Proposed edit of ${rule}`,
    change: { add: "Add", except: "Except", drop: "Drop" },
    flips: (isIntent: boolean, caught: number, cleared: number): string =>
      [
        caught > 0 && `${counted(caught, "more row")} would ${isIntent ? "have this intent" : "fail"}.`,
        cleared > 0 &&
          `${counted(cleared, "row")} would no longer ${isIntent ? "have this intent" : "fail"}.`,
      ]
        .filter(Boolean)
        .join(" ") || "By itself it changes no row.",
    supportedBy: (count: number, rows: string): string => `${counted(count, "label")} for it: ${rows}`,
    opposedBy: (count: number, rows: string): string => `${counted(count, "label")} against it: ${rows}`,
    rightOn: (after: number, total: number, before: number): string =>
      `With this edit it agrees with ${whole(after)} of ${counted(total, "label")}; as it stands, with ${whole(before)}.`,
    wouldCatch: (isIntent: boolean, after: number, rows: number, now: number): string =>
      `${whole(after)} of ${counted(rows, "row")} would ${isIntent ? "have this intent" : "fail"}, where ${whole(now)} ${now === 1 ? "does" : "do"} now.`,
    agreement: (figures: string): string => `Against the judge: ${figures}`,
  },
  {
    proposalFor: (rule) => `对 ${rule} 的修改建议`,
    change: { add: "加上", except: "排除", drop: "去掉" },
    flips: (isIntent, caught, cleared) =>
      [
        caught > 0 && `会多出 ${whole(caught)} 行${isIntent ? "属于这个意图" : "不通过"}。`,
        cleared > 0 && `有 ${whole(cleared)} 行不再${isIntent ? "属于这个意图" : "判为不通过"}。`,
      ]
        .filter(Boolean)
        .join("") || "单独这一项不改变任何一行。",
    supportedBy: (count, rows) => `${whole(count)} 条标注支持：${rows}`,
    opposedBy: (count, rows) => `${whole(count)} 条标注反对：${rows}`,
    rightOn: (after, total, before) =>
      `${whole(total)} 条标注中，修改后判对 ${whole(after)} 条，现在判对 ${whole(before)} 条。`,
    wouldCatch: (isIntent, after, rows, now) =>
      `${whole(rows)} 行中，修改后有 ${whole(after)} 行${isIntent ? "属于这个意图" : "不通过"}，现在是 ${whole(now)} 行。`,
    agreement: (figures) => `以裁判模型为准：${figures}`,
  },
);

export type TeachWords = typeof TEACH_WORDS.en;
