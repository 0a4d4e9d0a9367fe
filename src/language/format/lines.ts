import { isExampleLine } from "../parse/blocks.ts";
import { spelling, spellingAfter } from "../parse/layout.ts";
import { stringValue } from "../parse/literals.ts";
import type { Declaration, Statement, Syntax } from "../parse/syntax.ts";
import { inWrittenOrder, languageOf, spanOf, type Token, wordOf } from "../parse/tokens.ts";

export const INDENT = "  ";
const LINE_END = /\r\n?|\n/g;

/** A line of the result, with what `arrange` needs to know of how it stood in the file. */
export interface FormattedLine {
  /** With the comment at its end. A block of text brings its own line breaks. */
  text: string;
  /** Null for a comment on a line of its own, which takes the depth of its neighbours. */
  depth: number | null;
  /** The declaration that this line begins. */
  begins: Declaration | undefined;
  afterBlank: boolean;
  writtenIndent: number;
}

interface Piece extends Pick<FormattedLine, "text" | "depth" | "begins"> {
  start: number;
  end: number;
}

/** The file's statements and comments as lines, in the file's order. */
export function linesOf({ declarations, comments }: Syntax, text: string): FormattedLine[] {
  const pieces: Piece[] = [
    ...declarations.flatMap((declaration) => [
      ...piecesOf(declaration, 0, text),
      ...declaration.lines.flatMap((line) => piecesOf(line, isExampleLine(line) ? 2 : 1, text)),
    ]),
    ...comments.map((comment) => ({
      text: commentText(comment),
      depth: null,
      begins: undefined,
      ...spanOf(comment),
    })),
  ].sort((a, b) => a.start - b.start);

  const lines: FormattedLine[] = [];
  for (const [index, { start, end: _, ...piece }] of pieces.entries()) {
    const gap = text.slice(pieces[index - 1]?.end ?? 0, start).split(LINE_END);
    const previous = lines.at(-1);
    const isCommentBeside = piece.depth === null && gap.length === 1;
    if (previous && isCommentBeside) previous.text += `  ${piece.text}`;
    else lines.push({ ...piece, afterBlank: gap.length > 2, writtenIndent: gap.at(-1)?.length ?? 0 });
  }
  return lines;
}

export function commentText({ image }: Token): string {
  return `#${image.slice(1).trimEnd()}`;
}

function piecesOf(statement: Statement | Declaration, base: number, text: string): Piece[] {
  let open = 0;
  const language = languageOf(statement.tokens);
  return brokenAsWritten(inWrittenOrder(statement.tokens), text).map((tokens, index) => {
    const first = tokens[0] as Token;
    const further = wordOf(first) === ")" ? open - 1 : Math.max(1, open);
    const depth = index === 0 ? base : base + further;
    const spelt = tokens.map((token, at) => {
      open += wordOf(token) === "(" ? 1 : wordOf(token) === ")" ? -1 : 0;
      const before = tokens[at - 1];
      // A condition's text is quoted in findings and hashed, so a block in it stays as it is.
      const word = "condition" in statement ? spelling(token) : indentedBlock(token, depth + 1);
      return spellingAfter(before, token, language, word);
    });
    return {
      text: spelt.join("").replace(LINE_END, "\n"),
      depth,
      begins: index === 0 && "lines" in statement ? statement : undefined,
      ...spanOf(first, tokens.at(-1)),
    };
  });
}

/**
 * A statement breaks where its author broke it: filling lines would make one new term move all those
 * after it. Only an `and` or `or` that ends a line is moved, to the start of the next.
 */
function brokenAsWritten(tokens: Token[], text: string): Token[][] {
  const lines: Token[][] = [];
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    const line = lines.at(-1);
    const gap = before ? text.slice(spanOf(before).end, token.startOffset) : "";
    if (line && !/[\r\n]/.test(gap)) line.push(token);
    else if (line && before && isJoiner(before) && !/[#＃]/.test(gap)) {
      if (line.length > 1) lines.push([line.pop() as Token]);
      lines.at(-1)?.push(token);
    } else lines.push([token]);
  }
  return lines;
}

function isJoiner(token: Token): boolean {
  return !token.isName && ["and", "or"].includes(wordOf(token));
}

/** A block of several lines, with its text and its closing quotes one step in. Other tokens are only spelt. */
function indentedBlock(token: Token, depth: number): string {
  if (!token.image.startsWith('"""') || !/[\r\n]/.test(token.image)) return spelling(token);
  const [value, indent] = [stringValue(token), INDENT.repeat(depth)];
  const lines = value === "" ? [] : value.split("\n").map((line) => line && indent + line);
  const image = ['"""', ...lines, `${indent}"""`].join("\n");
  // Blanks that begin every line of the text would be taken for indentation.
  return stringValue({ ...token, image }) === value ? image : token.image;
}
