import type { Keyword } from "./keyword.ts";

/** The keywords with which a rule names values and works with them. */
export const VALUE_STARTS: Keyword[] = [
  {
    en: "each",
    zh: ["逐个", "对每个", "对于每个", "逐一"],
    help: {
      en: 'Tries the rule\'s other lines on each of these items: `each "refund" call`.',
      zh: '对这些对象逐个检查规则的其余各行：`逐个 "refund" 调用`。',
    },
  },
  {
    en: "let",
    zh: ["设", "令"],
    declares: true,
    help: {
      en: "Names a value or an item within a rule: `let NAME be VALUE`.",
      zh: "在一条规则里给某个值或对象起名字：`设 名字 为 值`。",
    },
  },
  {
    en: "table",
    zh: ["表格", "对照表"],
    declares: true,
    help: {
      en: 'A table to look values up in: `table NAME from "FILE"`, then `NAME(KEY, …)`.',
      zh: '用来查值的表格：`表格 名字 来自 "文件"`，之后写 `名字(键、…)`。',
    },
  },
];

export const VALUE_WORDS: Keyword[] = [
  { en: "be", zh: ["为"] },
  {
    en: "first",
    zh: ["第一个", "首个", "最早的"],
    help: {
      en: "The first of these. Where there is none, tests of it are unknown.",
      zh: "其中的第一个。一个都没有时，对它的检验结果为未知。",
    },
  },
  {
    en: "last",
    zh: ["最后一个", "最近一次", "最近的"],
    help: {
      en: "The last of these. Where there is none, tests of it are unknown.",
      zh: "其中的最后一个。一个都没有时，对它的检验结果为未知。",
    },
  },
  {
    en: "sum of",
    zh: ["合计", "总和", "求和"],
    help: { en: "These values added up. The sum of none is 0.", zh: "这些值的总和。一个值都没有时为 0。" },
  },
  {
    en: "smallest of",
    zh: ["最小值"],
    help: {
      en: "The smallest of these numbers, or the earliest of these times.",
      zh: "这些数里最小的，或这些时间里最早的。",
    },
  },
  {
    en: "largest of",
    zh: ["最大值"],
    help: {
      en: "The largest of these numbers, or the latest of these times.",
      zh: "这些数里最大的，或这些时间里最晚的。",
    },
  },
  {
    en: "date of",
    zh: ["日期", "取日期"],
    help: { en: "The day on which a time falls.", zh: "某个时间所在的那一天。" },
  },
  { en: "seconds", zh: ["秒"] },
  { en: "second", zh: ["秒"] },
  { en: "minutes", zh: ["分钟"] },
  { en: "minute", zh: ["分钟"] },
  { en: "hours", zh: ["小时", "个小时"] },
  { en: "hour", zh: ["小时", "个小时"] },
  { en: "days", zh: ["天"] },
  { en: "day", zh: ["天"] },
  { en: "weeks", zh: ["周", "个星期"] },
  { en: "week", zh: ["周", "个星期"] },
];
