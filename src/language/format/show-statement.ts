import { showTurnTried } from "../../messages/report/paths.ts";
import type { Language } from "../../model/language.ts";
import type { Clause } from "../../model/ruleset.ts";
import { CHINESE_SPELLINGS, spellIn } from "../keywords/index.ts";
import { tokenize } from "../parse/lexer.ts";
import { quote } from "../parse/literals.ts";
import { KEYWORDS, Name, wordOf } from "../parse/tokens.ts";
import { formatRules } from "./format.ts";

/** A line of a rule for a report, such as `forbid` and its condition. Its keywords are in the reader's language. */
export function showStatement(keyword: string, rest: string, language: Language): string {
  const { tokens } = tokenize(rest);
  // The ruleset is not at hand, so every word that may be a name is kept as one.
  const words = tokens.flatMap(({ tokenType, image }) => (tokenType === Name ? image : []));
  // The lexer leaves Chinese keywords as names. In a line that is set out with spaces, each stands alone.
  const names = language === "en" ? words.filter((word) => !CHINESE_SPELLINGS.includes(word)) : words;
  const needsRespelling =
    language === "en" ? names.length < words.length : tokens.some((token) => KEYWORDS.has(wordOf(token)));
  const file = needsRespelling && formatRules(`rule R\n${keyword} ${rest}`, { keywords: language, names });
  if (typeof file === "string") return file.slice(file.indexOf("\n")).trim();
  return `${language === "en" ? keyword : spellIn(language, keyword, "start")} ${rest}`;
}

/** The same for a part of a condition. */
export function showCondition(source: string, language: Language): string {
  return showTurnTried(showStatement("when", source, language).replace(/^\S+ /, ""), language);
}

/** What follows `judge`. */
export function clauseText({ mark, part, never, text, sources, examples }: Clause): string {
  const using = sources.map((source) =>
    "name" in source ? `${source.kind} ${quote(source.name)}` : source.kind,
  );
  if (examples) using.push("examples");
  return [`${mark} ${part}`, never && "never", quote(text), using.length > 0 && `using ${using.join(", ")}`]
    .filter(Boolean)
    .join(" ");
}
