import { ALL_KEYWORDS } from "../language/keywords/index.ts";
import type { Keyword } from "../language/keywords/keyword.ts";
import { STATEMENT_STARTS } from "../language/keywords/statement-starts.ts";

const code = (words: string[]): string => words.map((word) => `\`${word}\``).join("、");

/** Every keyword in both languages, for people to read. */
export function keywordsPage(): string {
  return `<!-- Generated from the keyword tables by \`npm run grammar\`. -->

# Keywords · 关键字对照表

Each keyword with its Chinese spellings. The [language reference](language.md) says what they mean.

每个关键字的中文写法。同义词的作用完全相同。各关键字的含义见[语言参考](language.zh.md)。

## At the start of a line · 行首

${tableOf(STATEMENT_STARTS)}

## Inside a line · 行内

${tableOf(ALL_KEYWORDS.filter((keyword) => !STATEMENT_STARTS.includes(keyword)))}
`;
}

function tableOf(keywords: Keyword[]): string {
  // A noun and its plural share their spellings, and so a row.
  const rows = [...new Set(keywords.map(({ zh }) => zh))].map((zh) => {
    const english = keywords.filter((keyword) => keyword.zh === zh).map(({ en }) => en);
    return `| ${code(english)} | ${code(zh.slice(0, 1))} | ${code(zh.slice(1))} |`;
  });
  return ["| English | 中文 | 同义词 |", "| --- | --- | --- |", ...rows].join("\n");
}
