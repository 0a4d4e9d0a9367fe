import { say } from "../../messages/say.ts";
import { schemaErrors } from "../../messages/toolcalls/definitions.ts";
import type { Operand, Term, Test } from "../../model/condition.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import { readDomain } from "../../text/host.ts";
import { readNumber } from "../../text/number.ts";
import { parseJson } from "../../text/parse-json.ts";
import { readTime } from "../../text/time.ts";
import { compileSchema } from "../../toolcalls/schema.ts";
import { oneOf } from "../diagnostic.ts";
import { layOut } from "../parse/layout.ts";
import type { TermNode, TestNode } from "../parse/syntax.ts";
import { isWord, Quoted, type Token, wordOf } from "../parse/tokens.ts";
import { ON_NUMBERS, TESTS, type TestName } from "../tests.ts";
import { complain } from "./context.ts";
import type { Scope } from "./scope.ts";
import { keyOf, namesIn, rootOf } from "./selections.ts";
import { checkTerm, tokensOf, warnIfList } from "./terms.ts";
import { checkEnumValues, checkParameters, checkToolName } from "./tool-names.ts";

/** `empty`, `truncated` and their like: after `is`, a misspelt one reads as a list's name. */
const STATES = Object.keys(TESTS).flatMap((name) => /^is (\w+)$/.exec(name)?.[1] ?? []);

export function checkTest(node: TestNode, subject: Operand, scope: Scope): Test {
  const { takes } = TESTS[node.name];
  const test: Test = {
    name: node.name,
    negated: node.negated,
    all: wordOf(node.choice) === "all",
    terms: [],
    schema: null,
    same: node.same.map(keyOf),
  };
  if (!fitsSubject(node, subject, scope)) return test;
  const last = node.tokens.at(-1) as Token;
  if (takes === "nothing" && STATES.includes(wordOf(last))) warnIfList(last, scope);
  if (takes === "file") return { ...test, schema: checkSchema(node.terms, scope) };
  if (takes === "tools") return { ...test, terms: checkTools(node, subject, scope) };
  const inner = { ...scope, tested: subject.kind === "selection" ? subject : undefined };
  test.terms = node.terms.map((termNode) => {
    const term = checkTerm(termNode, inner, node.name === "is" ? STATES : []);
    const problem = termProblem(term, node.name, isNumeric(subject), scope);
    if (problem) complain(scope, tokensOf(termNode), { code: "wrong-term", ...problem });
    return term;
  });
  checkChoice(node, scope);
  const root = subject.kind === "selection" && rootOf(subject, scope.bound);
  if (root && root.noun === "call" && (node.name === "is" || node.name === "is one of")) {
    checkEnumValues(
      root,
      node.terms.flatMap((term) => (term.kind === "token" ? term.token : [])),
      scope,
    );
  }
  return test;
}

function isNumeric(subject: Operand): boolean {
  return subject.kind === "count" || subject.noun === "turn";
}

function fitsSubject(node: TestNode, subject: Operand, scope: Scope): boolean {
  const { of } = TESTS[node.name];
  const root = subject.kind === "selection" && rootOf(subject, scope.bound);
  if (isNumeric(subject) && !ON_NUMBERS.includes(node.name)) {
    const message = `\`${node.name}\` cannot be said of a number.`;
    complain(scope, node.tokens, { code: "misfit", message, fix: "Compare it, as in `<= 3` or `is 0`." });
    return false;
  }
  if (!of || (root && of.includes(root.noun) && root.path.length === 0)) return true;
  complain(scope, node.tokens, {
    code: "misfit",
    message: `\`${node.name}\` can be said only of ${oneOf(of)}.`,
    fix:
      node.name === "is missing" ? "For anything else write `is empty`." : `Write \`${of[0]} ${node.name}\`.`,
  });
  return false;
}

function termProblem(
  term: Term,
  name: TestName,
  numeric: boolean,
  scope: Scope,
): { message: string; fix: string } | undefined {
  const { takes } = TESTS[name];
  if (term.kind === "list" && !scope.wordLists.has(term.name)) return undefined;
  const literals =
    term.kind === "list" ? (scope.wordLists.get(term.name)?.terms ?? []) : "text" in term ? [term] : [];
  if (takes === "patterns" && (literals.length === 0 || literals.some(({ kind }) => kind !== "pattern"))) {
    return {
      message: "`matches` takes a pattern.",
      fix: "Write it between slashes, or use `contains` for plain text.",
    };
  }
  if (name.startsWith("is within") && literals.some(({ kind }) => kind !== "string")) {
    return { message: `\`${name}\` takes text.`, fix: "Write it between double quotes." };
  }
  const stray = name === "is within domain" && literals.find(({ text }) => !readDomain(text));
  if (stray) {
    return {
      message: `"${stray.text}" is not a domain.`,
      fix: 'Write the name alone, as in `"example.com"`. For a path, add a test with `starts with`.',
    };
  }
  const isQuantity = ({ text }: { text: string }): boolean =>
    readNumber(text) !== undefined || (!numeric && readTime(text) !== undefined);
  if ((takes === "quantity" || numeric) && !literals.every(isQuantity)) {
    const fix = numeric ? "Write a number." : 'Write a number, or a date such as `"2026-01-31"`.';
    return { message: "This cannot be compared.", fix };
  }
  return undefined;
}

function checkChoice(node: TestNode, scope: Scope): void {
  const { takes } = TESTS[node.name];
  const terms = node.terms.flatMap(tokensOf);
  if (takes === "quantity" && (node.terms.length > 1 || node.choice)) {
    const fix = "Write one number, without commas in it.";
    complain(scope, terms, { code: "wrong-term", message: `\`${node.name}\` compares with one value.`, fix });
  } else if (wordOf(node.choice) === "all" && takes === "terms") {
    const message = `Nothing can be so for all of several terms at once.`;
    complain(scope, node.choice as Token, {
      code: "misfit",
      message,
      fix: "Write `any`.",
      replacement: "any",
    });
  } else if (
    takes === "choice" &&
    node.terms.length > 1 &&
    !node.choice &&
    !node.negated &&
    scope.stance === "require"
  ) {
    const written = node.terms.map((term) => layOut(tokensOf(term))).join(", ");
    complain(scope, terms, {
      code: "any-or-all",
      message: "One of these terms is enough to keep the rule.",
      fix: "Say so with `any of`, or write `all of` to require each.",
      replacement: `any of ${written}`,
      warning: true,
    });
  }
  const sign =
    node.name === "mentions" &&
    terms.find((token) => token.tokenType === Quoted && !/[\p{L}\p{N}]/u.test(token.image));
  if (sign) {
    const message = "`mentions` does not find a sign that has a letter or digit next to it.";
    complain(scope, sign, {
      code: "sign-mentioned",
      message,
      fix: "Use `contains` for signs.",
      warning: true,
    });
  }
}

function checkSchema(terms: TermNode[], scope: Scope): JsonObject | null {
  const tokens = terms.flatMap(tokensOf);
  const [path] = tokens;
  if (path?.tokenType !== Quoted || tokens.length > 1) {
    const fix = 'Write it like `conforms to "product.schema.json"`.';
    return (
      complain(scope, tokens, { code: "wrong-term", message: "`conforms to` takes one file.", fix }) ?? null
    );
  }
  const file = scope.files.named(path, scope.source);
  if (!file) return null;
  const schema = parseJson(file.text);
  const compiled = isObject(schema) ? compileSchema(schema) : { problem: schemaErrors.notAnObject() };
  if (!("problem" in compiled)) return schema as JsonObject;
  const message = `This file cannot serve as a schema. ${say(compiled.problem, "en")}`;
  return complain(scope, path, { code: "bad-schema", message, fix: `Mend ${file.name}.` }) ?? null;
}

function checkTools(node: TestNode, subject: Operand, scope: Scope): Term[] {
  const names = node.terms.flatMap((term) => {
    const [token, ...more] = tokensOf(term) as [Token, ...Token[]];
    if (more.length > 0 || !(isWord(token) || token.tokenType === Quoted)) {
      const said = {
        code: "wrong-term",
        message: "`follows` takes tools.",
        fix: "Write their names in quotes.",
      };
      return complain(scope, tokensOf(term), said) ?? [];
    }
    const named = namesIn(token, scope);
    for (const name of named) checkToolName(name, token, scope);
    return named;
  });
  const own = subject.kind === "selection" ? rootOf(subject, scope.bound).picks : [];
  for (const at of node.same) checkParameters(own, [], [{ name: keyOf(at), at }], scope);
  return names.map((text) => ({ kind: "string", text }));
}
