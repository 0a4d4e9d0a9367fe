import { phraseMistakes } from "../../messages/mistakes/phrases.ts";
import { valueMistakes as said, valueTypes } from "../../messages/mistakes/values.ts";
import {
  type Expression,
  isExpression,
  isLiteral,
  type Literal,
  type Range,
  type Sign,
  type Term,
} from "../../model/expression.ts";
import { maySpread, selectionOf } from "../../model/expression-shape.ts";
import type { Message } from "../../model/message.ts";
import { isQuantity, type TimeUnit, typesOf, type ValueType } from "../../model/value-types.ts";
import type { Objection } from "../../operators/operator.ts";
import { readNumber } from "../../text/number.ts";
import { readTime } from "../../text/time.ts";
import { quotedKeyword } from "../keywords/index.ts";
import { NOUNS } from "../nouns.ts";
import { layOut } from "../parse/layout.ts";
import type { ComputedNode, SelectionNode, TermNode } from "../parse/syntax.ts";
import { tokensOf } from "../parse/syntax.ts";
import { isWord, type Token, wordOf } from "../parse/tokens.ts";
import { complain } from "./context.ts";
import { checkLet } from "./lets.ts";
import { checkLiteral } from "./literals.ts";
import { checkTextTerm } from "./phrases.ts";
import type { Scope } from "./scope.ts";
import { checkRange, checkSelection } from "./selections.ts";
import { checkLookup } from "./tables.ts";
import { checkCount, phraseContextOf } from "./terms.ts";

/** Stands where a mistake was reported. It has no type, so nothing more is said of what is made from it. */
export const MISTAKEN_VALUE: Expression = {
  kind: "date",
  operands: [{ kind: "constant", value: "", type: "text" }],
};

/** Something that stands for a value, where a list of terms or a pattern would make no sense. */
export function checkValue(node: TermNode, scope: Scope): Expression {
  if (--scope.room.left < 0) return MISTAKEN_VALUE;
  if (node.kind === "selection") return checkSelection(node, scope);
  if (node.kind === "count") return checkCount(node, scope);
  if (
    node.kind === "linked" ||
    node.kind === "forms" ||
    node.kind === "amount" ||
    node.kind === "any number" ||
    (node.kind === "group" && node.except?.length)
  ) {
    checkTextTerm(node, phraseContextOf(scope));
    return misfit(node, { message: phraseMistakes.notAValue(), fix: phraseMistakes.takeAmount() }, scope);
  }
  if (node.kind !== "token") return checkComputed(node as ComputedNode, scope);
  if (isWord(node.token)) return checkLet(node.token, scope);
  const literal = checkLiteral(node.token, scope);
  if (literal.kind !== "pattern")
    return { kind: "constant", value: literal.text, type: typeOfLiteral(literal) };
  return misfit(node, { message: said.patternAsValue(), fix: said.writeValue() }, scope);
}

/** The items that `each`, `first`, `last` or a sum goes over. */
export function checkSeveral(node: SelectionNode, scope: Scope): Range {
  // The pieces of a text are those of the whole row or conversation, whatever they are compared with.
  const cutsText = NOUNS[node.noun].kind === "piece" && NOUNS[node.within?.noun ?? "answer"].kind === "text";
  const range = checkRange(node, cutsText ? { ...scope, tested: undefined } : scope, true);
  const selection = selectionOf(range);
  if (!selection || maySpread(selection) || typesOf(range).length === 0) return range;
  return misfit(
    node,
    { message: said.onlyOne({ text: layOut(node.tokens) }), fix: said.writeSeveral() },
    scope,
  );
}

function checkComputed(node: ComputedNode, scope: Scope): Expression {
  const values = (nodes: TermNode[]): Expression[] => nodes.map((each) => checkValue(each, scope));
  switch (node.kind) {
    case "arithmetic":
      return checkArithmetic(values(node.operands), node.signs, scope);
    case "group": {
      const [value = MISTAKEN_VALUE, ...others] = values(node.terms);
      return others.length === 0
        ? value
        : misfit(node, { message: said.severalInBrackets(), fix: said.summarize() }, scope);
    }
    case "first":
    case "last": {
      // In `first call.id is last call.id`, the second side does not stay within the first call.
      const isChosen = scope.tested?.kind === "first" || scope.tested?.kind === "last";
      return {
        kind: node.kind,
        of: checkSeveral(node.of, isChosen ? { ...scope, tested: undefined } : scope),
      };
    }
    case "duration": {
      const unit = wordOf(node.unit).replace(/s$/, "") as TimeUnit;
      return { kind: "duration", amount: node.amount.image.normalize("NFKC"), unit };
    }
    case "lookup":
      return checkLookup(node, values(node.keys), scope) ?? MISTAKEN_VALUE;
    case "date":
      return checkSummary({ kind: "date", operands: [checkValue(node.of, scope)] }, node, scope);
    default: {
      const { of } = node;
      const operands =
        of.kind === "selection" ? [checkSeveral(of, scope)] : values(of.kind === "group" ? of.terms : [of]);
      return checkSummary({ kind: node.kind, operands }, node, scope);
    }
  }
}

/** `*` and `/` bind tighter than `+` and `-`, and signs that bind alike go from left to right. */
function checkArithmetic(operands: Expression[], signs: Token[], scope: Scope): Expression {
  const loose = signs.findLastIndex((sign) => "+-".includes(wordOf(sign)));
  const at = loose === -1 ? signs.length - 1 : loose;
  const token = signs[at];
  if (!token || scope.room.left < 0) return operands[0] ?? MISTAKEN_VALUE;
  const left = checkArithmetic(operands.slice(0, at + 1), signs.slice(0, at), scope);
  const right = checkArithmetic(operands.slice(at + 1), signs.slice(at + 1), scope);
  const sign = wordOf(token) as Sign;
  const sum: Expression = { kind: "arithmetic", sign, operands: [left, right] };
  if (sign === "/" && right.kind === "constant" && readNumber(right.value) === 0) {
    complain(scope, token, { code: "wrong-type", message: said.dividesByZero(), fix: said.mendDivisor() });
  }
  const sides = [typesOf(left), typesOf(right)] as const;
  if (typesOf(sum).length > 0 || sides.some(({ length }) => length === 0)) return sum;
  const message = said.cannotCompute({ left: nameOfTypes(sides[0]), sign, right: nameOfTypes(sides[1]) });
  return complain(scope, token, { code: "wrong-type", message, fix: remedyFor(...sides) }) ?? sum;
}

function checkSummary(
  summary: Expression & { operands: Range[] },
  node: ComputedNode,
  scope: Scope,
): Expression {
  const types = summary.operands.map(typesOf);
  if (typesOf(summary).length > 0 || types.some(({ length }) => length === 0)) return summary;
  const message = said.cannotSummarize({
    word: quotedKeyword(`${node.kind} of`),
    types: types.map(nameOfTypes),
  });
  return complain(scope, node.tokens, { code: "wrong-type", message, fix: remedyFor(...types) }) ?? summary;
}

/** What is wrong with comparing the two, where one is certainly a quantity. */
export function comparisonProblem(subject: Range, term: Term, literals: Literal[]): Objection | undefined {
  const own = typesOf(subject);
  const others = isExpression(term) ? [typesOf(term)] : literals.map((literal) => [typeOfLiteral(literal)]);
  const isTyped = isQuantity(subject) || (isExpression(term) && isQuantity(term));
  // A text may be nothing but a number or a date, as the answer to a sum is.
  const readAs = (types: ValueType[]): ValueType[] =>
    types.includes("text") ? [...types, "number", "time"] : types;
  const fits = (other: ValueType[]): boolean =>
    other.length === 0 ||
    readAs(own).some((type) =>
      (isLiteral(term) || term.kind === "list" ? other : readAs(other)).includes(type),
    );
  const misfitting = isTyped && own.length > 0 ? others.find((other) => !fits(other)) : undefined;
  if (!misfitting) return undefined;
  const message = said.cannotCompare({ left: nameOfTypes(own), right: nameOfTypes(misfitting) });
  return { message, fix: [own, misfitting].flat().includes("duration") ? said.addUnit() : said.useAlike() };
}

function typeOfLiteral({ kind, text }: Literal): ValueType {
  if (kind === "pattern") return "text";
  return readNumber(text) !== undefined ? "number" : readTime(text) !== undefined ? "time" : "text";
}

function nameOfTypes([type = "text", ...others]: ValueType[]): Message {
  return others.length > 0 ? valueTypes.logged() : valueTypes[type]();
}

function remedyFor(...sides: ValueType[][]): Message {
  const certain = sides.flatMap((types) => (types.length === 1 ? types : []));
  if (certain.includes("text") || certain.includes("items")) return said.takeNumber();
  if (certain.includes("number") && certain.some((type) => type !== "number")) return said.addUnit();
  return certain.includes("time") ? said.useDuration() : said.useAlike();
}

function misfit(node: TermNode, objection: Objection, scope: Scope): Expression {
  return complain(scope, tokensOf(node), { code: "misfit", ...objection }) ?? MISTAKEN_VALUE;
}
