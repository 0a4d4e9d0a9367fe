import { createToken, type IToken, Lexer, type TokenType } from "chevrotain";
import type { Language } from "../../model/language.ts";
import { OPERATORS } from "../../operators/index.ts";
import type { Span } from "../diagnostic.ts";
import { ALL_KEYWORDS, keywordNamed } from "../keywords/index.ts";

/** Chevrotain drops a pattern's `u` flag, so every pattern goes through a function. */
function token(name: string, pattern: RegExp, group?: string): TokenType {
  const sticky = new RegExp(pattern.source, "uy");
  const match = (text: string, offset: number): RegExpExecArray | null => {
    sticky.lastIndex = offset;
    return sticky.exec(text);
  };
  return createToken({ name, pattern: match, line_breaks: true, ...(group && { group }) });
}

export const Name = token("NAME", /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*(?:-[\p{L}\p{N}\p{M}_]+)*/u);
export const Numeral = token("NUMBER", /-?[0-9０-９]+(?:\.[0-9０-９]+)?(?![\p{L}\p{N}_])/u);
export const Pattern = token(
  "PATTERN",
  /\/(?:[^/\\[\r\n]|\\.|\[(?:[^\]\\\r\n]|\\.){0,2000}\]|\[)*\/?[a-zA-Z]*/u,
);
// A string or pattern left open still makes a token, so that it is one mistake and not a trail of them.
export const Quoted = token(
  "STRING",
  /"""[\s\S]*?(?:"{3,}|$)|"(?:[^"\\\r\n]|\\.?)*"?|“(?:[^”\\\r\n]|\\.?)*”?|「(?:[^」\\\r\n]|\\.?)*」?/u,
);
export const Newline = token("newline", /\r\n?|\n/u);
/** Whatever the language has no use for. The usual slips are taken whole, to be explained. */
export const Stray = token(
  "stray",
  /[!！=＝][=＝]|[=＝][<>]|&&|\|\||(?<!\p{L})['’][^'’\r\n]*['’]|‘[^’‘\r\n]*’|『[^』『\r\n]*』|《[^》《\r\n]*》|【[^】【\r\n]*】|＂[^＂\r\n]*＂|”[^“”\r\n]*[“”]|[\s\S]/u,
);

const SIGNS = new Map(
  Object.entries({
    "<=": /[<＜][=＝]/u,
    ">=": /[>＞][=＝]/u,
    "<": /[<＜](?!>)/u,
    ">": /[>＞]/u,
    ",": /[,，、]/u,
    ":": /[:：]/u,
    "(": /[(（]/u,
    ")": /[)）]/u,
    ".": /\./u,
    "+": /[+＋]/u,
    "-": /[-－−]/u,
    "*": /[*＊×]/u,
  }).map(([sign, pattern]) => [sign, token(sign, pattern)]),
);

/** The words that a term follows. After one of them, `/` opens a pattern even where a blank comes next. */
const BEFORE_A_TERM = new RegExp(
  `(?:${[
    ...OPERATORS.filter(({ takes }) => takes !== "nothing").flatMap(({ name, negative }) => [
      name,
      negative ?? name,
    ]),
    "any of",
    "all of",
    "except",
    "then",
    "near",
  ]
    .flatMap((english) => [`^${english.split(" ").at(-1)}`, ...(keywordNamed(english, "inside")?.zh ?? [])])
    .join("|")}|^of|计数)$`,
  "iu",
);

/** `/` divides only where it follows an operand and a blank follows it. */
const Divide = createToken({
  name: "/",
  line_breaks: false,
  pattern: (text, offset, tokens): [string] | null => {
    const sign = text.charAt(offset);
    if (sign === "÷") return [sign];
    if (sign !== "/" || text[offset + 1] !== " ") return null;
    const [before, last] = [tokens.at(-2), tokens.at(-1)];
    const isName = last?.tokenType === Name && (wordOf(before) === "." || !BEFORE_A_TERM.test(last.image));
    return isName || ["NUMBER", "STRING", ")"].includes(wordOf(last)) ? [sign] : null;
  },
});

/** A keyword is also a name, so it is special only where the grammar asks for it. */
function keywordToken(name: string): TokenType {
  // Given `categories`, Chevrotain would list all of them again for each keyword. The lexer lists them once.
  return Object.assign(createToken({ name, pattern: Lexer.NA }), { CATEGORIES: [Name] });
}

export const KEYWORDS = new Map(
  [...new Set(ALL_KEYWORDS.flatMap(({ en }) => en.split(" ")))]
    .filter((word) => !SIGNS.has(word))
    .map((word) => [word, keywordToken(word)]),
);

export const VOCABULARY = [
  token("blank", /[^\S\r\n]+|[\u200b-\u200d\u2060]+/u, Lexer.SKIPPED),
  token("comment", /[#＃][^\r\n]*/u, "comments"),
  Newline,
  Quoted,
  Divide,
  Pattern,
  Numeral,
  Name,
  ...SIGNS.values(),
  Stray,
  ...KEYWORDS.values(),
];

export interface Token extends IToken {
  /** The parser took it as a name, whether or not it is spelt like a keyword. */
  isName?: boolean;
  /** The ruleset declares something by this name. */
  isDeclared?: boolean;
  /** A keyword that is written in Chinese. Its type is that of the English word. */
  isChinese?: boolean;
  /** A further English word of the Chinese keyword before it, such as the `of` of 数量. Its image is empty. */
  isContinuation?: boolean;
}

/** The token type of a keyword or sign. */
export function spelt(word: string): TokenType {
  const type = KEYWORDS.get(word) ?? (word === "/" ? Divide : SIGNS.get(word));
  if (!type) throw new Error(`The lexer does not know "${word}".`);
  return type;
}

/** A keyword in lower case, a sign in ASCII, else the kind of token, such as `STRING`. */
export function wordOf(token: Token | undefined): string {
  return token?.tokenType.name ?? "";
}

/** The same for a parsed token, where a name that is spelt like a keyword is a `NAME`. */
export function roleOf(token: Token): string {
  return token.isName ? "NAME" : wordOf(token);
}

export function isWord(token: Token | undefined): boolean {
  return token?.tokenType === Name || KEYWORDS.has(wordOf(token));
}

/** Only a token that was not written as it stands has an `endOffset`: that of the text that it stands for. */
export function spanOf(first: Token, last: Token = first): Span {
  const end = last.endOffset === undefined ? last.startOffset + last.image.length : last.endOffset + 1;
  return { start: first.startOffset, end };
}

/** Chinese puts some words in another order, so the first token is not always the first written. */
export function spanOfAll(tokens: Token[]): Span {
  const spans = tokens.map((token) => spanOf(token));
  return spans.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
}

/** The tokens that can be seen in the file, in its order. */
export function inWrittenOrder(tokens: Token[]): Token[] {
  return tokens.filter(({ isContinuation }) => !isContinuation).sort((a, b) => a.startOffset - b.startOffset);
}

export function touches(before: Token | undefined, after: Token | undefined): boolean {
  return before !== undefined && spanOf(before).end === after?.startOffset;
}

/** The language in which to write keywords that go among these tokens. */
export function languageOf(tokens: Token[]): Language {
  return tokens.some(({ isChinese, isName }) => isChinese && !isName) ? "zh" : "en";
}

export function retyped(token: Token, tokenType: TokenType): Token {
  return { ...token, tokenType, tokenTypeIdx: tokenType.tokenTypeIdx as number };
}
