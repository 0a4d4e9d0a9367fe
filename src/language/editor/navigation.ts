import { dirname, join } from "pathe";
import type { Span } from "../diagnostic.ts";
import type { Located } from "../files.ts";
import type { Loaded } from "../load.ts";
import { stringValue } from "../parse/literals.ts";
import type { Declaration, Line, Statement } from "../parse/syntax.ts";
import { RULE_KINDS } from "../parse/syntax.ts";
import { inWrittenOrder, spanOf, spanOfAll, type Token, wordOf } from "../parse/tokens.ts";
import type { SourceFile } from "../source-file.ts";

export type NamedDeclaration = Located & { name: Token };

export interface OutlineEntry extends Span {
  kind: Declaration["kind"];
  name: string;
  title: string | undefined;
  nameAt: Span;
}

export function declarationsIn({ ruleFiles }: Loaded, file: string): Declaration[] {
  return ruleFiles.find(({ source }) => source.name === file)?.syntax.declarations ?? [];
}

/** The names with which the ruleset's files are read. */
export function namesIn({ ruleFiles }: Loaded): Set<string> {
  return new Set(ruleFiles.flatMap(({ syntax }) => [...syntax.names]));
}

export function declared({ ruleFiles }: Loaded, ...kinds: Declaration["kind"][]): NamedDeclaration[] {
  return ruleFiles.flatMap(({ source, syntax }) =>
    syntax.declarations.flatMap((each) =>
      kinds.includes(each.kind) && "name" in each ? [{ ...each, source }] : [],
    ),
  );
}

export function tokenAt(
  analysis: Loaded,
  file: string,
  offset: number,
): { token: Token; statement: Statement } | undefined {
  for (const statement of declarationsIn(analysis, file).flatMap((each): Statement[] => [
    each,
    ...each.lines,
  ])) {
    const token = inWrittenOrder(statement.tokens).findLast(
      (each) => spanOf(each).start <= offset && offset <= spanOf(each).end,
    );
    if (token) return { token, statement };
  }
  return undefined;
}

/** The `let` lines of the rule that a statement belongs to. */
function letsAround(
  { ruleFiles }: Loaded,
  statement: Statement,
): (Line & { kind: "let"; source: SourceFile })[] {
  return ruleFiles.flatMap(({ source, syntax }) => {
    const rule = syntax.declarations.find(({ lines }) => lines.includes(statement as Line));
    return rule?.lines.flatMap((line) => (line.kind === "let" ? [{ ...line, source }] : [])) ?? [];
  });
}

/** The declaration that a name stands for. Lists, intents and rules may share a name, so its place decides. */
export function declarationOf(
  analysis: Loaded,
  token: Token,
  statement: Statement,
): (Statement & { name: Token; source: SourceFile; lines?: Line[] }) | undefined {
  if (!token.isName || wordOf(statement.tokens[statement.tokens.indexOf(token) - 1]) === ".")
    return undefined;
  const named = letsAround(analysis, statement).find(({ name }) => name.image === token.image);
  if (named) return named;
  const kinds: Record<string, Declaration["kind"][]> = {
    for: ["intent"],
    except: ["intent"],
    intent: ["intent"],
    rule: ["rule"],
    "question rule": ["question rule"],
    "conversation rule": ["conversation rule"],
    adjust: [...RULE_KINDS],
    disable: [...RULE_KINDS],
  };
  return declared(analysis, ...(kinds[statement.kind] ?? ["words", "table", "condition"])).find(
    ({ name }) => name.image === token.image,
  );
}

/** Where the name, or the file, at this offset is declared. */
export function definitionAt(
  analysis: Loaded,
  file: string,
  offset: number,
): (Span & { file: string }) | undefined {
  const found = tokenAt(analysis, file, offset);
  if (!found) return undefined;
  const { token, statement } = found;
  if (wordOf(token) === "STRING") {
    const names = [stringValue(token), join(dirname(file), stringValue(token))];
    const named = names.findLast((name) => Object.hasOwn(analysis.texts, name));
    return named === undefined ? undefined : { file: named, start: 0, end: 0 };
  }
  const declaration = declarationOf(analysis, token, statement);
  return declaration && { file: declaration.source.name, ...spanOf(declaration.name) };
}

export function outlineOf(analysis: Loaded, file: string): OutlineEntry[] {
  return declarationsIn(analysis, file).flatMap((declaration) => {
    if (!("name" in declaration) || declaration.kind === "ruleset") return [];
    const { kind, name, tokens, lines } = declaration;
    const title = "title" in declaration && declaration.title ? stringValue(declaration.title) : undefined;
    const whole = spanOfAll([...tokens, ...(lines.at(-1)?.tokens ?? [])]);
    return [{ kind, name: name.image, title, nameAt: spanOf(name), ...whole }];
  });
}
