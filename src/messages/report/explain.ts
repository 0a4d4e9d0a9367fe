import type { Language } from "../../model/language.ts";
import type { Verdict } from "../../model/verdict.ts";
import { translations } from "../topic.ts";
import { basics } from "./basics.ts";

/** The words of `explain`. */
export const EXPLAIN_WORDS = translations(
  {
    row: (id: string, turn: number): string => `Row ${id}, turn ${turn}`,
    intent: "Intent",
    sources: {
      column: "from the log",
      when: "by its `when`",
      judge: "chosen by the judge",
      label: "chosen by a person",
      none: "none",
      open: "open: the judge has not chosen one",
    },
    rules: "Rules",
    leftOut: {
      intent: "not for this intent",
      when: "its `when` is false",
      stopped: "left out: a stop rule failed",
      unfinished: "graded on the conversation's last row",
      waiting: "waiting for the intent",
    },
    score: "Score",
    top: "the top of the scale",
    cap: (cap: number): string => `at most ${cap}`,
    result: ({ score, worstScore }: Verdict, passAt: number): string =>
      `= ${score}${worstScore < score ? `, and ${worstScore} at worst` : ""}; the pass mark is ${passAt}`,
  },
  {
    row: (id, turn) => `行 ${id}，第 ${turn} 轮`,
    intent: "意图",
    sources: {
      column: "来自日志",
      when: "由“当”的条件判定",
      judge: "由裁判模型选择",
      label: "由人工选择",
      none: "无",
      open: "未定：裁判模型尚未选择",
    },
    rules: "规则",
    leftOut: {
      intent: "不适用于该意图",
      when: "“当”的条件不成立",
      stopped: "已跳过：带“终止”的规则未通过",
      unfinished: "在会话的最后一行评分",
      waiting: "等待意图确定",
    },
    score: "得分",
    top: "满分",
    cap: (cap) => `最高 ${cap} 分`,
    result: ({ score, worstScore }, passAt) =>
      `= ${score}${worstScore < score ? `，最差为 ${worstScore}` : ""}；及格线为 ${passAt}`,
  },
);

export const TRUTHS = translations(
  { true: "true", false: "false", null: "unknown" },
  { true: "成立", false: "不成立", null: "未知" },
);

const CHECK_RESULTS = translations({ PASS: "kept", FAIL: "broken" }, { PASS: "遵守", FAIL: "违反" });

/** A check is kept or broken, since "true" beside a `forbid` reads backwards. Other conditions are true or false. */
export function resultOfStep(truth: boolean | null, keyword: string | undefined, language: Language): string {
  if (truth === null || (keyword !== "require" && keyword !== "forbid")) return TRUTHS[language][`${truth}`];
  return CHECK_RESULTS[language][truth === (keyword === "require") ? "PASS" : "FAIL"];
}

/** A status, outcome or severity. In English it is the code itself, as verdicts and rule files have it. */
export function nameOfResult(code: string, language: Language): string {
  const { status, outcome, severity } = basics[language];
  const names: Record<string, string> = { ...status, ...outcome, ...severity };
  return language === "en" ? code : (names[code] ?? code);
}
