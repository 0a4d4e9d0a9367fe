// How a conversation rule reads its nouns. Each function is given the reader that a rule on one row would use.

import { Item } from "../evaluation/item.ts";
import { closingQueries, isClosingQuery, itemsOf, unknownItem } from "../evaluation/row-items.ts";
import { type Select, turnAt } from "../evaluation/scope.ts";
import { turnsOf } from "../model/conversation.ts";
import type { Read } from "../model/expression.ts";
import type { Noun } from "../model/noun.ts";
import { missing } from "../model/truth.ts";

export function overAllTurns({ noun, column }: Read, inOneTurn: Select): Select {
  return (scope) => {
    const items = turnsOf(scope.turn).flatMap((split, at) => {
      if (noun === "turn") return new Item("turn", at + 1, split, ["turn"]);
      return noun === "fault"
        ? inOneTurn({ ...scope, turn: turnAt(scope.turn, split) })
        : itemsOf(split, noun, column);
    });
    return noun === "query" ? items.concat(closingQueries(scope.turn)) : items;
  };
}

/** Reads from where the item that is being looked at stands in the conversation. */
export function fromItem({ noun, turn: when, column }: Read, inOneTurn: Select): Select {
  return (scope, tested) => {
    const item = (scope.bound[0] ?? tested)?.root;
    if (!item) return inOneTurn(scope);
    const own = (): Item[] => itemsOf(item.row, noun, column);
    if (isClosingQuery(item) && noun !== "turn") {
      if (when === "this")
        return noun === "query" ? [item] : [unknownItem(noun, item.row, missing("answer"))];
      return when === "previous" ? own() : inOneTurn({ ...scope, bound: [] }).concat(own());
    }
    if (when === "this" && noun !== "turn") return own();
    const before = inOneTurn({ ...scope, turn: turnAt(scope.turn, item.row), bound: [item] });
    return when === "earlier" && comesFirstInTurn(noun, item) ? before.concat(own()) : before;
  };
}

const ANSWERING: Item["noun"][] = ["answer", "output", "raw", "card", "card types", "question"];

/** A turn runs from its query, through its calls and their results, to its answer. */
function comesFirstInTurn(noun: Noun, item: Item): boolean {
  if (noun === "query") return item.noun !== "query" && item.noun !== "turn";
  return (noun === "call" || noun === "result") && ANSWERING.includes(item.noun);
}
