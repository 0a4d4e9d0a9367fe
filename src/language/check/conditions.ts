import type { Condition, Operand, Quantifier } from "../../model/condition.ts";
import { NOUN_OF_WORD } from "../nouns.ts";
import { layOut } from "../parse/layout.ts";
import type { ClaimNode, ConditionNode } from "../parse/syntax.ts";
import { type Token, wordOf } from "../parse/tokens.ts";
import { type Context, complain } from "./context.ts";
import { nameOf } from "./names.ts";
import { isPlural, opposed, type Scope } from "./scope.ts";
import { checkSelection, isQuantifierSlip, plainSelection } from "./selections.ts";
import { checkCount } from "./terms.ts";
import { checkTest } from "./tests.ts";

/** Named conditions that name each other could otherwise multiply without bound. */
const MOST_PARTS = 2000;
const DEEPEST_NAMING = 16;

/** Stands where a mistake was reported. A ruleset with a mistake never runs. */
const MISTAKEN: Condition = { kind: "and", parts: [], source: "" };

export function checkWhole(node: ConditionNode, stance: Scope["stance"], context: Context): Condition {
  const room = { left: MOST_PARTS };
  const condition = checkCondition(node, { ...context, bound: [], stance, through: [], room });
  if (room.left < 0) {
    const message = `With its named conditions this has over ${MOST_PARTS} parts, or names ${DEEPEST_NAMING} deep.`;
    complain(context, node.tokens, {
      code: "too-large",
      message,
      fix: "Put terms in a list, or split the rule.",
    });
  }
  return condition;
}

/** A named condition that nothing uses may be meant for a `where`, so it is checked as if inside one. */
export function checkUnused(node: ConditionNode, context: Context): void {
  const bound = (["card", "call", "question", "sentence"] as const).map(plainSelection);
  checkCondition(node, { ...context, bound, stance: "when", through: [], room: { left: MOST_PARTS } });
}

export function checkCondition(node: ConditionNode, scope: Scope): Condition {
  if (--scope.room.left < 0) return MISTAKEN;
  switch (node.kind) {
    case "brackets":
      return checkCondition(node.part, scope);
    case "not":
      return { kind: "not", part: checkCondition(node.part, opposed(scope)), source: layOut(node.tokens) };
    case "chain": {
      checkOperators(node, scope);
      const kind = wordOf(node.operators[0]) === "and" ? "and" : "or";
      return {
        kind,
        parts: node.parts.map((part) => checkCondition(part, scope)),
        source: layOut(node.tokens),
      };
    }
    case "name":
      return checkNamed(node.name, scope);
    case "claim":
      return checkClaim(node, scope);
  }
}

function checkOperators({ parts, operators }: ConditionNode & { kind: "chain" }, scope: Scope): void {
  const odd = operators.find((operator) => wordOf(operator) !== wordOf(operators[0]));
  if (!odd) return;
  const reading = (tight: string, loose: string): string => {
    const groups: string[][] = [];
    for (const [index, part] of parts.entries()) {
      if (wordOf(operators[index - 1]) !== tight) groups.push([]);
      groups.at(-1)?.push(layOut(part.tokens));
    }
    return groups
      .map((group) => (group.length > 1 ? `(${group.join(` ${tight} `)})` : group[0]))
      .join(` ${loose} `);
  };
  complain(scope, odd, {
    code: "mixed-and-or",
    message: "`and` and `or` are mixed, so this can be read in two ways.",
    fix: `Choose with brackets:\n  ${reading("and", "or")}\n  ${reading("or", "and")}`,
  });
}

function checkNamed(token: Token, scope: Scope): Condition {
  const name = nameOf(token);
  if (!scope.conditions.has(token) && (NOUN_OF_WORD.has(wordOf(token)) || scope.lists.has(token))) {
    const test = scope.lists.has(token) ? `answer mentions ${name}` : `${name} mentions "…"`;
    scope.lists.has(token) && scope.lists.find(token, scope.source, { fix: "" });
    const message = `\`${name}\` alone is neither true nor false.`;
    return (
      complain(scope, token, { code: "no-test", message, fix: `Write a test, such as \`${test}\`.` }) ??
      MISTAKEN
    );
  }
  const fix = `Declare it with \`condition ${name}: …\`, or write a test such as \`answer mentions "${name}"\`.`;
  const declared = scope.conditions.find(token, scope.source, { fix });
  if (!declared) return MISTAKEN;
  if (scope.through.includes(name)) {
    const message = `The condition \`${name}\` is defined by itself.`;
    return complain(scope, token, { code: "cycle", message, fix: "Write out what it means." }) ?? MISTAKEN;
  }
  if (scope.through.length >= DEEPEST_NAMING) scope.room.left = 0;
  const inner = { ...scope, source: declared.source, through: [...scope.through, name] };
  return { kind: "named", part: checkCondition(declared.condition, inner), source: name };
}

function checkClaim(node: ClaimNode, scope: Scope): Condition {
  const ranging = node.quantifier !== undefined || node.test?.name === "match expected";
  const subject =
    node.subject.kind === "count"
      ? checkCount(node.subject, scope)
      : checkSelection(node.subject, wordOf(node.quantifier) === "no" ? opposed(scope) : scope, ranging);
  const test = node.test ? checkTest(node.test, subject, scope) : null;
  const mistake = quantifierMistake(node, subject, scope);
  if (mistake)
    complain(scope, node.tokens.slice(0, node.subject.tokens.length + (node.quantifier ? 1 : 0)), mistake);
  return {
    kind: "test",
    quantifier: quantifierOf(node, subject, scope),
    subject,
    test,
    source: layOut(node.tokens),
  };
}

/** Where a path or a count gives several values and no word says how many matter, one breach fails the rule. */
function quantifierOf({ quantifier }: ClaimNode, subject: Operand, { stance }: Scope): Quantifier {
  if (quantifier) return wordOf(quantifier) as Quantifier;
  if (stance !== "require") return "any";
  return subject.kind === "count" ? "every" : "each";
}

function quantifierMistake(
  { quantifier, subject: written, test }: ClaimNode,
  subject: Operand,
  scope: Scope,
): { code: string; message: string; fix: string } | undefined {
  const word = wordOf(quantifier);
  const text = layOut(written.tokens);
  const misfit = (message: string, fix: string) => ({ code: "misfit", message, fix });
  if (test?.name === "match expected") {
    const isPlain = !quantifier && written.tokens.length === 1;
    return isPlain
      ? undefined
      : misfit("This test takes the calls as a whole.", "Write `calls match expected`.");
  }
  const ranges = subject.kind === "selection" && (isPlural(subject) || subject.path.length > 0);
  if (quantifier && !ranges) return misfit(`There is only one \`${text}\`.`, `Remove \`${word}\`.`);
  if (written.kind === "selection" && subject.kind === "selection") {
    if (isQuantifierSlip(written, scope)) return undefined;
    if (written.where && word === "every") {
      return misfit("`where` cannot follow `every`.", "Write `no … where (…)` with what must not be so.");
    }
    if (written.where && !ranges)
      return misfit(`There is only one \`${subject.noun}\`.`, "Join the tests with `and`.");
    if (!quantifier && (isPlural(subject) || written.where) && scope.bound.length === 0) {
      const fix = `Put \`any\`, \`every\` or \`no\` before it: \`any ${text}\`.`;
      return { code: "no-quantifier", message: "A row can have several of these. Which are meant?", fix };
    }
  }
  if (test || (ranges && word !== "every")) return undefined;
  const example = subject.kind === "count" ? "<= 3" : 'mentions "…"';
  return {
    code: "no-test",
    message: "This is neither true nor false.",
    fix: `Add a test, such as \`${example}\`.`,
  };
}
