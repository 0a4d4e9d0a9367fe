import { conditionMistakes as said } from "../../messages/mistakes/conditions.ts";
import { conversationMistakes } from "../../messages/mistakes/conversations.ts";
import { valueMistakes } from "../../messages/mistakes/values.ts";
import type { Condition, Quantifier } from "../../model/condition.ts";
import type { Range, Selection } from "../../model/expression.ts";
import { headOf, isPlural, maySpread, selectionOf } from "../../model/expression-shape.ts";
import type { Message } from "../../model/message.ts";
import { operatorNamed } from "../../operators/lookup.ts";
import type { Objection } from "../../operators/operator.ts";
import { quotedKeyword, spellIn } from "../keywords/index.ts";
import { NOUN_OF_WORD } from "../nouns.ts";
import { layOut } from "../parse/layout.ts";
import type { ClaimNode, ConditionNode } from "../parse/syntax.ts";
import { tokensOf } from "../parse/syntax.ts";
import { languageOf, type Token, wordOf } from "../parse/tokens.ts";
import { type Context, complain } from "./context.ts";
import { checkLet, isLet } from "./lets.ts";
import { nameOf } from "./names.ts";
import { opposed, type Scope } from "./scope.ts";
import { checkRange, isQuantifierSlip, thisTurns } from "./selections.ts";
import { checkTest } from "./tests.ts";
import { checkValue } from "./values.ts";

/** Named conditions that name each other could otherwise multiply without bound. */
const MOST_PARTS = 2000;
const DEEPEST_NAMING = 16;

/** Stands where a mistake was reported. A ruleset with a mistake never runs. */
const MISTAKEN: Condition = { kind: "and", parts: [], source: "" };

export function checkWhole(node: ConditionNode, stance: Scope["stance"], context: Context): Condition {
  return inNewScope(node.tokens, stance, context, (scope) => checkCondition(node, scope));
}

/** Checks all that one line of a rule says. */
export function inNewScope<Checked>(
  tokens: Token[],
  stance: Scope["stance"],
  context: Context,
  check: (scope: Scope) => Checked,
): Checked {
  const room = { left: MOST_PARTS };
  const each = context.values?.each;
  const checked = check({ ...context, bound: each ? [each] : [], stance, through: [], room });
  if (room.left < 0) {
    const message = said.tooLarge({ parts: MOST_PARTS, depth: DEEPEST_NAMING });
    complain(context, tokens, { code: "too-large", message, fix: said.splitRule() });
  }
  return checked;
}

/** A named condition that nothing uses may be meant for a `where`, so it is checked as if inside one. */
export function checkUnused(node: ConditionNode, context: Context): void {
  const sentences: Selection = { kind: "pieces", noun: "sentence", of: thisTurns("answer") };
  const bound = [thisTurns("card"), thisTurns("call"), thisTurns("question"), sentences];
  checkCondition(node, {
    ...context,
    bound,
    isUnused: true,
    stance: "when",
    through: [],
    room: { left: MOST_PARTS },
  });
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
  const spelt = (word: string): string => ` ${spellIn(languageOf(operators), word)} `;
  const reading = (tight: string, loose: string): string => {
    const groups: string[][] = [];
    for (const [index, part] of parts.entries()) {
      if (wordOf(operators[index - 1]) !== tight) groups.push([]);
      groups.at(-1)?.push(layOut(part.tokens));
    }
    return groups
      .map((group) => (group.length > 1 ? `(${group.join(spelt(tight))})` : group[0]))
      .join(spelt(loose));
  };
  complain(scope, odd, {
    code: "mixed-and-or",
    message: said.mixedAndOr(),
    fix: said.chooseBrackets({ first: reading("and", "or"), second: reading("or", "and") }),
  });
}

function checkNamed(token: Token, scope: Scope): Condition {
  const name = nameOf(token);
  if (isLet(token, scope)) {
    checkLet(token, scope);
    return (
      complain(scope, token, {
        code: "no-test",
        message: said.aloneNoTest({ name }),
        fix: said.addComparison(),
      }) ?? MISTAKEN
    );
  }
  if (!scope.conditions.has(token) && (NOUN_OF_WORD.has(wordOf(token)) || scope.lists.has(token))) {
    const isList = scope.lists.has(token);
    if (isList) scope.lists.use(token);
    const fix = isList ? said.testWithList({ name }) : said.testOfNoun({ name });
    return complain(scope, token, { code: "no-test", message: said.aloneNoTest({ name }), fix }) ?? MISTAKEN;
  }
  const fix = said.declareCondition({ name });
  const declared = scope.conditions.find(token, scope.source, { fix });
  if (!declared) return MISTAKEN;
  if (scope.through.includes(name)) {
    const message = said.cycle({ name });
    return complain(scope, token, { code: "cycle", message, fix: said.writeItOut() }) ?? MISTAKEN;
  }
  if (scope.through.length >= DEEPEST_NAMING) scope.room.left = 0;
  const inner = { ...scope, source: declared.source, through: [...scope.through, name] };
  return { kind: "named", part: checkCondition(declared.condition, inner), source: name };
}

function checkClaim(node: ClaimNode, scope: Scope): Condition {
  const ranging = node.quantifier !== undefined || takesWholeList(node);
  const subject =
    node.subject.kind === "selection"
      ? checkRange(node.subject, wordOf(node.quantifier) === "no" ? opposed(scope) : scope, ranging)
      : checkValue(node.subject, scope);
  const test = node.test ? checkTest(node.test, subject, scope) : null;
  const mistake = quantifierMistake(node, subject, scope);
  if (mistake)
    complain(scope, node.tokens.slice(0, tokensOf(node.subject).length + (node.quantifier ? 1 : 0)), mistake);
  return {
    kind: "test",
    quantifier: quantifierOf(node, subject, scope),
    subject,
    test,
    source: layOut(node.tokens),
  };
}

/** Where a path or a count gives several values and no word says how many matter, one breach fails the rule. */
function quantifierOf({ quantifier }: ClaimNode, subject: Range, { stance }: Scope): Quantifier {
  if (quantifier) return wordOf(quantifier) as Quantifier;
  if (stance !== "require") return "any";
  return selectionOf(subject) ? "each" : "every";
}

function takesWholeList({ test }: ClaimNode): boolean {
  return test !== undefined && operatorNamed(test.name).takesWholeList === true;
}

function quantifierMistake(
  node: ClaimNode,
  subject: Range,
  scope: Scope,
): (Objection & { code: string }) | undefined {
  const { quantifier, subject: written, test } = node;
  const word = wordOf(quantifier);
  const text = layOut(tokensOf(written));
  const misfit = (message: Message, fix: Message): Objection & { code: string } => ({
    code: "misfit",
    message,
    fix,
  });
  if (takesWholeList(node)) {
    if (scope.onConversation)
      return misfit(conversationMistakes.expectedOfRow(), conversationMistakes.moveToRule());
    const isPlain = !quantifier && tokensOf(written).length === 1;
    return isPlain ? undefined : misfit(said.takesWholeList(), said.writeWholeList());
  }
  const selection = selectionOf(subject);
  const ranges = selection && maySpread(selection);
  if (quantifier && written.kind === "arithmetic")
    return misfit(valueMistakes.oneValue(), valueMistakes.useEach());
  if (quantifier && !ranges)
    return misfit(said.onlyOne({ text }), said.removeWord({ word: quantifier.image }));
  if (written.kind === "selection" && selection) {
    if (isQuantifierSlip(written, scope)) return undefined;
    if (written.where && word === "every") return misfit(said.whereAfterEvery(), said.writeNoWhere());
    if (written.where && !ranges)
      return misfit(said.onlyOne({ text: quotedKeyword(headOf(selection).noun) }), said.joinWithAnd());
    if (
      !quantifier &&
      (isPlural(selection) || written.where) &&
      scope.bound.length === (scope.values?.each ? 1 : 0)
    ) {
      const head = headOf(selection);
      if (head.kind === "read" && head.turn === "all")
        return {
          code: "no-quantifier",
          message: conversationMistakes.whichTurn(),
          fix: conversationMistakes.chooseTurns({ text }),
        };
      return { code: "no-quantifier", message: said.whichAreMeant(), fix: said.addQuantifier({ text }) };
    }
  }
  if (test || (ranges && word !== "every")) return undefined;
  return { code: "no-test", message: said.noTest(), fix: selection ? said.addTest() : said.addComparison() };
}
