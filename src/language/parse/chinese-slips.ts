import { keywords } from "../../messages/mistakes/keywords.ts";
import { phraseMistakes } from "../../messages/mistakes/phrases.ts";
import { syntaxMistakes } from "../../messages/mistakes/syntax.ts";
import type { Message } from "../../model/message.ts";
import { didYouMean, type Problem } from "../diagnostic.ts";
import type { DeclaredNames } from "./declared-names.ts";
import { tokenize } from "./lexer.ts";
import { readStatement } from "./reading.ts";
import type { Statement } from "./syntax.ts";
import { Newline, spanOfAll, type Token } from "./tokens.ts";

const LONGEST_STATEMENT = 300;
/** A rewriting that is right parses almost at once. */
const MOST_FAILURES = 6;

/** Sentences that are good Chinese and no statement: what to look for, what to write in its place, and why. */
const SLIPS: [RegExp, string, Message][] = [
  [
    /\s*(?:限|相隔|间隔|在)?\s*(\d+)\s*个?(字|句)[子话]?\s*(?:[以之]?内)?(?<=[内话]\s*|个字\s*)(?<=(?:然后|靠近).*)/,
    " 限 $1 $2",
    phraseMistakes.distanceSpelling(),
  ],
  [/(?<=[(（][^()（）]*["”」])\s*或者?\s*(?=["“「])/g, "、", phraseMistakes.choiceInBrackets()],
  [
    /(\S+)\s*(?:提到|包含|肯定)\s*(?=若干.*(?:[大小]于|超过|[<>]))/,
    "任一 $1 中的 ",
    phraseMistakes.comparedAmount(),
  ],
  [/(?<=然后|靠近)\s*(?:提到|包含)\s*/g, " ", syntaxMistakes.spareWord()],
  [
    /^(必须|禁止|当)\s*(推荐问题|卡片|调用|链接|句子)\s*((?:不?(?:超过|[大小多少]于)|[至最][多少]|[<>]=?)\s*\d+)\s*[个条张次]/,
    "$1 $2 数量 $3",
    syntaxMistakes.countIt(),
  ],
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
  [/\s*(?:的时候|时|的话|那么|则|就)$|(?<=\d)\s*[个条张次分]$/, "", syntaxMistakes.spareWord()],
  [/(?:在\s*)?(回答|回复|提问|输出)\s*(?:里面|[中里])\s*/, " $1 ", syntaxMistakes.spareWord()],
  [/^(必须.*?)\s*(?:不能|不得|不要|不可以)\s*/, "$1 不", syntaxMistakes.spareWord()],
  [/\s*(?:同时|都)\s*(包含|提到)\s*/, " $1 以下全部 ", syntaxMistakes.choiceAfterTest()],
  [/\s*至少\s*(包含|提到)\s*/, " $1 以下任一 ", syntaxMistakes.choiceAfterTest()],
  [/(\S+?)\s*的\s*(合计|总和|最小值|最大值)/, "$2 $1", syntaxMistakes.summaryComesFirst()],
  [/^反例\s*/, "示例 不通过 ", syntaxMistakes.exampleSpelling()],
  [/^正例\s*/, "示例 通过 ", syntaxMistakes.exampleSpelling()],
  [/^(?:裁判|判断|评判)\s*(?=["“「])/, "裁判 可见 回答 ", syntaxMistakes.noSubject()],
  [/^问题\s*规则\s*/, "推荐问题规则 ", keywords.queryOrQuestion()],
];

/** Rewrites a statement that did not parse by one or two of the usual slips, and offers the result if it parses. */
export function chineseSlipIn(tokens: Token[], text: string, names: DeclaredNames): Problem | undefined {
  const at = spanOfAll(tokens);
  const written = text.slice(at.start, at.end);
  if (!/^\p{Script=Han}/u.test(written) || written.length > LONGEST_STATEMENT) return undefined;
  const rewritings = (statement: string): { meant: string; message: Message }[] =>
    SLIPS.flatMap(([slip, instead, message]) =>
      statement.search(slip) !== -1
        ? { meant: statement.replace(slip, instead).replace(/(?<=^\S+) {2}/, " "), message }
        : [],
    );
  const once = rewritings(written);
  const twice = once.flatMap(({ meant, message }) => rewritings(meant).map((next) => ({ ...next, message })));
  const found = [...once, ...twice].find(({ meant }) => parses(meant, names));
  return found && { code: "word-order", at, message: found.message, ...didYouMean(found.meant) };
}

function parses(statement: string, names: DeclaredNames): boolean {
  const written = tokenize(statement).tokens.filter(({ tokenType }) => tokenType !== Newline);
  const { parsed } = readStatement(written, names, MOST_FAILURES);
  return typeof parsed !== "number" && !usesUndeclaredName(parsed, names);
}

/** Any word can be a name, so a condition may parse and still not be what was meant. */
export function usesUndeclaredName(statement: Statement, names: DeclaredNames): boolean {
  const { tokens } = statement;
  return (
    "condition" in statement &&
    tokens.some(({ isName, image }, index) => isName && !names.has(image) && tokens[index - 1]?.image !== ".")
  );
}
