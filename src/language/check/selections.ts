import { operandMistakes as said } from "../../messages/mistakes/operands.ts";
import { phraseMistakes } from "../../messages/mistakes/phrases.ts";
import type { Range, Read, Reference, Selection } from "../../model/expression.ts";
import { isLiteral } from "../../model/expression.ts";
import { binderOf, headOf, originOf } from "../../model/expression-shape.ts";
import type { Message } from "../../model/message.ts";
import type { Noun } from "../../model/noun.ts";
import { FAULT_CLASSES } from "../../model/tool.ts";
import { isQuantity, typesOf } from "../../model/value-types.ts";
import { nearest } from "../../text/nearest.ts";
import { didYouMean } from "../diagnostic.ts";
import { quotedKeyword } from "../keywords/index.ts";
import { NOUNS } from "../nouns.ts";
import { layOut } from "../parse/layout.ts";
import { quote, stringValue } from "../parse/literals.ts";
import type { SelectionNode } from "../parse/syntax.ts";
import { isWord, type Token, wordOf } from "../parse/tokens.ts";
import { checkCondition } from "./conditions.ts";
import { complain } from "./context.ts";
import { checkStartingPoint, inRuleOf } from "./conversation-rules.ts";
import { warningOfKey } from "./idle-terms.ts";
import { checkLet } from "./lets.ts";
import { nameOf } from "./names.ts";
import { checkWordsOf } from "./phrases.ts";
import type { Scope } from "./scope.ts";
import { phraseContextOf } from "./terms.ts";
import { checkParameters, checkToolName, unknownAmong } from "./tool-names.ts";

const STEP_FIELDS = new Map([
  ["text", "text"],
  ["calls", "calls"],
  ["文字", "text"],
  ["调用", "calls"],
]);
const FAULT_FIELDS = ["class", "tool", "field", "value"];

export function thisTurns(noun: Noun): Read {
  return { kind: "read", noun, turn: "this" };
}

export function keyOf(token: Token): string {
  return isWord(token) ? token.image : stringValue(token);
}

/** `ranging` says that a quantifier or a count goes over it, so that a bare noun means all, not the bound one. */
export function checkRange(node: SelectionNode, scope: Scope, ranging: boolean): Range {
  const of = checkSelection(node, scope, ranging);
  if (!node.where) return of;
  const inner: Scope = { ...scope, bound: [of, ...scope.bound], tested: undefined, stance: "when" };
  return { kind: "where", of, condition: checkCondition(node.where, inner) };
}

export function checkSelection(node: SelectionNode, scope: Scope, ranging = false): Selection {
  if (node.isNamed) return withPath(node, checkNamedStart(node, scope), scope);
  const head = resolveNoun(node, scope, ranging);
  const names = node.picks.flatMap((token) => checkPick(token, node, scope));
  checkForm(node, head, scope);
  let selection: Selection = names.length > 0 ? { kind: "pick", of: head, names } : head;
  if (NOUNS[node.noun].kind === "piece" && head.kind === "read") {
    const text = node.within ? checkSelection(node.within, scope) : inRuleOf(scope, thisTurns("answer"));
    const units = node.units && checkWordsOf("amount", node.units, phraseContextOf(scope));
    selection = { kind: "pieces", noun: node.noun, of: text, ...(units && { units }) };
  }
  return withPath(node, selection, scope);
}

function checkNamedStart(node: SelectionNode, scope: Scope): Selection {
  const value = checkLet(node.word, scope);
  const stray = node.from ?? node.picks[0] ?? node.within?.word;
  if (stray)
    complain(scope, stray, {
      code: "misfit",
      message: said.notUnderstood({ word: stray.image }),
      fix: said.removeIt(),
    });
  const types = typesOf(value);
  if (node.path.length > 0 && types.length > 0 && isQuantity(value)) {
    complain(scope, node.path, {
      code: "misfit",
      message: said.noFields({ noun: node.word.image }),
      fix: said.removePath(),
    });
  }
  return value.kind === "let" ? value : { kind: "let", name: "", of: value };
}

function withPath(node: SelectionNode, start: Selection, scope: Scope): Selection {
  if (node.path.length === 0) return start;
  const isOfStep = node.noun === "step";
  const path = node.path
    .map(keyOf)
    .map((key, at) => (isOfStep && at === 0 ? (STEP_FIELDS.get(key) ?? key) : key));
  checkPath(node, start, scope);
  return { kind: "field", of: start, path };
}

/** Decides whether the noun reads the log afresh, or stands for an item that is already being looked at. */
function resolveNoun(node: SelectionNode, scope: Scope, ranging: boolean): Read | Reference {
  const { noun } = node;
  const turn = (wordOf(node.from) || "this") as Read["turn"];
  const isFresh =
    node.picks.length > 0 ||
    node.within ||
    node.units ||
    (ranging && node.path.length === 0 && noun !== "item");
  const binder = isFresh ? undefined : binderOf(noun, scope.bound);
  const bound = binder && headOf(binder);
  if (bound && (turn === "this" || (!ranging && bound.kind === "read" && bound.turn === turn)))
    return { kind: "bound", noun };
  const isTested = !isFresh && scope.tested && NOUNS[noun].kind !== "text" && binderOf(noun, [scope.tested]);
  if (turn === "this" && isTested) return { kind: "tested", noun };
  const read: Read = { kind: "read", noun, turn, ...(node.column && { column: stringValue(node.column) }) };
  if (node.from) checkStartingPoint(node.from, scope);
  return inRuleOf(scope, read, ranging);
}

function checkForm(node: SelectionNode, head: Read | Reference, scope: Scope): void {
  const { noun } = node;
  const { kind, looksBack, hasFields, picks } = NOUNS[noun];
  const misfit = (at: Token | Token[], message: Message, fix: Message): void =>
    complain(scope, at, { code: "misfit", message, fix });
  const named = { noun: quotedKeyword(noun) };
  if (node.from && !looksBack) {
    const word = node.from.image;
    const fix =
      kind === "piece" ? said.writePieceIn({ piece: node.word.image, word }) : said.removeThisWord();
    misfit(node.from, said.cannotFollow({ ...named, word }), fix);
  } else if (!picks && node.picks.some((pick) => /^(?:first|last)$/i.test(pick.image))) {
    const text = layOut(node.tokens);
    misfit(node.tokens, said.cannotCutChosen({ text }), said.nameItFirst({ text }));
  } else if (node.picks.length > 0 && !picks && !isQuantifierSlip(node, scope)) {
    misfit(node.picks, said.cannotPick(named), said.writeTestAfter(named));
  } else if (node.path.length > 0 && !hasFields) {
    misfit(node.path, said.noFields(named), said.removePath());
  } else if (node.within && kind !== "piece") {
    misfit(node.within.tokens, said.notPiece(named), said.removeIn());
  } else if (noun === "item" && head.kind === "read") {
    misfit(node.word, said.itemOutsideWhere(), said.writeItemInWhere());
  } else if (node.column && stringValue(node.column).trim() === "") {
    misfit(node.tokens, said.unnamedColumn(), said.writeHeader());
  }
}

/** In `evry card`, the first word reads as a list of card types. */
export function isQuantifierSlip(
  { picks: [first], tokens }: SelectionNode,
  scope: Scope,
): string | undefined {
  if (!first || first !== tokens[0] || !isWord(first) || scope.lists.has(first)) return undefined;
  if (["all", "each"].includes(first.image.toLowerCase())) return "every";
  return nearest(first.image, ["any", "every", "no"]);
}

function checkPick(token: Token, node: SelectionNode, scope: Scope): string[] {
  const quantifier = token === node.picks[0] && isQuantifierSlip(node, scope);
  if (quantifier) {
    const isSpare = quantifier === wordOf(token);
    const fix = isSpare ? { fix: said.removeIt(), replacement: "" } : didYouMean(quantifier);
    const message = said.notUnderstood({ word: token.image });
    return complain(scope, token, { code: "unknown-word", message, ...fix }) ?? [];
  }
  const { picks } = NOUNS[node.noun];
  const names = picks ? namesIn(token, scope) : [];
  for (const name of names) {
    if (picks === "tool") checkToolName(name, token, scope);
    if (picks === "class" && !FAULT_CLASSES.some((known) => known === name)) {
      const problem = { code: "unknown-class", message: said.unknownClass({ name }) };
      unknownAmong(name, FAULT_CLASSES, token, problem, scope);
    }
    if (picks === "card type" && name.toLowerCase() === "questions") {
      const message = said.questionsAreNoCard();
      complain(scope, token, {
        code: "misfit",
        message,
        fix: said.writeQuestions(),
      });
    }
  }
  return names;
}

/** The card types or tools that a string or a list's name stands for. */
export function namesIn(token: Token, scope: Scope): string[] {
  if (!isWord(token)) return [stringValue(token)];
  const declared = scope.lists.find(token, scope.source, didYouMean(quote(token.image)));
  const terms = (declared && scope.wordLists.get(nameOf(token))?.terms) ?? [];
  if (terms.some(({ kind }) => kind === "pattern")) {
    const message = said.patternAsName({ list: token.image });
    return complain(scope, token, { code: "misfit", message, fix: said.listNames() }) ?? [];
  }
  if (terms.every(isLiteral)) return terms.map(({ text }) => text);
  const message = phraseMistakes.phraseAsName({ list: token.image });
  return complain(scope, token, { code: "misfit", message, fix: said.listNames() }) ?? [];
}

function checkPath(node: SelectionNode, start: Selection, scope: Scope): void {
  const steps = node.path.map((at) => ({ name: keyOf(at), at }));
  for (const { name, at } of steps) {
    const warning = warningOfKey(name);
    if (warning) complain(scope, at, warning);
  }
  const [first] = steps;
  if (node.noun === "fault" && first && !FAULT_FIELDS.includes(first.name)) {
    const problem = { code: "unknown-field", message: said.unknownFaultField({ name: first.name }) };
    unknownAmong(first.name, FAULT_FIELDS, first.at, problem, scope);
  }
  if (node.noun === "step" && first && !STEP_FIELDS.has(first.name)) {
    const problem = { code: "unknown-field", message: said.unknownStepField({ name: first.name }) };
    unknownAmong(first.name, [...STEP_FIELDS.keys()], first.at, problem, scope);
  }
  const { noun, picks, path } = originOf(start, scope.bound, scope.tested);
  if (noun === "call") checkParameters(picks, path, steps, scope);
}
