import { counted, whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

type Path = { path: string };

/** What `draft` and `coverage` say beside their results. */
export const drafting = topic(
  "drafting",
  {
    exists: ({ path }: Path) =>
      `${path} is there already, and a draft never replaces a file. Give --out another name.`,
    noSentences: ({ path }: Path) =>
      `${path} holds no sentence to draft a rule from. Text in pictures is not read.`,
    tooLong: ({ path, count, most }: Path & { count: number; most: number }) =>
      `${path} has ${whole(count)} sentences, and a draft takes at most ${whole(most)}. Split it, and draft each part.`,
    judgeNeeds: "--judge needs a log, and a judge in the settings.",
    modelNeedsLog: "The model was not asked for checks, because there is no log to try them on.",
    asking: ({ model, count }: { model: string; count: number }) =>
      `Asking ${model} for a check of each of ${counted(count, "sentence")}. It is sent no row of the log.`,
    asked: ({ kept, declined, mistaken }: { kept: number; declined: number; mistaken: number }) =>
      `Kept ${counted(kept, "check")} of the model's. It left ${whole(declined)} to the judge, and ${whole(mistaken)} still had mistakes after three corrections.`,
    unanswered: ({ count, reason }: { count: number; reason: string }) =>
      `The model gave no usable reply for ${counted(count, "sentence")}, so the judge clauses stay. ${reason}`,
    nothingKept: "No rule was kept, so nothing was written.",
    wrote: ({ path, checks, clauses }: Path & { checks: number; clauses: number }) =>
      `Wrote ${path}, with ${counted(checks, "check")} and ${counted(clauses, "judge clause")}. Read it, and delete the rules that you do not want.`,
    clausesWait: "The judge clauses decide nothing until the settings name a judge.",
    noPolicy: ({ path }: Path) => `${path} names no policy. Add a line such as: policy from "policy.md"`,
  },
  {
    exists: ({ path }) => `${path} 已经存在，起草不会覆盖文件。请给 --out 换一个文件名。`,
    noSentences: ({ path }) => `${path} 里没有可以用来起草规则的句子。图片里的文字读不到。`,
    tooLong: ({ path, count, most }) =>
      `${path} 有 ${whole(count)} 句，一次最多起草 ${whole(most)} 句。请拆开后分别起草。`,
    judgeNeeds: "--judge 需要给出日志，并在设置里指定裁判模型。",
    modelNeedsLog: "没有给出日志，无法试运行，所以没有请模型写检查。",
    asking: ({ model, count }) =>
      `正在请 ${model} 为 ${whole(count)} 句话各写一项检查。日志的内容不会发给它。`,
    asked: ({ kept, declined, mistaken }) =>
      `采用了模型写的 ${whole(kept)} 项检查。另有 ${whole(declined)} 句它认为应交给裁判，${whole(mistaken)} 句改了三次仍有错误。`,
    unanswered: ({ count, reason }) => `有 ${whole(count)} 句没有得到模型的有效回复，仍然交给裁判。${reason}`,
    nothingKept: "没有保留任何规则，所以没有写入文件。",
    wrote: ({ path, checks, clauses }) =>
      `已写入 ${path}：${whole(checks)} 项检查，${whole(clauses)} 条裁判条款。请通读一遍，删掉不需要的规则。`,
    clausesWait: "在设置里指定裁判模型之前，裁判条款不会给出结果。",
    noPolicy: ({ path }) => `${path} 没有指定制度文件。请加上一行，如：制度来自 "制度.md"`,
  },
);
