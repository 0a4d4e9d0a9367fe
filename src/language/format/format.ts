import { syntaxMistakes } from "../../messages/mistakes/syntax.ts";
import type { Language } from "../../model/language.ts";
import type { Problem } from "../diagnostic.ts";
import { parse } from "../parse/parse.ts";
import type { Syntax } from "../parse/syntax.ts";
import { arrange } from "./arrange.ts";
import { commentText, linesOf } from "./lines.ts";
import { meaningOf, translate } from "./translate.ts";

const MEANING_CHANGED: Problem = {
  code: "cannot-format",
  at: { start: 0, end: 0 },
  message: syntaxMistakes.cannotFormat(),
  fix: syntaxMistakes.reportFault(),
};

export interface FormatOptions {
  /** The language to translate the keywords into. Without it they stay as they are. */
  keywords?: Language;
  /** The names that the ruleset's other files declare. */
  names?: Iterable<string>;
}

/**
 * A rule file in the one layout, or the mistakes that keep it from being read. It needs no other file, and
 * it reads its own result again to be sure that nothing but the layout changed.
 */
export function formatRules(
  text: string,
  { keywords, names = [] }: FormatOptions = {},
): string | { problems: Problem[] } {
  const problems: Problem[] = [];
  const read = (rules: string): Syntax => parse(rules, (problem) => problems.push(problem), names);
  const syntax = read(text);
  if (problems.length > 0) return { problems };
  const translated = keywords ? translate(text, syntax, keywords) : text;
  const formatted = arrange(linesOf(keywords ? read(translated) : syntax, translated));
  const again = read(formatted);
  const isSame = problems.length === 0 && contentOf(again) === contentOf(syntax);
  return isSame ? formatted : { problems: [MEANING_CHANGED] };
}

function contentOf({ declarations, comments }: Syntax): string {
  const statements = declarations
    .flatMap((declaration) => [declaration, ...declaration.lines])
    .map(meaningOf);
  return JSON.stringify([statements, comments.map(commentText)]);
}
