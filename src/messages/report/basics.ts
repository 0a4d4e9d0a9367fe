import type { ConversationCount } from "../../model/figures/conversations.ts";
import type { Language } from "../../model/language.ts";
import { approximate, counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** Punctuation, counts, and the names of outcomes and statuses. */
export const basics = translations(
  {
    language: "en" as Language,
    locale: "en",
    list: (items: string[]) => items.join(", "),
    paragraph: (sentences: string[]) => sentences.join(" "),
    pair: (name: string, value: string) => `${name}: ${value}`,
    aside: (text: string, remark: string) => `${text} (${remark})`,
    andMore: (count: number) => `and ${whole(count)} more`,
    rowCount: (count: number) => counted(count, "row"),
    rowsIn: (count: number, conversations: ConversationCount) =>
      `${counted(count, "row")} in ${approximate(conversations)} conversation${conversations.count === 1 ? "" : "s"}`,
    rowNamed: (id: string) => `Row ${id}`,

    outcome: { PASS: "Pass", FAIL: "Fail", UNDECIDED: "Undecided" },
    status: {
      PASS: "Pass",
      FAIL: "Fail",
      NEEDS_REVIEW: "Needs review",
      NOT_RUN: "Not run",
      NOT_APPLICABLE: "Not applicable",
    },
    severity: { redline: "Redline", major: "Major", minor: "Minor", note: "Note" },
    questionsCheck: { PASS: "Fine", ISSUE: "With an issue", UNDECIDED: "Undecided", NONE: "No questions" },
  },
  {
    language: "zh",
    locale: "zh-CN",
    list: (items) => items.join("、"),
    paragraph: (sentences) => sentences.join(""),
    pair: (name, value) => `${name}：${value}`,
    aside: (text, remark) => `${text}（${remark}）`,
    andMore: (count) => `另有 ${whole(count)} 项`,
    rowCount: (count) => `${whole(count)} 行`,
    rowsIn: (count, conversations) => `${whole(count)} 行，${approximate(conversations)} 个会话`,
    rowNamed: (id) => `编号 ${id}`,

    outcome: { PASS: "通过", FAIL: "未通过", UNDECIDED: "待定" },
    status: {
      PASS: "通过",
      FAIL: "未通过",
      NEEDS_REVIEW: "待复核",
      NOT_RUN: "未评判",
      NOT_APPLICABLE: "不适用",
    },
    severity: { redline: "红线", major: "严重", minor: "轻微", note: "提示" },
    questionsCheck: { PASS: "合规", ISSUE: "违规", UNDECIDED: "待定", NONE: "无推荐问题" },
  },
);
