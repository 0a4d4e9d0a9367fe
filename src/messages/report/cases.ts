import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** What `compare` says of replayed cases. */
export const CASE_WORDS = translations(
  {
    results: {
      broke: "Broke",
      stillFailing: "Still failing",
      agentFailed: "The agent failed",
      undecided: "Not decided",
      fixed: "Fixed",
      stillPassing: "Still passing",
    },
    cases: "Cases",
    broke: (count: number): string =>
      `${counted(count, "case")} broke a rule that ${count === 1 ? "it" : "they"} kept before.`,
    nonePaired: "No case has the id and query of a row in the earlier run.",
    unpaired: (count: number): string =>
      `Not in the earlier run, and so not compared: ${counted(count, "case")}.`,
  },
  {
    results: {
      broke: "新出问题",
      stillFailing: "仍未通过",
      agentFailed: "智能体出错",
      undecided: "未能判定",
      fixed: "已修复",
      stillPassing: "仍然通过",
    },
    cases: "用例",
    broke: (count) => `有 ${whole(count)} 个用例违反了之前没有违反的规则。`,
    nonePaired: "没有哪个用例的编号和提问能与前一次运行的行对上。",
    unpaired: (count) => `有 ${whole(count)} 个用例不在前一次运行中，因此没有比较。`,
  },
);
