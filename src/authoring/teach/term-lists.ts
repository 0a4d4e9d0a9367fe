import type { Span } from "../../language/diagnostic.ts";
import { declared } from "../../language/editor/navigation.ts";
import type { Located } from "../../language/files.ts";
import type { Loaded } from "../../language/load.ts";
import type { ClaimNode, ConditionNode, Line, SelectionNode } from "../../language/parse/syntax.ts";
import { languageOf, roleOf, spanOfAll, type Token } from "../../language/parse/tokens.ts";
import type { SourceFile } from "../../language/source-file.ts";
import type { Language } from "../../model/language.ts";
import { type Searched, searchedBy } from "./searched-text.ts";

/** A place in a rule where teaching can put terms: a test that lists some, or a line that is not there yet. */
export interface TermList {
  source: SourceFile;
  /** Of the keywords around it. */
  language: Language;
  line: "when" | "require" | "forbid";
  searched: Searched;
  /** The test is `contains`, which looks inside words. */
  insideWords: boolean;
  negated: boolean;
  /** The whole test. For a new line, the empty place where it goes. */
  claim: Span;
  terms: Token[][];
  /** Those after `except`. */
  exceptions: Token[][];
  /** With a second term it would have to say `any of`. */
  needsChoice: boolean;
  /** It lies outside any `where`, so it decides for the whole row. */
  isTopLevel: boolean;
}

const LISTING_TESTS = ["mentions", "contains", "affirms"];
const MOST_LISTS = 4;

/** The term lists of a rule or an intent. `newLine` is the kind of check to add where no list can catch more. */
export function termListsOf(declaration: Located, loaded: Loaded, newLine: TermList["line"]): TermList[] {
  const lists = declaration.lines.flatMap((line) =>
    line.kind === "when" || line.kind === "require" || line.kind === "forbid"
      ? listsIn(line.condition, { loaded, line, source: declaration.source, around: [] })
      : [],
  );
  // No line is added to a conversation rule, as only its owner can say which turns one should read.
  if (declaration.kind === "conversation rule")
    return lists
      .slice(0, MOST_LISTS)
      .map((list) => ({ ...list, searched: { ...list.searched, turns: "all" } }));
  const isIntent = declaration.kind === "intent";
  const hasOwn = isIntent
    ? declaration.lines.some(({ kind }) => kind === "when")
    : lists.some(({ line, isTopLevel }) => line !== "when" && isTopLevel) ||
      declaration.lines.some(({ kind }) => kind === "require");
  return [
    ...lists.slice(0, MOST_LISTS),
    ...(hasOwn ? [] : [lineToAdd(declaration, isIntent ? "when" : newLine)]),
  ];
}

interface Context {
  loaded: Loaded;
  line: Line;
  source: SourceFile;
  /** The selections whose `where` it lies in, the innermost first. */
  around: SelectionNode[];
}

function listsIn(node: ConditionNode, context: Context): TermList[] {
  if ("parts" in node) return node.parts.flatMap((part) => listsIn(part, context));
  if ("part" in node) return listsIn(node.part, context);
  if (node.kind === "name") return listsOfNamed(node.name, context);
  if (node.kind !== "claim" || node.subject.kind !== "selection") return [];
  const { subject } = node;
  const inner = subject.where
    ? listsIn(subject.where, { ...context, around: [subject, ...context.around] })
    : [];
  return [...inner, ...listOf(node, subject, context)];
}

/** A named condition is edited only if nothing else uses it, so that an edit changes no other rule. */
function listsOfNamed(name: Token, context: Context): TermList[] {
  const { loaded } = context;
  const named = declared(loaded, "condition").find((each) => each.name.image === name.image);
  const mentions = loaded.ruleFiles
    .flatMap(({ syntax }) => syntax.declarations.flatMap((each) => [each, ...each.lines]))
    .flatMap(({ tokens }) => tokens.filter((token) => token.isName && token.image === name.image));
  return named?.kind === "condition" && mentions.length <= 2
    ? listsIn(named.condition, { ...context, source: named.source })
    : [];
}

function listOf(
  { test, tokens }: ClaimNode,
  subject: SelectionNode,
  { line, source, around }: Context,
): TermList[] {
  const searched = searchedBy(subject, around);
  if (
    !test ||
    !searched ||
    !LISTING_TESTS.includes(test.name) ||
    (test.choice && roleOf(test.choice) === "all")
  )
    return [];
  if (test.terms.some(({ kind }) => ["selection", "count", "arithmetic"].includes(kind))) return [];
  const opening = test.tokens.findIndex(
    (token) => !/^(?:do|does|not|any|of|(?:mention|contain|affirm)s?)$/.test(roleOf(token)),
  );
  const [terms = [], exceptions = []] = split(test.tokens.slice(opening), "except").map((part) =>
    split(part, ","),
  );
  return [
    {
      source,
      language: languageOf(line.tokens),
      line: line.kind as TermList["line"],
      searched,
      insideWords: test.name === "contains",
      negated: test.negated,
      claim: spanOfAll(tokens),
      terms,
      exceptions,
      needsChoice: line.kind === "require" && !test.negated && !test.choice,
      isTopLevel: around.length === 0,
    },
  ];
}

/** At each such word outside brackets. */
function split(tokens: Token[], word: string): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(roleOf(token) === "(") - Number(roleOf(token) === ")");
    if (depth === 0 && roleOf(token) === word) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** It goes after the last check, else before the examples. */
function lineToAdd(declaration: Located, line: TermList["line"]): TermList {
  const { source, lines, tokens } = declaration;
  const examplesStart = lines.findIndex(({ kind }) => kind === "example");
  const before =
    lines.findLast(({ kind }) => ["when", "forbid", "judge"].includes(kind)) ??
    lines.slice(0, examplesStart === -1 ? undefined : examplesStart).at(-1);
  const { end } = spanOfAll(before?.tokens ?? tokens);
  const lineEnd = end + `${source.text.slice(end)}\n`.search(/[\r\n]/);
  return {
    source,
    language: languageOf(tokens),
    line,
    searched: { noun: line === "when" ? "query" : "answer", turns: "this" },
    insideWords: false,
    negated: false,
    claim: { start: lineEnd, end: lineEnd },
    terms: [],
    exceptions: [],
    needsChoice: line === "require",
    isTopLevel: true,
  };
}
