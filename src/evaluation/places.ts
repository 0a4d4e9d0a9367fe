// Names for values and kinds of value, from which a finding's sentences are made.

import { kinds, places } from "../messages/findings/places.ts";
import { entryNamed } from "../messages/topic.ts";
import { isLiteral, type Pieces, type Range, type Term } from "../model/expression.ts";
import { headOf, isPlural, selectionOf } from "../model/expression-shape.ts";
import type { Message, Wording } from "../model/message.ts";
import { isPhrase } from "../model/phrase.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { isPlainNumber } from "../text/number.ts";
import { excerpt } from "../text/printable.ts";
import { type Path, pathText } from "../toolcalls/problem.ts";
import type { Item } from "./item.ts";
import { isClosingQuery } from "./row-items.ts";
import { asText, turnsBack } from "./trace.ts";

const LONGEST_VALUE = 60;
const MOST_TERMS = 5;

/** Such as "the field amount of the call to refund". */
export function placeOf(item: Item, turn: Pick<SplitTurn, "earlier" | "asWhole">): Message {
  const { parent, noun } = item;
  if (item.name && (item.title || item.working)) return places.named({ name: item.name });
  if (item.title) return item.title;
  if (parent && noun === "field") return fieldPlace(item.path, parent, turn);
  if (parent) return places.piece({ kind: kindNamed(noun, false), of: placeOf(parent, turn) });
  const turns = turnsBack(item, turn);
  if (isClosingQuery(item)) return places.closingQuery();
  if (turn.asWhole && noun !== "turn" && noun !== "computed")
    return places.inTurn({ of: placeInRow(item), turn: turn.earlier.length + 1 - turns });
  return turns > 0 ? places.earlier({ of: placeInRow(item), turns }) : placeInRow(item);
}

/** A field of a field is named by its whole path. */
function fieldPlace(path: Path, holder: Item, turn: Parameters<typeof placeOf>[1]): Message {
  if (holder.parent && holder.noun === "field")
    return fieldPlace([...holder.path, ...path], holder.parent, turn);
  return places.field({ name: pathText(path), of: placeOf(holder, turn) });
}

function placeInRow({ noun, type, column, index }: Item): Message {
  if (noun === "column") return places.column({ name: column ?? "" });
  if (noun === "computed") return places.computed();
  if (noun === "question" || noun === "step") return places[noun]({ number: index + 1 });
  if (type === undefined) return noun === "call" ? places.calls() : textNamed(noun);
  const name = excerpt(type, LONGEST_VALUE);
  return noun === "call" || noun === "result" ? places[noun]({ name }) : places.card({ name });
}

function textNamed(noun: string): Message {
  const text = entryNamed(places, noun) as (() => Message) | undefined;
  return text?.() ?? kinds.some({ of: kindNamed(noun, false) });
}

function kindNamed(noun: string, many: boolean): Message {
  return ((entryNamed(kinds, noun) ?? kinds.item) as typeof kinds.item)({ many });
}

/** What a range is made of, such as "“product” card" or "words in the answer". */
export function kindOf(range: Range, many = false): Message {
  switch (range.kind) {
    case "read": {
      const of = kindNamed(range.noun, many);
      return range.turn === "this" || range.turn === "all" ? of : kinds[range.turn]({ of });
    }
    case "pick": {
      const of = kinds.picked({
        names: range.names.slice(0, MOST_TERMS),
        of: kindNamed(range.of.noun, many),
      });
      const turn = range.of.kind === "read" && range.of.turn;
      return turn === "earlier" || turn === "previous" ? kinds[turn]({ of }) : of;
    }
    case "field":
      return kinds.values({ name: range.path.join("."), of: wholeOf(range.of), many });
    case "pieces":
      return kinds.inside({ kind: pieceNamed(range, many), of: wholeOf(range.of) });
    case "where":
      return kinds.fitting({ of: kindOf(range.of, many), many });
    case "first":
    case "last":
    case "let":
      return kindOf(range.of, many);
    default:
      return kindNamed("noun" in range ? range.noun : "item", many);
  }
}

export function pieceNamed({ noun, units }: Pieces, many = false): Message {
  return units ? kinds.amount({ units: termNames(units), many }) : kindNamed(noun, many);
}

/** All of a range, such as "the answer" or "the “product” cards". */
export function wholeOf(range: Range): Message {
  const selection = selectionOf(range);
  if (selection?.kind === "let") return places.named({ name: selection.name });
  if (selection?.kind === "read" && !isPlural(selection)) {
    const { noun, column, turn } = selection;
    const of = column === undefined ? textNamed(noun) : places.column({ name: column });
    return turn === "previous" ? places.earlier({ of, turns: 1 }) : of;
  }
  const isOne = selection && headOf(selection).kind !== "pieces" && !isPlural(selection);
  return kinds.some({ of: kindOf(range, !isOne) });
}

/** A value as a sentence shows it: a number bare, and anything else in quotes. */
export function valueText(value: Item["value"]): string {
  const text = excerpt(asText(value), LONGEST_VALUE);
  return isPlainNumber(text) ? text : `“${text}”`;
}

/** The first few of the terms that are written in the rule. */
export function termNames(terms: Term[]): Wording[] {
  const names = terms.flatMap((term): Wording | [] => {
    if (term.kind === "list") return places.list({ name: term.name });
    if (isPhrase(term)) return excerpt(term.source, 2 * LONGEST_VALUE);
    if (term.kind === "pattern") return `/${excerpt(term.text, LONGEST_VALUE)}/`;
    return isLiteral(term) ? valueText(term.text) : [];
  });
  return names.length > MOST_TERMS ? [...names.slice(0, MOST_TERMS), "…"] : names;
}
