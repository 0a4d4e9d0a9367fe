import { operatorNamed } from "../../operators/lookup.ts";
import { excerpt } from "../../text/printable.ts";
import type { Span } from "../diagnostic.ts";
import type { Loaded } from "../load.ts";
import { NOUN_OF_WORD, NOUNS } from "../nouns.ts";
import { layOut } from "../parse/layout.ts";
import { stringValue } from "../parse/literals.ts";
import type { Statement } from "../parse/syntax.ts";
import { spanOf, type Token, wordOf } from "../parse/tokens.ts";
import { PHRASES } from "../tests.ts";
import { KEYWORD_HELP } from "./help.ts";
import { declarationOf, tokenAt } from "./navigation.ts";

type Hover = Span & { markdown: string };

export function hoverAt(analysis: Loaded, file: string, offset: number): Hover | undefined {
  const found = tokenAt(analysis, file, offset);
  if (!found) return undefined;
  const { token, statement } = found;
  const ofTest = token.isName ? undefined : testAround(token, statement);
  const markdown = token.isName
    ? aboutName(analysis, token, statement)
    : aboutWord(analysis, token, statement);
  return ofTest ?? (markdown ? { ...spanOf(token), markdown } : undefined);
}

function testAround(token: Token, statement: Statement): Hover | undefined {
  if (!("condition" in statement)) return undefined;
  const { tokens } = statement;
  const at = tokens.indexOf(token);
  for (const { words, name, negated } of PHRASES) {
    const start = at - words.indexOf(wordOf(token));
    if (start > at || !words.every((word, index) => wordOf(tokens[start + index]) === word)) continue;
    const markdown = `**${words.join(" ")}**\n\n${negated ? `The opposite of \`${name}\`: ` : ""}${operatorNamed(name).help.en}`;
    return { ...spanOf(tokens[start] as Token, tokens[start + words.length - 1]), markdown };
  }
  return undefined;
}

function aboutWord({ tools }: Loaded, token: Token, statement: Statement): string | undefined {
  const word = wordOf(token);
  if (word === "STRING") {
    const tool = tools?.find(({ name }) => name === stringValue(token));
    return tool && asCode([tool.name, excerpt(tool.description, 300)]);
  }
  const isLead = statement.tokens.indexOf(token) < statement.kind.split(" ").length;
  const noun = NOUN_OF_WORD.get(word);
  const [name, help] =
    isLead && KEYWORD_HELP[statement.kind]
      ? [statement.kind, KEYWORD_HELP[statement.kind]]
      : [word, noun ? NOUNS[noun].help.en : KEYWORD_HELP[word]];
  return help && `**${name}**\n\n${help}`;
}

function aboutName(analysis: Loaded, token: Token, statement: Statement): string | undefined {
  const declaration = declarationOf(analysis, token, statement);
  if (!declaration) return undefined;
  const shown = [declaration, ...declaration.lines.slice(0, 4)];
  return asCode(shown.map(({ tokens }, index) => `${index > 0 ? "  " : ""}${excerpt(layOut(tokens), 300)}`));
}

/** An indented block, in which nothing that an owner wrote can act as markup. */
function asCode(lines: string[]): string {
  return lines.map((line) => `    ${line}`).join("\n");
}
