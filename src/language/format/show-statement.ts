import type { Language } from "../../model/language.ts";
import { spellIn } from "../keywords/index.ts";
import { tokenize } from "../parse/lexer.ts";
import { Name } from "../parse/tokens.ts";
import { formatRules } from "./format.ts";

/** A line of a rule for a report, such as `forbid` and its condition. A Chinese reader gets Chinese keywords. */
export function showStatement(keyword: string, rest: string, language: Language): string {
  if (language === "en") return `${keyword} ${rest}`;
  // The ruleset is not at hand, so every word that may be a name is kept as one.
  const names = tokenize(rest).tokens.flatMap(({ tokenType, image }) => (tokenType === Name ? image : []));
  const file = formatRules(`rule R\n${keyword} ${rest}`, { keywords: language, names });
  return typeof file === "string"
    ? file.slice(file.indexOf("\n")).trim()
    : `${spellIn(language, keyword, "start")} ${rest}`;
}

/** The same for a part of a condition. */
export function showCondition(source: string, language: Language): string {
  return showStatement("when", source, language).replace(/^\S+ /, "");
}
