import { CHINESE_SPELLINGS } from "../language/keywords/index.ts";
import { KEYWORDS } from "../language/parse/tokens.ts";

const NAME_CHARACTER = String.raw`[\p{L}\p{N}\p{M}_]`;
const WORD_END = `(?!-?${NAME_CHARACTER})`;
const escapes = [{ name: "constant.character.escape.rubric", match: String.raw`\\.` }];

/** Colours for editors. It knows no context, so it colours a name that is spelt like a keyword as one. */
export function textMateGrammar(): string {
  const chinese = CHINESE_SPELLINGS.toSorted((a, b) => b.length - a.length);
  const patterns = [
    { name: "comment.line.number-sign.rubric", match: "[#＃].*" },
    { name: "string.quoted.triple.rubric", begin: '"""', end: '"{3,}' },
    { name: "string.quoted.double.rubric", begin: '"', end: '"|$', patterns: escapes },
    { name: "string.quoted.other.rubric", begin: "“", end: "”|$", patterns: escapes },
    { name: "string.quoted.other.rubric", begin: "「", end: "」|$", patterns: escapes },
    // The lexer looks at the word before a slash. Here a blank on both sides is taken for a division.
    {
      name: "keyword.operator.rubric",
      match: "(?<=[\\p{L}\\p{N})] )(?<!matches |match |contains |mentions |匹配 )/(?= )",
    },
    {
      name: "string.regexp.rubric",
      match: String.raw`/(?:[^/\\\[\r\n]|\\.|\[(?:[^\]\\\r\n]|\\.)*\]|\[)*/?[a-zA-Z]*`,
    },
    { name: "constant.numeric.rubric", match: String.raw`-?[0-9０-９]+(?:\.[0-9０-９]+)?(?![\p{L}\p{N}_])` },
    { name: "keyword.control.rubric", match: `(?i:${[...KEYWORDS.keys()].join("|")})${WORD_END}` },
    { name: "keyword.control.rubric", match: `(?>${chinese.join("|")})++${WORD_END}` },
    {
      name: "variable.other.rubric",
      match: String.raw`[\p{L}\p{N}_]${NAME_CHARACTER}*(?:-${NAME_CHARACTER}+)*`,
    },
    { name: "keyword.operator.rubric", match: "[<>＜＞][=＝]?|[-－−+＋*＊×÷]" },
    { name: "punctuation.separator.rubric", match: "[,，、:：()（）.]" },
  ];
  return `${JSON.stringify({ name: "Rubric", scopeName: "source.rubric", fileTypes: ["rubric"], patterns }, null, 2)}\n`;
}
