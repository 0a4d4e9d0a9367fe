import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { ebnf } from "../../src/build/ebnf.ts";
import { keywordsPage } from "../../src/build/keywords-page.ts";
import { textMateGrammar } from "../../src/build/textmate.ts";
import { CHINESE_SPELLINGS } from "../../src/language/keywords/index.ts";
import { tokenize } from "../../src/language/parse/lexer.ts";
import { KEYWORDS, wordOf } from "../../src/language/parse/tokens.ts";
import { root } from "../support/cli.ts";
import { SHIPPED } from "../support/rule-files.ts";

const textOf = (path) => readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");

test("grammar/ is what `npm run grammar` writes", () => {
  expect(textOf("grammar/rubric.ebnf")).toBe(ebnf());
  expect(textOf("grammar/rubric.tmLanguage.json")).toBe(textMateGrammar());
  expect(textOf("docs/keywords.md")).toBe(keywordsPage());
});

await oniguruma.loadWASM(
  readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")),
);
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(textMateGrammar()),
}).loadGrammar("source.rubric");

const KINDS = ["STRING", "PATTERN", "NUMBER", "NAME", "comment"];
const KIND_OF_SCOPE = {
  "string.quoted": "STRING",
  "string.regexp": "PATTERN",
  "constant.numeric": "NUMBER",
  "variable.other": "NAME",
  "comment.line": "comment",
  "keyword.control": "keyword",
  "keyword.operator": "sign",
  "punctuation.separator": "sign",
};

/** Each character that is not blank, with its kind. */
const marked = (text, kind) => [...text.replace(/\s/g, "")].map((character) => `${character} ${kind}`);

function isAllKeywords(word) {
  const longest = Math.max(...CHINESE_SPELLINGS.map((each) => (word.startsWith(each) ? each.length : 0)));
  return longest > 0 && (longest === word.length || isAllKeywords(word.slice(longest)));
}

function byLexer(text) {
  const { tokens, comments } = tokenize(text);
  const kindOf = (word) => (KINDS.includes(word) ? word : KEYWORDS.has(word) ? "keyword" : "sign");
  return [...tokens, ...comments]
    .sort((a, b) => a.startOffset - b.startOffset)
    .flatMap((token) => marked(token.image, isAllKeywords(token.image) ? "keyword" : kindOf(wordOf(token))));
}

function byTextMate(text) {
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.flatMap(({ startIndex, endIndex, scopes: [, scope = ""] }) =>
      marked(line.slice(startIndex, endIndex), KIND_OF_SCOPE[scope.split(".", 2).join(".")]),
    );
  });
}

const AWKWARD = String.raw`RULE 规则_1 “标题 "a" \” # b” # "c
words rules2：-1.5、３，2x, "\"#\\", /[/]\/#"/im, /open
  forbid（count of card.items ＜＝ 3）or answer is "open
  answer """ " \""" turn """
  # not a comment
  """" is
规则 rule-1 不承诺 禁止回答提到「a」
`;

test.each([["awkward spellings", AWKWARD], ...SHIPPED.map((path) => [path, textOf(path)])])(
  "the TextMate grammar agrees with the lexer on %s",
  (_, text) => expect(byTextMate(text)).toEqual(byLexer(text)),
);
