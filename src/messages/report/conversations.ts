import type { Outcome } from "../../model/verdict.ts";
import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** Whole conversations, in every form of the report. */
export const conversations = translations(
  {
    conversation: {
      clean: "Clean conversations",
      cleanMeans: "A conversation is clean when every row of it passes.",
      share: (share: string, clean: number, all: number) =>
        `${share} of conversations are clean (${whole(clean)} of ${whole(all)})`,
      undecided: (count: number) => `${whole(count)} undecided`,
      outcome: { PASS: "Clean", FAIL: "Not clean", UNDECIDED: "Undecided" } as Record<Outcome, string>,
      named: (id: string) => `Conversation ${id}`,
      turns: (count: number) => counted(count, "turn"),
      perConversation: "per conversation",
      showWhole: "Whole conversation",
      showRow: "This row only",
      findings: "Findings on the whole conversation",
      citedBy: (rule: string) => `Cited by “${rule}”`,
      countedHere: "The findings on the whole conversation, above, count towards this row.",
      closing: "User, unanswered",
      leftOut: (count: number) =>
        `${counted(count, "turn")} here ${count === 1 ? "is" : "are"} not in this file.`,
      goesOn: "The conversation goes on, but its later turns are not in this file.",
      noVerdict: "This turn's verdict is not in this file.",
      regenerated: "This answer was regenerated.",
    },
  },
  {
    conversation: {
      clean: "全程通过的会话",
      cleanMeans: "会话里的每一行都通过，才算全程通过。",
      share: (share, clean, all) => `${share} 的会话全程通过（${whole(all)} 个中的 ${whole(clean)} 个）`,
      undecided: (count) => `${whole(count)} 个待定`,
      outcome: { PASS: "全程通过", FAIL: "有不通过的行", UNDECIDED: "待定" },
      named: (id) => `会话 ${id}`,
      turns: (count) => `共 ${whole(count)} 轮`,
      perConversation: "按会话计",
      showWhole: "整个会话",
      showRow: "只看这一行",
      findings: "对整个会话的判定",
      citedBy: (rule) => `“${rule}”引用了这一轮`,
      countedHere: "上方对整个会话的判定计入这一行的得分。",
      closing: "用户（没有得到回答）",
      leftOut: (count) => `此处有 ${whole(count)} 轮未收录。`,
      goesOn: "会话还在继续，但之后的轮次未收录。",
      noVerdict: "这一轮的判定未收录。",
      regenerated: "这个回答后来被重新生成了。",
    },
  },
);
