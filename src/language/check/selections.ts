import type { Selection } from "../../model/condition.ts";
import { FAULT_CLASSES } from "../../model/tool.ts";
import { nearest } from "../../text/nearest.ts";
import { didYouMean } from "../diagnostic.ts";
import { NOUNS } from "../nouns.ts";
import { quote, stringValue } from "../parse/literals.ts";
import type { SelectionNode } from "../parse/syntax.ts";
import { isWord, type Token, wordOf } from "../parse/tokens.ts";
import { checkCondition } from "./conditions.ts";
import { complain } from "./context.ts";
import { nameOf } from "./names.ts";
import { binderOf, type Scope } from "./scope.ts";
import { checkParameters, checkToolName, unknownAmong } from "./tool-names.ts";

const FAULT_FIELDS = ["class", "tool", "field", "value"];

export function plainSelection(noun: Selection["noun"]): Selection {
  return {
    kind: "selection",
    noun,
    from: "this",
    column: null,
    picks: [],
    path: [],
    within: null,
    where: null,
  };
}

export function keyOf(token: Token): string {
  return isWord(token) ? token.image : stringValue(token);
}

/** `ranging` says that a quantifier or a count goes over it, so that a bare noun means all, not the bound one. */
export function checkSelection(node: SelectionNode, scope: Scope, ranging = false): Selection {
  const selection: Selection = {
    ...plainSelection(node.noun),
    from: originOf(node, scope, ranging),
    column: node.column ? stringValue(node.column) : null,
    picks: node.picks.flatMap((token) => checkPick(token, node, scope)),
    path: node.path.map(keyOf),
  };
  checkForm(node, selection, scope);
  checkPath(node, selection, scope);
  if (NOUNS[node.noun].kind === "piece" && selection.from === "this") {
    selection.within = node.within ? checkSelection(node.within, scope) : plainSelection("answer");
  }
  if (node.where) {
    const bound = [selection, ...scope.bound];
    selection.where = checkCondition(node.where, { ...scope, bound, tested: undefined, stance: "when" });
  }
  return selection;
}

function originOf(node: SelectionNode, scope: Scope, ranging: boolean): Selection["from"] {
  const written = wordOf(node.from) as "earlier" | "previous" | "";
  const isFresh =
    node.picks.length > 0 || node.within || (ranging && node.path.length === 0 && node.noun !== "item");
  const binder = isFresh ? undefined : binderOf(node.noun, scope.bound);
  if (binder && (!written || (!ranging && binder.from === written))) return "bound";
  const { tested } = scope;
  const ofTested = !isFresh && tested && NOUNS[node.noun].kind !== "text" && binderOf(node.noun, [tested]);
  return written || (ofTested ? "tested" : "this");
}

function checkForm(node: SelectionNode, selection: Selection, scope: Scope): void {
  const { kind, looksBack, hasFields, picks } = NOUNS[node.noun];
  const misfit = (at: Token | Token[], message: string, fix: string): void =>
    complain(scope, at, { code: "misfit", message, fix });
  if (node.from && !looksBack) {
    const fix =
      kind === "piece" ? `Write \`${node.word.image} in ${node.from.image} answer\`.` : "Remove this word.";
    misfit(node.from, `\`${node.noun}\` cannot follow \`${node.from.image}\`.`, fix);
  } else if (node.picks.length > 0 && !picks && !isQuantifierSlip(node, scope)) {
    const fix = `To look for words, write a test after it, as in \`${node.noun} mentions "…"\`.`;
    misfit(node.picks, `Nothing can choose among \`${node.noun}\` in this way.`, fix);
  } else if (node.path.length > 0 && !hasFields) {
    misfit(
      node.path,
      `\`${node.noun}\` is plain text and has no fields.`,
      "Remove the dot and what follows it.",
    );
  } else if (node.within && kind !== "piece") {
    misfit(
      node.within.tokens,
      `\`${node.noun}\` is not a piece of a text.`,
      "Remove `in` and what follows it.",
    );
  } else if (node.noun === "item" && selection.from === "this") {
    misfit(
      node.word,
      "`item` means something only inside `where`.",
      "Write it like `any card.items where (item.price > 500)`.",
    );
  } else if (selection.column?.trim() === "") {
    misfit(node.tokens, "This column has no name.", "Write its header between the quotes.");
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
    const fix = isSpare ? { fix: "Remove it.", replacement: "" } : didYouMean(quantifier);
    const message = `\`${token.image}\` is not understood here.`;
    return complain(scope, token, { code: "unknown-word", message, ...fix }) ?? [];
  }
  const { picks } = NOUNS[node.noun];
  const names = picks ? namesIn(token, scope) : [];
  for (const name of names) {
    if (picks === "tool") checkToolName(name, token, scope);
    if (picks === "class" && !FAULT_CLASSES.some((known) => known === name)) {
      const said = { code: "unknown-class", message: `There is no class of fault called \`${name}\`.` };
      unknownAmong(name, FAULT_CLASSES, token, said, scope);
    }
    if (picks === "card type" && name.toLowerCase() === "questions") {
      const message = "The suggested questions are not a card.";
      complain(scope, token, {
        code: "misfit",
        message,
        fix: "Write `any question` or `count of questions`.",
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
    const message = `The list \`${token.image}\` holds a pattern, which cannot name a card type or a tool.`;
    return complain(scope, token, { code: "misfit", message, fix: "List the names in full." }) ?? [];
  }
  return terms.map(({ text }) => text);
}

function checkPath(node: SelectionNode, selection: Selection, scope: Scope): void {
  const steps = node.path.map((at) => ({ name: keyOf(at), at }));
  const [first] = steps;
  if (node.noun === "fault" && first && !FAULT_FIELDS.includes(first.name)) {
    const said = { code: "unknown-field", message: `A fault has no field \`${first.name}\`.` };
    unknownAmong(first.name, FAULT_FIELDS, first.at, said, scope);
  }
  const { noun, picks, path } = rootOf({ ...selection, path: [] }, scope.bound, scope.tested);
  if (noun === "call") checkParameters(picks, path, steps, scope);
}

/** A selection spelt out from its start: a bound noun or `item` is replaced by what it stands for. */
export function rootOf(selection: Selection, bound: Selection[], tested?: Selection): Selection {
  const isTested = selection.from === "tested" && tested;
  const binder =
    (isTested || selection.from === "bound") && binderOf(selection.noun, isTested ? [tested] : bound);
  if (!binder) return selection;
  const root = rootOf(
    binder,
    bound.slice(bound.findIndex((each) => each === binder || each.within === binder) + 1),
  );
  if (selection.noun === "item") return { ...root, path: [...root.path, ...selection.path] };
  return { ...root, noun: selection.noun, path: selection.path };
}
