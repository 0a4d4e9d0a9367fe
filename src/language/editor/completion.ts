import type { Language } from "../../model/language.ts";
import { FAULT_CLASSES } from "../../model/tool.ts";
import { parameterNames } from "../../toolcalls/definitions.ts";
import { STANDARD_NAMES, STANDARD_RULESETS } from "../files.ts";
import { keywordNamed, OPERATOR_WORDS, type Position, spellIn } from "../keywords/index.ts";
import type { Loaded } from "../load.ts";
import { LINES_OF } from "../parse/blocks.ts";
import { tokenize } from "../parse/lexer.ts";
import { statementsOf } from "../parse/lines.ts";
import { literalProblem, quote, stringValue } from "../parse/literals.ts";
import { readAhead } from "../parse/read-ahead.ts";
import type { Declaration } from "../parse/syntax.ts";
import { RULE_KINDS } from "../parse/syntax.ts";
import { isWord, KEYWORDS, languageOf, spanOf, type Token, wordOf } from "../parse/tokens.ts";
import {
  linksAfter,
  offerAfter,
  offerInChinese,
  offerInPhrase,
  overAllTurns,
  PHRASE_PART,
  withChineseCounts,
} from "./condition-words.ts";
import { declarationsIn, declared, namesIn } from "./navigation.ts";
import { cutsOf, readPrefix } from "./partial-word.ts";
import { letNames, offerInValue } from "./value-offers.ts";

export interface Completion {
  label: string;
  kind:
    | "keyword"
    | "list"
    | "condition"
    | "intent"
    | "rule"
    | "column"
    | "card type"
    | "tool"
    | "field"
    | "file";
  detail?: string;
}

/** The names that occur in a sample of the log. */
export interface Seen {
  columns: string[];
  cardTypes: string[];
  tools: string[];
}

const NOTHING_SEEN: Seen = { columns: [], cardTypes: [], tools: [] };
/** How many tokens come before the condition, in the statements that have one. */
const CONDITION_STARTS: Record<string, number> = { when: 1, require: 1, forbid: 1, condition: 3 };
const NAMED_IN: Record<string, "words" | "intent" | "rule"> = {
  words: "words",
  for: "intent",
  except: "intent",
  adjust: "rule",
  disable: "rule",
};

/** What may be typed at an offset. Each option replaces the text between `from` and `to`. */
export function completionsAt(
  analysis: Loaded,
  file: string,
  offset: number,
  seen = NOTHING_SEEN,
): { from: number; to: number; options: Completion[] } {
  const text = analysis.texts[file] ?? "";
  // A stand-in for the word being typed keeps it in its statement, by the lexer's own rules.
  const { tokens, comments } = tokenize(`${text.slice(0, offset)}x`);
  const names = namesIn(analysis);
  const statement = statementsOf(tokens, names).at(-1) ?? [];
  const typed = statement.at(-1);
  const isInComment = comments.some((comment) => spanOf(comment).end > offset);
  if (!typed || isInComment || wordOf(typed) === "PATTERN") return { from: offset, to: offset, options: [] };

  const before = statement.slice(0, -1);
  const from = typed.startOffset;
  if (wordOf(typed) === "STRING" && literalProblem(typed)) {
    const to = offset + (/["”」]/.test(text[offset] ?? "") ? 1 : 0);
    return { from, to, options: stringsAfter(readPrefix(before, names), analysis, seen) };
  }
  const above = declarationsIn(analysis, file).findLast(
    ({ tokens: [first] }) => (first?.startOffset ?? 0) < from,
  );
  const optionsAfter = (prefix: Token[]): Completion[] => [
    ...speltWordsAfter(prefix, above, analysis),
    ...stringsAfter(prefix, analysis, seen),
  ];
  for (const { prefix, partial } of cutsOf(text.slice(from, offset), from, before, names)) {
    const options = optionsAfter(prefix);
    const isBegun = options.some(({ label }) => label !== partial && label.startsWith(partial));
    if (isBegun) return { from: offset - partial.length, to: offset, options };
  }
  return { from, to: offset, options: optionsAfter(readPrefix(before, names)) };
}

/** Keywords are offered in Chinese to a Chinese reader, and among Chinese keywords. */
function speltWordsAfter(prefix: Token[], above: Declaration | undefined, analysis: Loaded): Completion[] {
  const isStart = prefix.length === 0;
  const keywords = analysis.language === "zh" ? "zh" : languageOf(isStart ? (above?.tokens ?? []) : prefix);
  const options = (isStart ? statementStarts(above) : wordsAfter(prefix, analysis, keywords, above)).map(
    (option) =>
      option.kind === "keyword"
        ? inWords(option, isStart ? "start" : "inside", keywords, analysis.language)
        : option,
  );
  return [...new Map(options.map((option) => [option.label, option])).values()];
}

/** A keyword by its English words. `inWords` spells it and gives it its help. */
function keyword(label: string, whole = label): Completion {
  return { label, kind: "keyword", detail: whole };
}

function inWords(
  { label, detail = label }: Completion,
  position: Position,
  keywords: Language,
  reader: Language,
): Completion {
  return {
    label: (keywords === "zh" && keywordNamed(label, position)?.zh[0]) || spellIn(keywords, label, position),
    kind: "keyword",
    detail: keywordNamed(detail, position)?.help?.[reader],
  };
}

function statementStarts(above: Declaration | undefined): Completion[] {
  const hasExample = above?.lines.some(({ kind }) => kind === "example");
  const lines = above ? LINES_OF[above.kind] : [];
  const own = hasExample || !lines.includes("example") ? lines : lines.slice(0, lines.indexOf("example") + 1);
  return [...own, ...Object.keys(LINES_OF)].map((kind) => keyword(kind));
}

function termsOfList(prefix: Token[], analysis: Loaded): Completion[] {
  const said = prefix.map(wordOf);
  const wantsTerm = [":", ",", "("].includes(said.at(-1) ?? "");
  const { words, names } =
    offerInPhrase(prefix) ?? (wantsTerm ? PHRASE_PART : { words: linksAfter(said), names: undefined });
  return [...namesOf(names, analysis), ...words.map((word) => keyword(word))];
}

function wordsAfter(
  prefix: Token[],
  analysis: Loaded,
  language: Language,
  above: Declaration | undefined,
): Completion[] {
  if (wordOf(prefix.at(-1)) === ".") return fieldsAfter(prefix, analysis);
  const chinese = language === "zh" ? offerInChinese(prefix) : undefined;
  if (chinese) return chinese.map((word) => keyword(word));
  const { reached, expected } = readAhead(prefix);
  if (reached < prefix.length) return [];
  const lead = wordOf(prefix[0]);
  const start = CONDITION_STARTS[lead];
  const offer = offerInValue(
    prefix,
    start === undefined || prefix.length < start ? undefined : offerAfter(prefix.slice(start)),
  );
  if (!offer) {
    const keywords = [...expected].filter((name) => KEYWORDS.has(name)).map((word) => keyword(word));
    const isNew = keywordNamed(lead, "start")?.declares && prefix.length === 1;
    if (lead === "words" && prefix.some((token) => wordOf(token) === ":"))
      return termsOfList(prefix, analysis);
    return expected.has("NAME") && !isNew ? namesOf(NAMED_IN[lead], analysis) : keywords;
  }
  const { tests, names, takesValue } = offer;
  const words = above?.kind === "conversation rule" ? overAllTurns(offer.words, prefix) : offer.words;
  const values = takesValue
    ? [...letNames(above), ...declared(analysis, "table").map(({ name }) => name.image)]
    : [];
  // A Chinese test is one word, so there is no rest of it to offer.
  const isRest = (word: string): boolean =>
    tests?.has(word) === true && !OPERATOR_WORDS.some(({ en }) => en === word);
  const offered =
    language === "zh"
      ? withChineseCounts(
          words.filter((word) => !isRest(word)),
          prefix.slice(start),
        )
      : words;
  const keywords = offered.map((word) => keyword(word, isRest(word) ? tests?.get(word) : word));
  return [
    ...values.map((label): Completion => ({ label, kind: "field" })),
    ...namesOf(names, analysis),
    ...keywords,
  ];
}

function namesOf(
  kind: "words" | "condition" | "intent" | "rule" | undefined,
  analysis: Loaded,
): Completion[] {
  if (!kind) return [];
  const declarations = kind === "rule" ? declared(analysis, ...RULE_KINDS) : declared(analysis, kind);
  const labels = [
    ...declarations.map(({ name }) => name.image),
    ...(kind === "rule" ? ["EMPTY_ANSWER"] : []),
  ];
  return [...new Set(labels)].map((label) => ({ label, kind: kind === "words" ? "list" : kind }));
}

/** The parameters of the tools that a path starts from. */
function fieldsAfter(prefix: Token[], { tools }: Loaded): Completion[] {
  let start = prefix.length - 2;
  while (wordOf(prefix[start - 1]) === ".") start -= 2;
  if (wordOf(prefix[start]) === "step")
    return (prefix[start]?.isChinese ? ["文字", "调用"] : ["text", "calls"]).map((label) => ({
      label,
      kind: "field",
    }));
  if (wordOf(prefix[start]) !== "call" || !tools) return [];
  const path = prefix.slice(start + 1).flatMap((token) => (isWord(token) ? token.image : []));
  const strings = prefix
    .slice(0, start)
    .flatMap((token) => (wordOf(token) === "STRING" ? stringValue(token) : []));
  const picked = tools.filter(({ name }) => strings.includes(name));
  const names = (picked.length > 0 ? picked : tools).flatMap((tool) => parameterNames(tool, path) ?? []);
  return [...new Set(names)].map((label) => ({ label, kind: "field" }));
}

function stringsAfter(prefix: Token[], { tools }: Loaded, seen: Seen): Completion[] {
  const strings = (kind: Completion["kind"], names: readonly string[]): Completion[] =>
    [...new Set(names)].map((name) => ({ label: quote(name), kind }));
  const toolNames = strings("tool", [...(tools?.map(({ name }) => name) ?? []), ...seen.tools]);
  const lead = wordOf(prefix.findLast((token) => !["STRING", ","].includes(wordOf(token))));
  const isExampleCall = lead === "call" && wordOf(prefix.at(-1)) === "call" && prefix.length <= 2;
  if (lead === "use")
    return strings("file", prefix[0]?.isChinese ? Object.values(STANDARD_NAMES) : STANDARD_RULESETS);
  if (wordOf(prefix.at(-1)) === "column") return strings("column", seen.columns);
  if (wordOf(prefix.at(-1)) === "STRING") return [];
  if (["follows", "follow"].includes(lead) || isExampleCall) return toolNames;
  const isPick =
    ["any", "every", "no", "each", "first", "last", "earlier", "previous"].includes(lead) ||
    (lead === "of" && wordOf(prefix.at(-2)) === "count");
  if (!isPick || (prefix.length < 2 && lead !== "each")) return [];
  return [
    ...strings("card type", seen.cardTypes),
    ...toolNames,
    ...(tools ? strings("keyword", FAULT_CLASSES) : []),
  ];
}
