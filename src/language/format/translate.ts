import type { Language } from "../../model/language.ts";
import { keywordNamed, keywordsIn } from "../keywords/index.ts";
import { BEATS_NAMES, type Keyword } from "../keywords/keyword.ts";
import { NOUN_OF_WORD, NOUNS } from "../nouns.ts";
import type { DeclaredNames } from "../parse/declared-names.ts";
import { spelling } from "../parse/layout.ts";
import { tokenize } from "../parse/lexer.ts";
import { stringValue } from "../parse/literals.ts";
import { readStatement } from "../parse/reading.ts";
import type { Statement, Syntax } from "../parse/syntax.ts";
import {
  inWrittenOrder,
  isWord,
  Newline,
  Quoted,
  roleOf,
  spanOf,
  spanOfAll,
  type Token,
  wordOf,
} from "../parse/tokens.ts";
import { IN_ENGLISH_ORDER, toChineseOrder } from "../parse/word-order.ts";

const TURNS = keywordNamed("turns", "inside") as Keyword;

/** The file with its keywords in one language. It is not yet laid out. */
export function translate(text: string, { declarations, names }: Syntax, language: Language): string {
  const parts: string[] = [];
  let end = 0;
  for (const statement of declarations.flatMap((declaration) => [declaration, ...declaration.lines])) {
    const span = spanOfAll(statement.tokens);
    const orders = language === "zh" ? (["zh", "en"] as const) : (["en"] as const);
    const candidates = orders.map((order) => rewrite(statement, text, { language, order, names }));
    const translated = candidates.find((candidate) => saysTheSame(candidate, statement, names));
    parts.push(text.slice(end, span.start), translated ?? text.slice(span.start, span.end));
    end = span.end;
  }
  return parts.join("") + text.slice(end);
}

/** What a statement says, whatever the language and layout of its keywords. */
export function meaningOf({ kind, tokens }: Statement): string {
  const words = tokens.map((token) => {
    if (token.tokenType === Quoted) return [stringValue(token)];
    if (token.isName || !(isWord(token) || token.isChinese)) return spelling(token);
    const word = wordOf(token) === "turns" ? "turn" : wordOf(token);
    return isWord(token) ? { keyword: NOUN_OF_WORD.get(word) ?? word } : word;
  });
  return JSON.stringify([kind, words]);
}

function saysTheSame(candidate: string, statement: Statement, names: DeclaredNames): boolean {
  const tokens = tokenize(candidate).tokens.filter(({ tokenType }) => tokenType !== Newline);
  const { parsed, problem } = readStatement(tokens, names);
  return typeof parsed !== "number" && !problem && meaningOf(parsed) === meaningOf(statement);
}

interface Target {
  language: Language;
  /** The language whose word order is used. */
  order: Language;
  names: DeclaredNames;
}

function rewrite({ tokens }: Statement, text: string, target: Target): string {
  const words = tokens.map(roleOf);
  const spellings = new Map<Token, string>();
  for (const { from, to, keyword } of keywordsIn(words, "start")) {
    const own = tokens.slice(from, to);
    const written = own
      .map(({ image }) => image)
      .join(" ")
      .trim();
    const isOne = tokens[from - 1]?.image === "1";
    const translated =
      keyword &&
      (target.language === "zh"
        ? inChinese(words[0] === "continues" && keyword.en === "turn" ? TURNS : keyword, own, target)
        : inEnglish(keyword, words, from, isOne, target));
    spellings.set(own[0] as Token, translated ?? written);
  }
  const breaks = lineBreaksIn(tokens, text);
  const ordered = target.order === "zh" ? toChineseOrder(tokens) : tokens;
  return ordered
    .map((token, index) => {
      const isTight = [token, ordered[index - 1]].some((each) => wordOf(each) === ".");
      const spelt = spellings.get(token);
      return (breaks.get(token) ?? (spelt && !isTight && index > 0 ? " " : "")) + (spelt ?? "");
    })
    .join("");
}

/** The line breaks and comments inside a statement, by the token that they come before. */
function lineBreaksIn(tokens: Token[], text: string): Map<Token, string> {
  const written = inWrittenOrder(tokens);
  const gaps = written
    .slice(1)
    .map((token, index): [Token, string] => [
      token,
      text.slice(spanOf(written[index] as Token).end, token.startOffset),
    ]);
  return new Map(gaps.filter(([, gap]) => /[\r\n]/.test(gap)));
}

/** A spelling that is also a declared name would be read as the name, so the next one is taken. */
function inChinese({ en, zh }: Keyword, [first]: Token[], { order, names }: Target): string | undefined {
  if (Object.hasOwn(IN_ENGLISH_ORDER, en) && order === "en") return IN_ENGLISH_ORDER[en];
  if (!isWord(first)) return undefined;
  return zh.find((each) => !names.has(each));
}

function inEnglish(
  { en, zh }: Keyword,
  words: string[],
  index: number,
  followsOne: boolean,
  { names }: Target,
): string {
  if (names.has(en) && !BEATS_NAMES.has(en)) return zh[0] ?? en;
  if (en === "turn" && words[0] === "continues") return "turns";
  const noun = NOUN_OF_WORD.get(en);
  const isMany = words[index - 2] === "within" ? !followsOne : isPlural(words, index);
  return noun && index > 0 && isMany ? (NOUNS[noun].plural ?? en) : en;
}

/** Chinese nouns have no plural. English has one in `count of cards` and `calls match expected`. */
function isPlural(words: string[], index: number): boolean {
  const before = words.slice(0, index).join(" ");
  const isCounted =
    /count of(?: (?:earlier|previous|STRING|NAME|,))*$/.test(before) && words[index + 1] !== ".";
  return isCounted || /^(?:do not )?match expected/.test(words.slice(index + 1).join(" "));
}
