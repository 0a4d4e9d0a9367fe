// What is particular to a `conversation rule`.

import { conversationMistakes as said } from "../../messages/mistakes/conversations.ts";
import type { Read } from "../../model/expression.ts";
import { isItemNoun, type Noun } from "../../model/noun.ts";
import type { Located } from "../files.ts";
import { spellIn } from "../keywords/index.ts";
import { languageOf, type Token, wordOf } from "../parse/tokens.ts";
import { complain } from "./context.ts";
import type { Scope } from "./scope.ts";

/** A log often gives these once for a conversation, so alone they mean the last row's. */
const OF_LAST_ROW: Noun[] = ["column", "reference", "system", "time", "turn"];

/**
 * The turns that a noun reads in this rule. In a conversation rule that is all of them, but a text that no
 * quantifier goes over (`ranging`) is that of the turn of the item being looked at, if there is one.
 */
export function inRuleOf(scope: Scope, read: Read, ranging = false): Read {
  if (!scope.onConversation) return read;
  if (read.turn !== "this") return { ...read, fromItem: true };
  if (ranging || isItemNoun(read.noun)) return { ...read, turn: "all" };
  if (looksAtItem(scope)) return { ...read, fromItem: true };
  return OF_LAST_ROW.includes(read.noun) ? read : { ...read, turn: "all" };
}

/** A conversation has no "this turn", so `earlier` and `previous` need an item to count back from. */
export function checkStartingPoint(from: Token, scope: Scope): void {
  if (!scope.onConversation || looksAtItem(scope)) return;
  const word = from.image;
  complain(scope, from, {
    code: "misfit",
    message: said.noStartingPoint({ word }),
    fix: said.addEach({ word }),
  });
}

function looksAtItem({ bound, tested }: Scope): boolean {
  return bound.length > 0 || tested !== undefined;
}

/** Reports the lines that only a conversation rule may have, and those that it may not. */
export function checkLinesFitKind(rule: Located): void {
  const onConversation = rule.kind === "conversation rule";
  for (const line of rule.lines) {
    if (line.kind === "stop" && onConversation)
      complain(rule, line.tokens, {
        code: "stop-misfit",
        message: said.cannotStop(),
        fix: said.useSeverity(),
      });
    if (line.kind !== "judge" || (wordOf(line.part) === "conversation") === onConversation) continue;
    const problem = onConversation
      ? {
          message: said.judgesWhole(),
          fix: said.writeConversation(),
          replacement: spellIn(languageOf(line.tokens), "conversation"),
        }
      : { message: said.needsConversationRule(), fix: said.writeConversationRule() };
    complain(rule, line.part, { code: "misfit", ...problem });
  }
}
