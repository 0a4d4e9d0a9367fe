import type { Language } from "../../model/language.ts";
import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";
import { WORDS, type Words } from "./words.ts";

/** The words of `diff` and `compare`. */
const versions = translations(
  {
    before: "Before",
    after: "After",
    change: "Change",
    flips: {
      newlyFailing: "Newly failing",
      newlyPassing: "Newly passing",
      newlyUndecided: "Newly undecided",
      score: "Score moved, same outcome",
      findings: "Other findings, same score",
    },
    scoreMove: (before: number, after: number) => `score ${before} → ${after}`,
    nowFails: (rule: string) => `Now fails ${rule}`,
    stillFails: (rule: string) => `Still fails ${rule}`,
    noLongerFails: (rule: string) => `No longer fails ${rule}`,
    nowOpen: (rule: string) => `${rule} now awaits the judge`,
    noLongerOpen: (rule: string) => `${rule} no longer awaits the judge`,
    moreRows: (count: number) => `and ${whole(count)} more; --examples lists more of them`,
    cluster: { new: "new", vanished: "vanished", grown: "grown", shrunk: "shrunk", same: "same size" },

    diffTitle: (name: string, against: string) => `${name}, against ${against}`,
    noChanges: "No change to the rules.",
    effects: "What it does to the rows",
    changedRows: (changed: number, rows: number) =>
      changed === 0
        ? `No verdict changes among ${counted(rows, "row")}.`
        : `${whole(changed)} of ${counted(rows, "row")} ${changed === 1 ? "changes" : "change"}.`,
    unknownRows: (rows: number) => `For ${counted(rows, "row")} the effect is not known: see below.`,
    joined: "Joined",
    left: "Left",
    undecided: "Could not be decided",
    unjudged: (rows: number) => `${counted(rows, "row")} not judged`,
    openIntent: "Intent not chosen",
    askJudge: "No model was asked. Add --ask-judge to decide these; --sample N keeps the cost down.",
    nameJudge: "No model was asked. To decide these, name a judge in rubric.yaml and add --ask-judge.",
    judgeUnsure: "The judge was unsure of these, or gave no answer.",
    staleVersion: (version: string) =>
      `The rules behave differently, but their version is still "${version}". Raise it on the \`ruleset\` line.`,
    noVersion:
      'The rules behave differently, and they have no version to tell them apart. Start the file with: ruleset "NAME" version "1.0"',
    settingsChanged:
      "The settings have changed too. Both sides were graded with today's, so that change is not shown.",

    worse: (names: string) => `Worse, by more than chance: ${names}.`,
    better: (names: string) => `Better, by more than chance: ${names}.`,
    tooFew: (names: string) =>
      `There are too few conversations to tell a change from chance in: ${names}. Read the rows that changed, or grade more conversations.`,
    collapsed: (rule: string, before: string, after: string) =>
      `${rule} was decided on ${before} rows in the first run, but on only ${after} in the second, so its compliance says little.`,
    blindRedline: (rule: string, missing: string) =>
      `The redline ${rule} was decided on no row, for want of ${missing} in the log.`,
    outOf: (part: number, all: number) => `${whole(part)} of ${whole(all)}`,
    noRealChange: "No change is more than chance could explain.",
    verdicts: {
      worse: "worse",
      better: "better",
      chance: "within chance",
      same: "same",
      untested: "not tested",
      tooFew: "too few to tell",
    },
    failed: "Failed",
    method: (tested: number) =>
      `p allows for the ${counted(tested, "rate")} tested, and for turns of one conversation failing together. Up to 0.05 counts as more than chance.`,
    pairedRows: "Paired rows",
    paired: (rows: number, changed: number) =>
      `${counted(rows, "row")} in both runs, by id and query; ${whole(changed)} of them changed.`,
    unpaired: "No rows could be paired by id and query, so the runs are compared as two samples.",
    rulesetsDiffer: (changes: string) =>
      `The rulesets differ, so a change may be the rules' and not the agent's. ${changes}`,
    judgesDiffer: (before: string, after: string) =>
      `The judges differ (${before} → ${after}), so a change may be the judge's and not the agent's.`,
    noLongerDecided: (rules: string) => `Decided in the first run, but on no row of the second: ${rules}.`,
    undecidedRows: (rows: number) => `Undecided, and so not counted as passing: ${counted(rows, "row")}.`,
    gate: (reason: string) => `--fail-on-regression: ${reason}`,
  },
  {
    before: "之前",
    after: "之后",
    change: "变化",
    flips: {
      newlyFailing: "新增未通过",
      newlyPassing: "新增通过",
      newlyUndecided: "新增待定",
      score: "得分变化，结论不变",
      findings: "规则结果变化，得分不变",
    },
    scoreMove: (before, after) => `得分 ${before} → ${after}`,
    nowFails: (rule) => `现在违反 ${rule}`,
    stillFails: (rule) => `仍然违反 ${rule}`,
    noLongerFails: (rule) => `不再违反 ${rule}`,
    nowOpen: (rule) => `${rule} 现在需等待裁判模型`,
    noLongerOpen: (rule) => `${rule} 不再等待裁判模型`,
    moreRows: (count) => `另有 ${whole(count)} 行，可用 --examples 列出更多`,
    cluster: { new: "新出现", vanished: "已消失", grown: "增多", shrunk: "减少", same: "数量不变" },

    diffTitle: (name, against) => `${name}，对比 ${against}`,
    noChanges: "规则没有改动。",
    effects: "对各行的影响",
    changedRows: (changed, rows) =>
      changed === 0
        ? `${whole(rows)} 行的判定都没有变化。`
        : `${whole(rows)} 行中有 ${whole(changed)} 行发生变化。`,
    unknownRows: (rows) => `有 ${whole(rows)} 行的影响无法确定，见下文。`,
    joined: "加入",
    left: "移出",
    undecided: "无法确定",
    unjudged: (rows) => `${whole(rows)} 行未评判`,
    openIntent: "意图待定",
    askJudge: "没有调用模型。加上 --ask-judge 即可判定这些行；可用 --sample N 控制费用。",
    nameJudge: "没有调用模型。如需判定这些行，请在 rubric.yaml 中配置裁判模型，并加上 --ask-judge。",
    judgeUnsure: "裁判模型对这些行没有把握，或没有给出回答。",
    staleVersion: (version) => `规则的行为变了，版本号却仍是 "${version}"。请在 \`规则集\` 一行更新版本号。`,
    noVersion: '规则的行为变了，却没有版本号可以区分。请在文件开头写上：规则集 "名称" 版本 "1.0"',
    settingsChanged: "设置文件也有改动。两边都按现在的设置评分，因此这部分改动的影响没有显示。",

    worse: (names) => `变差，且超出随机波动：${names}。`,
    better: (names) => `变好，且超出随机波动：${names}。`,
    tooFew: (names) =>
      `会话太少，无法判断以下各项的变化是否超出随机波动：${names}。请查看有变化的行，或评测更多会话。`,
    collapsed: (rule, before, after) =>
      `${rule} 在第一次运行中判定了 ${before} 行，在第二次运行中只判定了 ${after} 行，因此它的合规率说明不了什么。`,
    blindRedline: (rule, missing) => `日志里缺少${missing}，红线 ${rule} 在任何一行上都未能判定。`,
    outOf: (part, all) => `${whole(part)}/${whole(all)}`,
    noRealChange: "各项变化都在随机波动的范围内。",
    verdicts: {
      worse: "变差",
      better: "变好",
      chance: "属随机波动",
      same: "不变",
      untested: "未检验",
      tooFew: "样本太少",
    },
    failed: "违反行数",
    method: (tested) =>
      `p 值已按所检验的 ${tested} 项比率校正，并考虑了同一会话内各轮的相关性。不超过 0.05 即视为超出随机波动。`,
    pairedRows: "配对的行",
    paired: (rows, changed) => `按 id 和问题配对了 ${whole(rows)} 行，其中 ${whole(changed)} 行有变化。`,
    unpaired: "没有能按 id 和问题配对的行，因此两次运行按两个独立样本比较。",
    rulesetsDiffer: (changes) => `两次运行的规则集不同，变化可能来自规则而非智能体。${changes}`,
    judgesDiffer: (before, after) =>
      `两次运行的裁判模型不同（${before} → ${after}），变化可能来自裁判模型而非智能体。`,
    noLongerDecided: (rules) => `以下规则在第一次运行中有判定，在第二次运行中却一行也没有：${rules}。`,
    undecidedRows: (rows) => `有 ${whole(rows)} 行结论待定，不计为通过。`,
    gate: (reason) => `--fail-on-regression：${reason}`,
  },
);

export type VersionWords = Words & { own: typeof versions.en };

/** The words of every report, with those of `diff` and `compare` under `own`. */
export function wordsIn(language: Language): VersionWords {
  return { ...WORDS[language], own: versions[language] };
}
