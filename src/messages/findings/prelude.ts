import { translations } from "../topic.ts";

/** The words of the rule that every ruleset starts with. */
export const EMPTY_ANSWER = translations(
  {
    title: "The user gets an answer",
    advice: "Look for timeouts, and for thinking that uses up the token limit.",
  },
  { title: "用户得到了回答", advice: "检查是否超时，或思考过程用尽了 token 上限。" },
);
