import { operatorMistakes as said } from "../../messages/mistakes/operators.ts";
import { phraseMistakes } from "../../messages/mistakes/phrases.ts";
import type { Test } from "../../model/condition.ts";
import { isLiteral, type Range, type Term } from "../../model/expression.ts";
import { isNumeric, type Origin, originOf, selectionOf } from "../../model/expression-shape.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import { isPhrase, isTextTerm } from "../../model/phrase.ts";
import { isQuantity, typesOf } from "../../model/value-types.ts";
import { OPERATORS } from "../../operators/index.ts";
import { operatorNamed } from "../../operators/lookup.ts";
import type { Objection, Operator } from "../../operators/operator.ts";
import { readNumber } from "../../text/number.ts";
import { parseJson } from "../../text/parse-json.ts";
import { readTime } from "../../text/time.ts";
import { compileSchema } from "../../toolcalls/schema.ts";
import { quotedKeyword, spellIn } from "../keywords/index.ts";
import { layOut } from "../parse/layout.ts";
import { stringValue } from "../parse/literals.ts";
import type { TermNode, TestNode } from "../parse/syntax.ts";
import { tokensOf } from "../parse/syntax.ts";
import { isWord, languageOf, Quoted, type Token, wordOf } from "../parse/tokens.ts";
import { complain } from "./context.ts";
import { warningOfComparison } from "./idle-terms.ts";
import { checkExceptions } from "./phrases.ts";
import type { Scope } from "./scope.ts";
import { keyOf, namesIn } from "./selections.ts";
import { checkTerm, phraseContextOf, warnIfList } from "./terms.ts";
import { checkEnumValues, checkParameters, checkToolName } from "./tool-names.ts";
import { comparisonProblem } from "./values.ts";

export function checkTest(node: TestNode, subject: Range, scope: Scope): Test {
  const operator = operatorNamed(node.name);
  const test: Test = {
    name: node.name,
    negated: node.negated,
    all: wordOf(node.choice) === "all",
    terms: [],
    schema: null,
    same: node.same.map(keyOf),
    ...(operator.readsCues && scope.cues.length > 0 && { cues: scope.cues }),
  };
  const tested = selectionOf(subject);
  const origin = tested && originOf(tested, scope.bound);
  const misfit =
    typesOf(subject).length === 0 ? undefined : subjectProblem(operator, isQuantity(subject), origin);
  if (misfit) return complain(scope, node.tokens, { code: "misfit", ...misfit }) ?? test;
  if (OPERATORS.some(({ name }) => wordAfter(name, node.name)))
    warnIfList(node.tokens.at(-1) as Token, scope);
  if (node.except.length > 0 && !operator.findsPhrases)
    complain(scope, node.except.flatMap(tokensOf), { code: "wrong-term", ...findsNoPhrases(operator) });
  if (operator.takes === "file") return { ...test, schema: checkSchema(node, scope) };
  if (operator.takes === "tools") return { ...test, terms: checkTools(node, origin?.picks ?? [], scope) };
  // After `is`, a misspelt `empty` or `truncated` reads as a list's name.
  const keywords = OPERATORS.flatMap(({ name }) => wordAfter(node.name, name) ?? []);
  const termNodes =
    test.all || operator.takes === "quantity" ? node.terms : node.terms.flatMap(withoutBrackets);
  test.terms = termNodes.map((termNode) => {
    const term = checkTerm(termNode, { ...scope, tested }, keywords);
    const problem = termProblem(term, operator, subject, scope);
    if (problem) complain(scope, tokensOf(termNode), { code: "wrong-term", ...problem });
    const warning = warningOfComparison(subject, term, scope);
    if (warning && !problem) complain(scope, tokensOf(termNode), warning);
    return term;
  });
  checkChoice(node, operator, scope);
  if (node.except.length > 0) {
    const terms = test.terms.every(isTextTerm) ? test.terms : undefined;
    test.except = checkExceptions(node.except, terms, phraseContextOf(scope));
  }
  const quoted = termNodes.flatMap((term) =>
    term.kind === "token" && term.token.tokenType === Quoted ? term.token : [],
  );
  if (origin?.noun === "call" && operator.comparesWhole) checkEnumValues(origin, quoted, scope);
  for (const token of quoted) {
    const warning = operator.warnOfText?.(stringValue(token));
    if (warning) return complain(scope, token, { ...warning, warning: true }) ?? test;
  }
  return test;
}

/** `(A, B)` says what `A, B` says, wherever one of the terms is enough. */
function withoutBrackets(node: TermNode): TermNode[] {
  const isChoice = node.kind === "group" && node.terms.length > 1 && !node.except?.length;
  return isChoice ? node.terms.flatMap(withoutBrackets) : [node];
}

function findsNoPhrases({ name, takes }: Operator): Objection {
  if (takes === "quantity") return { message: phraseMistakes.notAValue(), fix: phraseMistakes.takeAmount() };
  return {
    message: phraseMistakes.notForTest({ word: quotedKeyword(name) }),
    fix: phraseMistakes.useMentions(),
  };
}

/** The one word by which the second spelling is longer than the first: `empty`, for `is` and `is empty`. */
function wordAfter(short: string, long: string): string | undefined {
  const at = long.lastIndexOf(" ");
  return at !== -1 && long.slice(0, at) === short ? long.slice(at + 1) : undefined;
}

function subjectProblem(
  { name: test, of, otherwise, fitsNumbers }: Operator,
  numeric: boolean,
  origin: Origin | undefined,
): Objection | undefined {
  if (numeric && !fitsNumbers)
    return { message: said.notOfNumber({ test: quotedKeyword(test) }), fix: said.compareIt() };
  if (!of || (origin && of.includes(origin.noun) && origin.path.length === 0)) return undefined;
  return {
    message: said.onlyOf({ test: quotedKeyword(test), nouns: of.map((noun) => quotedKeyword(noun)) }),
    fix: otherwise ?? said.writeTest({ noun: quotedKeyword(of[0] ?? ""), test: quotedKeyword(test) }),
  };
}

function termProblem(term: Term, operator: Operator, subject: Range, scope: Scope): Objection | undefined {
  const written = term.kind === "list" ? scope.wordLists.get(term.name)?.terms : [term];
  if (!written) return undefined;
  if (written.some(isPhrase)) {
    if (!operator.findsPhrases) return findsNoPhrases(operator);
    return isQuantity(subject)
      ? { message: phraseMistakes.notAValue(), fix: phraseMistakes.takeAmount() }
      : undefined;
  }
  const literals = written.filter(isLiteral);
  const numeric = isNumeric(subject);
  const isComparable = ({ text }: { text: string }): boolean =>
    readNumber(text) !== undefined || (!numeric && readTime(text) !== undefined);
  if ((operator.takes === "quantity" || numeric) && !literals.every(isComparable)) {
    return { message: said.notComparable(), fix: numeric ? said.writeNumber() : said.writeNumberOrDate() };
  }
  return (
    operator.checkTerm?.(literals) ?? (operator.fitsNumbers && comparisonProblem(subject, term, literals))
  );
}

function checkChoice(
  { terms, choice, negated, tokens: own }: TestNode,
  { name: test, takes }: Operator,
  scope: Scope,
): void {
  const tokens = terms.flatMap(tokensOf);
  const language = languageOf(own);
  if (takes === "quantity" && (terms.length > 1 || choice)) {
    complain(scope, tokens, {
      code: "wrong-term",
      message: said.comparesWithOne({ test }),
      fix: said.writeOneNumber(),
    });
  } else if (choice && wordOf(choice) === "all" && takes === "terms") {
    complain(scope, choice, {
      code: "misfit",
      message: said.notAllAtOnce(),
      fix: said.writeAny(),
      replacement: choice.isChinese ? spellIn("zh", "any of") : "any",
    });
  } else if (takes === "choice" && terms.length > 1 && !choice && !negated && scope.stance === "require") {
    const written = terms.map((term) => layOut(tokensOf(term))).join(language === "zh" ? "、" : ", ");
    complain(scope, tokens, {
      code: "any-or-all",
      message: said.oneIsEnough(),
      fix: said.sayAnyOrAll(),
      replacement: `${spellIn(language, "any of")} ${written}`,
      warning: true,
    });
  }
}

function checkSchema({ name: test, terms }: TestNode, scope: Scope): JsonObject | null {
  const tokens = terms.flatMap(tokensOf);
  const [path] = tokens;
  if (path?.tokenType !== Quoted || tokens.length > 1) {
    return (
      complain(scope, tokens, {
        code: "wrong-term",
        message: said.takesOneFile({ test: quotedKeyword(test) }),
        fix: said.writeFile(),
      }) ?? null
    );
  }
  const file = scope.files.named(path, scope.source);
  if (!file) return null;
  const schema = parseJson(file.text);
  const compiled = isObject(schema) ? compileSchema(schema) : { problem: said.notJsonObject() };
  if (!("problem" in compiled)) return schema as JsonObject;
  const message = said.badSchema({ problem: compiled.problem });
  return (
    complain(scope, path, { code: "bad-schema", message, fix: said.mendFile({ file: file.name }) }) ?? null
  );
}

/** `own` are the tools whose calls are being tested. */
function checkTools(node: TestNode, own: string[], scope: Scope): Term[] {
  const names = node.terms.flatMap((term) => {
    const [token, ...more] = tokensOf(term) as [Token, ...Token[]];
    if (more.length > 0 || !(isWord(token) || token.tokenType === Quoted)) {
      const message = said.takesTools({ test: quotedKeyword(node.name) });
      return complain(scope, tokensOf(term), { code: "wrong-term", message, fix: said.quoteTools() }) ?? [];
    }
    const named = namesIn(token, scope);
    for (const name of named) checkToolName(name, token, scope);
    return named;
  });
  for (const at of node.same) checkParameters(own, [], [{ name: keyOf(at), at }], scope);
  return names.map((text) => ({ kind: "string", text }));
}
