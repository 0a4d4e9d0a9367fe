import type { Span } from "../diagnostic.ts";
import { namesDeclaredIn } from "../parse/declared-names.ts";
import { tokenize } from "../parse/lexer.ts";
import { statementsOf } from "../parse/lines.ts";
import { readStatement } from "../parse/reading.ts";
import { inWrittenOrder, isWord, spanOf, type Token, wordOf } from "../parse/tokens.ts";

export interface Highlight extends Span {
  kind: "keyword" | "name" | "string" | "number" | "pattern" | "comment" | "sign";
}

const KINDS: Record<string, Highlight["kind"]> = {
  NAME: "name",
  STRING: "string",
  NUMBER: "number",
  PATTERN: "pattern",
  comment: "comment",
};

/** A colour for each token, in order. A list that is named like a keyword is coloured as a name. */
export function highlights(text: string): Highlight[] {
  const { tokens, comments } = tokenize(text);
  const names = new Set(namesDeclaredIn(tokens));
  const statements = statementsOf(tokens, names).map((written) =>
    inWrittenOrder(readStatement(written, names).tokens),
  );
  return [...statements.flat(), ...comments]
    .map((token) => ({ ...spanOf(token), kind: kindOf(token) }))
    .sort((a, b) => a.start - b.start);
}

function kindOf(token: Token): Highlight["kind"] {
  return (
    KINDS[wordOf(token)] ?? (token.isName ? "name" : isWord(token) || token.isChinese ? "keyword" : "sign")
  );
}
