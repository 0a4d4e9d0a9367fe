import { EMPTY_ANSWER } from "../messages/findings/prelude.ts";
import type { Language } from "../model/language.ts";

/** What every ruleset starts with. */
export function prelude(bottomOfScale: number, language: Language): string {
  return `
rule EMPTY_ANSWER "${EMPTY_ANSWER[language].title}"
  forbid answer is missing
  cap ${bottomOfScale}
  stop
  advice "${EMPTY_ANSWER[language].advice}"
`;
}
