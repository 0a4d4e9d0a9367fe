// How a finding shows a computed value: "3 (total_bags) − 2 (free) is 1."

import { workings } from "../messages/findings/workings.ts";
import type { Sign } from "../model/expression.ts";
import type { Message, Wording } from "../model/message.ts";
import { TIME_UNITS } from "../model/value-types.ts";
import type { Item } from "./item.ts";
import { placeOf, valueText } from "./places.ts";

const SHOWN_SIGNS: Record<Sign, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };
const MOST_OPERANDS = 8;

export function shownValue({ quantity, value }: Item): Wording {
  if (quantity?.type !== "duration") return valueText(value);
  const { day, hour, minute, second } = TIME_UNITS;
  const length = Math.abs(quantity.amount.toNumber());
  const amounts = [length / day, (length % day) / hour, (length % hour) / minute, (length % minute) / second];
  return workings.duration({ negative: quantity.amount.lt(0), amounts: amounts.map(Math.floor) });
}

/** A sentence for the value's own sum, then one for each named value in it. Empty for a value that is only read. */
export function workingsOf(item: Item): Message[] {
  const operands = item.working?.operands ?? [];
  if (operands.length === 0) return [];
  const [formula, value] = [formulaOf(item), shownValue(item)];
  const own = item.name
    ? workings.named({ name: item.name, formula, value })
    : workings.result({ formula, value });
  return [own, ...operands.flatMap(namedIn).flatMap(workingsOf)];
}

/** The items of the log that a value was computed from. */
export function sourcesOf(item: Item): Item[] {
  return item.working?.operands.flatMap(sourcesOf) ?? item.counted ?? [item];
}

function namedIn(item: Item): Item[] {
  return item.name ? [item] : (item.working?.operands.flatMap(namedIn) ?? []);
}

function formulaOf(item: Item): Wording {
  if (!item.working) return labelled(item);
  const { node, operands: items } = item.working;
  const operands = items.slice(0, MOST_OPERANDS).map((operand, at): Wording => {
    const formula = operand.name ? labelled(operand) : formulaOf(operand);
    const inner = operand.name ? undefined : operand.working?.node;
    if (node.kind !== "arithmetic" || inner?.kind !== "arithmetic") return formula;
    const [outerRank, innerRank] = [Number("*/".includes(node.sign)), Number("*/".includes(inner.sign))];
    return innerRank < outerRank + at ? workings.bracketed({ formula }) : formula;
  });
  if (items.length > MOST_OPERANDS) operands.push("…");
  switch (node.kind) {
    case "constant":
    case "duration":
      return shownValue(item);
    case "arithmetic":
      return workings.joined({ operands, sign: SHOWN_SIGNS[node.sign] });
    case "lookup":
      return workings.labelled({
        value: shownValue(item),
        label: workings.lookup({ name: node.name, operands: items.map(shownValue) }),
      });
    default:
      return workings[node.kind]({ operands });
  }
}

function labelled(item: Item): Message {
  const field = item.noun === "field" ? item.path.findLast((step) => typeof step === "string") : undefined;
  return workings.labelled({
    value: shownValue(item),
    label: item.name ?? field ?? placeOf(item, { earlier: [] }),
  });
}
