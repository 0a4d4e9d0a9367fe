import type { Language } from "../model/language.ts";

const WORDS = {
  en: {
    title: "The user gets an answer",
    advice: "Look for timeouts, and for thinking that uses up the token limit.",
  },
  zh: { title: "用户得到了回答", advice: "检查是否超时，或思考过程用尽了 token 上限。" },
};

/** What every ruleset starts with. */
export function prelude(bottomOfScale: number, language: Language): string {
  return `
rule EMPTY_ANSWER "${WORDS[language].title}"
  forbid answer is missing
  cap ${bottomOfScale}
  stop
  advice "${WORDS[language].advice}"
`;
}
