// A rule's `each` and `let` lines.

import { valueMistakes as said } from "../../messages/mistakes/values.ts";
import type { TestCondition } from "../../model/condition.ts";
import type { Expression, Named, Selection } from "../../model/expression.ts";
import { isPlural, selectionOf } from "../../model/expression-shape.ts";
import { nodesIn } from "../../model/walk.ts";
import { nearest } from "../../text/nearest.ts";
import { didYouMean } from "../diagnostic.ts";
import { BEATS_NAMES } from "../keywords/keyword.ts";
import { NOUN_OF_WORD } from "../nouns.ts";
import { layOut } from "../parse/layout.ts";
import type { Line } from "../parse/syntax.ts";
import { type Token, wordOf } from "../parse/tokens.ts";
import { inNewScope } from "./conditions.ts";
import { type Context, complain } from "./context.ts";
import { nameOf } from "./names.ts";
import type { Scope } from "./scope.ts";
import { checkSeveral, checkValue, MISTAKEN_VALUE } from "./values.ts";

interface Let {
  line: Line & { kind: "let" };
  /** `begun` while its value is being checked, to catch one that names itself. */
  checked?: Named | "begun";
  size: number;
}

/** What one rule names, for its conditions to use. */
export interface RuleValues {
  lets: Map<string, Let>;
  /** The items that the rule is tried on. */
  each?: Selection;
  /** That of the rule itself, which a named condition from another file does not share. */
  context: Context;
  /** One of the rule's lines could not be read, and may be the `let` that seems to be lacking. */
  damaged: boolean;
}

/** The context for a rule's conditions, and the rule's `each`. */
export function declareValues(
  lines: Line[],
  damaged: boolean,
  outer: Context,
): { context: Context; each?: TestCondition } {
  const values: RuleValues = { lets: new Map(), context: outer, damaged };
  const context = { ...outer, values };
  for (const line of lines) {
    if (line.kind !== "let") continue;
    const name = nameOf(line.name);
    const isKeyword = BEATS_NAMES.has(wordOf(line.name)) && !line.name.isChinese;
    if (
      isKeyword ||
      values.lets.has(name) ||
      [outer.lists, outer.conditions, outer.tableNames].some((names) => names.has(line.name))
    ) {
      complain(outer, line.name, {
        code: "duplicate-name",
        message: said.nameTaken({ name }),
        fix: said.chooseAnother(),
      });
    } else values.lets.set(name, { line, size: 0 });
  }
  const line = lines.find((each) => each.kind === "each");
  if (!line) return { context };
  const subject = inNewScope(line.tokens, "when", context, (scope) => checkSeveral(line.items, scope));
  values.each = selectionOf(subject);
  return {
    context,
    each: { kind: "test", quantifier: "any", subject, test: null, source: layOut(line.items.tokens) },
  };
}

export function isLet(token: Token, { values }: Context): boolean {
  return values?.lets.has(nameOf(token)) === true;
}

/** A use of a named value. Its `let` is checked when it is first used, so the lines may come in any order. */
export function checkLet(token: Token, scope: Scope): Expression {
  const name = nameOf(token);
  const { values } = scope;
  const declared = values?.lets.get(name);
  if (!values || !declared) return reportUnknown(token, scope) ?? MISTAKEN_VALUE;
  if (declared.checked === "begun") {
    return (
      complain(scope, token, { code: "cycle", message: said.cycle({ name }), fix: said.writeItOut() }) ??
      MISTAKEN_VALUE
    );
  }
  const named = declared.checked ?? checkDeclared(declared, values);
  scope.room.left -= declared.size;
  return scope.room.left < 0 ? MISTAKEN_VALUE : named;
}

export function warnOfUnusedLets({ values }: Context): void {
  if (!values || values.damaged) return;
  for (const [name, declared] of [...values.lets].reverse()) {
    if (declared.checked) continue;
    checkDeclared(declared, values);
    const problem = { code: "unused-value", message: said.unused({ name }), fix: said.useOrRemove() };
    complain(values.context, declared.line.name, { ...problem, warning: true });
  }
}

function checkDeclared(declared: Let, values: RuleValues): Named {
  const { name, of: value, tokens } = declared.line;
  declared.checked = "begun";
  const of = inNewScope(tokens, "when", { ...values.context, values }, (scope) => checkValue(value, scope));
  const selection = selectionOf(of);
  if (
    value.kind === "selection" &&
    (value.where || (selection && selection.kind !== "field" && isPlural(selection)))
  ) {
    complain(values.context, value.tokens, {
      code: "misfit",
      message: said.severalItems(),
      fix: said.chooseOne(),
    });
  }
  declared.size = nodesIn(of).length;
  declared.checked = { kind: "let", name: nameOf(name), of };
  return declared.checked;
}

function reportUnknown(token: Token, scope: Scope): undefined {
  const name = nameOf(token);
  // A named condition that no rule uses is checked outside any rule, where it cannot see the values of one.
  if (scope.values?.damaged || (scope.isUnused && token.isDeclared)) return;
  const meant = nearest(name, [...(scope.values?.lets.keys() ?? []), ...NOUN_OF_WORD.keys()]);
  const remedy = scope.lists.use(token)
    ? { fix: said.listIsNoValue({ name }) }
    : meant
      ? didYouMean(meant)
      : { fix: said.declareValue({ name }) };
  const misspelt = meant === undefined ? undefined : scope.values?.lets.get(meant);
  if (scope.values && misspelt && !misspelt.checked) checkDeclared(misspelt, scope.values);
  complain(scope, token, { code: "unknown-value", message: said.unknownValue({ name }), ...remedy });
}
