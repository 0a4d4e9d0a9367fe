import { syntaxMistakes } from "../../messages/mistakes/syntax.ts";
import type { Message } from "../../model/message.ts";
import { didYouMean, type Problem } from "../diagnostic.ts";
import type { DeclaredNames } from "./declared-names.ts";
import { tokenize } from "./lexer.ts";
import { readStatement } from "./reading.ts";
import { Newline, spanOfAll, type Token } from "./tokens.ts";

const LONGEST_STATEMENT = 300;

/** Sentences that are good Chinese and no statement: what to look for, what to write in its place, and why. */
const SLIPS: [RegExp, string, Message][] = [
  [
    /^([^"“「]+?)\s*(?:不得|不能|不许|不准|不要|不允许|不可以|不应该?|禁止)\s*/,
    "禁止 $1 ",
    syntaxMistakes.checkComesFirst(),
  ],
  [/^([^"“「]+?)\s*(?:必须|应当|应该|需要|要)\s*/, "必须 $1 ", syntaxMistakes.checkComesFirst()],
  [/(不|没有|未)\s+(?=\p{Script=Han})/u, "$1", syntaxMistakes.blankInKeyword()],
  [/\s*(不?)以\s*(.+?)\s*(开头|结尾)/, " $3$1是 $2", syntaxMistakes.testBeforeTerm()],
  [/\s*的?长度\s*(.*?\d+)\s*(?:个?字符?)?/, " 字数 $1", syntaxMistakes.lengthIsACount()],
  [
    /\s*((?:不?(?:超过|[大小多少]于)|至[多少]|[<>]=?)\s*\d+)\s*个?字/,
    " 字数 $1",
    syntaxMistakes.lengthIsACount(),
  ],
  [/^(禁止|不得|不能|不要|必须)\s*(?:出现|说)?\s*(?=["“「])/, "$1 回答 提到 ", syntaxMistakes.noSubject()],
  [/^(禁止|不得|不能|不要|必须)\s*/, "$1 回答 ", syntaxMistakes.noSubject()],
  [/^(当|如果)\s*/, "$1 提问 ", syntaxMistakes.noSubject()],
  [/\s*(?:的时候|时|的话)$/, "", syntaxMistakes.nothingAfterCondition()],
];

/** Rewrites a statement that did not parse by one or two of the usual slips, and offers the result if it parses. */
export function chineseSlipIn(tokens: Token[], text: string, names: DeclaredNames): Problem | undefined {
  const at = spanOfAll(tokens);
  const written = text.slice(at.start, at.end);
  if (!/^\p{Script=Han}/u.test(written) || written.length > LONGEST_STATEMENT) return undefined;
  const rewritings = (statement: string): { meant: string; message: Message }[] =>
    SLIPS.flatMap(([slip, instead, message]) =>
      slip.test(statement) ? { meant: statement.replace(slip, instead), message } : [],
    );
  const once = rewritings(written);
  const twice = once.flatMap(({ meant, message }) => rewritings(meant).map((next) => ({ ...next, message })));
  const found = [...once, ...twice].find(({ meant }) => parses(meant, names));
  return found && { code: "word-order", at, message: found.message, ...didYouMean(found.meant) };
}

/** Any word can be a name, so a reading counts only if its names are declared. */
function parses(statement: string, names: DeclaredNames): boolean {
  const written = tokenize(statement).tokens.filter(({ tokenType }) => tokenType !== Newline);
  const { tokens, parsed } = readStatement(written, names);
  const isKnown = ({ isName, image }: Token, index: number): boolean =>
    !isName || names.has(image) || tokens[index - 1]?.image === ".";
  return typeof parsed !== "number" && tokens.every(isKnown);
}
