import type { Language } from "../../model/language.ts";
import { excerpt } from "../../text/printable.ts";
import type { Span } from "../diagnostic.ts";
import { keywordsIn } from "../keywords/index.ts";
import type { Loaded } from "../load.ts";
import { layOut } from "../parse/layout.ts";
import { stringValue } from "../parse/literals.ts";
import type { Statement } from "../parse/syntax.ts";
import { roleOf, spanOf, spanOfAll, type Token, wordOf } from "../parse/tokens.ts";
import { declarationOf, tokenAt } from "./navigation.ts";

type Hover = Span & { markdown: string };

export function hoverAt(analysis: Loaded, file: string, offset: number): Hover | undefined {
  const found = tokenAt(analysis, file, offset);
  if (!found) return undefined;
  const { token, statement } = found;
  if (!token.isName && wordOf(token) !== "STRING") return aboutKeyword(token, statement, analysis.language);
  const markdown = token.isName ? aboutName(analysis, token, statement) : aboutTool(analysis, token);
  return markdown ? { ...spanOf(token), markdown } : undefined;
}

function aboutKeyword(token: Token, { tokens }: Statement, language: Language): Hover | undefined {
  const at = tokens.indexOf(token);
  const found = [...keywordsIn(tokens.map(roleOf), "start")].find(({ to }) => at < to);
  if (!found?.keyword?.help) return undefined;
  const own = tokens.slice(found.from, found.to);
  return { ...spanOfAll(own), markdown: `**${layOut(own)}**\n\n${found.keyword.help[language]}` };
}

function aboutTool({ tools }: Loaded, token: Token): string | undefined {
  const tool = tools?.find(({ name }) => name === stringValue(token));
  return tool && asCode([tool.name, excerpt(tool.description, 300)]);
}

function aboutName(analysis: Loaded, token: Token, statement: Statement): string | undefined {
  const declaration = declarationOf(analysis, token, statement);
  if (!declaration) return undefined;
  const shown = [declaration, ...(declaration.lines ?? []).slice(0, 4)];
  return asCode(shown.map(({ tokens }, index) => `${index > 0 ? "  " : ""}${excerpt(layOut(tokens), 300)}`));
}

/** An indented block, in which nothing that an owner wrote can act as markup. */
function asCode(lines: string[]): string {
  return lines.map((line) => `    ${line}`).join("\n");
}
