import { Item } from "../evaluation/item.ts";
import { type Quantity, quantity, quantityOf, readQuantity } from "../evaluation/quantities.ts";
import type { Program, Scope, Select } from "../evaluation/scope.ts";
import { asText } from "../evaluation/trace.ts";
import type { Computed, Sign } from "../model/expression.ts";
import { withoutWhere } from "../model/expression-shape.ts";
import type { Row } from "../model/row.ts";
import { NOT_A_NUMBER, type Unknown } from "../model/truth.ts";
import { resultType, TIME_UNITS } from "../model/value-types.ts";
import { lookupKey } from "../text/lookup-table.ts";
import { dependsOnDecimalSign } from "../text/number.ts";
import { toSimplified } from "../text/scripts.ts";
import { DAY, dayNumber, offsetAt, timeOnClock, writtenTime } from "../text/time-zone.ts";
import { compileExpression, compileWhere } from "./expressions.ts";

type Result = Quantity | Unknown | string;
type Compute = (operands: Item[], row: Row) => Result;

const METHODS = { "+": "plus", "-": "minus", "*": "times", "/": "div" } as const;
/** Times that a sum may give: those that have a year of four digits. */
const [EARLIEST, LATEST] = [Date.UTC(1000, 0), Date.UTC(9999, 0)];

export function compileComputed(node: Computed, program: Program): Select {
  const compute = computeOf(node, program);
  const takesMany = node.kind === "sum" || node.kind === "smallest" || node.kind === "largest";
  const ranges = ("operands" in node ? node.operands : []).map((range) => ({
    select: compileExpression(withoutWhere(range), program),
    where: compileWhere(range, program),
  }));

  function operandsIn(scope: Scope, tested: Item | undefined): Item[] | Unknown {
    const operands: Item[] = [];
    for (const { select, where } of ranges) {
      const before = operands.length;
      const items = select(scope, tested);
      for (const item of items) {
        const isKept = item.unknown ?? (item.value !== undefined && (where?.(item, scope) ?? true));
        if (typeof isKept !== "boolean") return isKept;
        if (isKept) operands.push(item);
      }
      // Of `(a, b)`, each must be there. Of one path, any number of values may be.
      const count = operands.length - before;
      if (takesMany ? count === 0 && ranges.length > 1 : count !== 1) return { cause: "not_one_value" };
      // A field that is lacking beside others that are there, or lacking in a list's entry, leaves the whole in doubt.
      const isInDoubt = (item: Item): boolean =>
        isLacking(item) && (count > 0 || item.path.some((step) => typeof step === "number"));
      if (takesMany && !where && items.some(isInDoubt)) return { cause: "not_one_value" };
    }
    return operands;
  }

  return (scope, tested) => {
    const operands = operandsIn(scope.step ? { ...scope, step: undefined } : scope, tested);
    if (!Array.isArray(operands)) return [itemOf(operands, scope)];
    const item = itemOf(compute(operands, scope.turn.row), scope);
    item.working = { node, operands };
    return [item];
  };
}

function isLacking({ value, ofEmptyList }: Item): boolean {
  return value === undefined && !ofEmptyList;
}

function computeOf(node: Computed, { anyScript }: Program): Compute {
  switch (node.kind) {
    case "constant":
      return (_, row) =>
        (node.type !== "text" && !/^0\d/.test(node.value) && readQuantity(node.value, row)) || node.value;
    case "duration": {
      const { amount } = quantity("duration", node.amount);
      const length: Quantity = { type: "duration", amount: amount.times(TIME_UNITS[node.unit]) };
      return () => length;
    }
    case "lookup": {
      const cells = new Map(node.rows.map((row) => [lookupKey(row.slice(0, -1)), row.at(-1)]));
      const inAnyScript = new Map(
        anyScript ? [...cells].map(([key, cell]) => [toSimplified(key), cell]) : [],
      );
      return (keys, row) => {
        const key = lookupKey(keys.map(({ value }) => asText(value)));
        const cell = cells.get(key) ?? (anyScript ? inAnyScript.get(toSimplified(key)) : undefined);
        if (cell === undefined) return { cause: "not_in_table" };
        return node.eitherSign && !row.decimalSign && dependsOnDecimalSign(cell) ? NOT_A_NUMBER : cell;
      };
    }
    case "arithmetic":
      return ofQuantities((left, [right], { timezone }) =>
        onCalendar(left, node.sign, right as Quantity, timezone),
      );
    case "sum":
      return ofQuantities(
        (first, rest) =>
          rest.reduce<Quantity | Unknown>(
            (sum, next) => ("cause" in sum ? sum : apply(sum, "+", next)),
            first.type === "time" ? NOT_A_NUMBER : first,
          ),
        quantity("number", 0),
      );
    case "smallest":
    case "largest": {
      const wanted = node.kind === "largest" ? 1 : -1;
      return ofQuantities((first, rest) =>
        rest.every(({ type }) => type === first.type)
          ? rest.reduce((best, next) => (next.amount.cmp(best.amount) === wanted ? next : best), first)
          : NOT_A_NUMBER,
      );
    }
    case "date":
      return ofQuantities(({ type, amount }, _, { timezone }) =>
        type === "time"
          ? quantity("time", timeOnClock(dayNumber(amount.toNumber(), timezone) * DAY, timezone))
          : NOT_A_NUMBER,
      );
  }
}

function ofQuantities(
  compute: (first: Quantity, rest: Quantity[], row: Row) => Result,
  ofNone: Result = { cause: "none" },
): Compute {
  return (operands, row) => {
    const quantities = operands.flatMap((item) => quantityOf(item) ?? []);
    if (quantities.length < operands.length) return NOT_A_NUMBER;
    const [first, ...rest] = quantities;
    return first ? compute(first, rest, row) : ofNone;
  };
}

/** Between two dates, days are those of the calendar, though one of them is short or long where the clocks change. */
function onCalendar(
  left: Quantity,
  sign: Sign,
  right: Quantity,
  zone: string | undefined,
): Quantity | Unknown {
  const sides = [left, right].map(({ type, amount }) => ({
    type,
    amount: type === "time" ? amount.plus(offsetAt(amount.toNumber(), zone)) : amount,
  })) as [Quantity, Quantity];
  const areDays = sides.every(({ type, amount }) => type !== "number" && amount.mod(DAY).eq(0));
  if (!areDays) return apply(left, sign, right);
  const result = apply(sides[0], sign, sides[1]);
  if ("cause" in result || result.type !== "time") return result;
  return quantity("time", timeOnClock(result.amount.toNumber(), zone));
}

function apply(left: Quantity, sign: Sign, right: Quantity): Quantity | Unknown {
  const type = resultType(left.type, sign, right.type);
  if (!type) return NOT_A_NUMBER;
  if (sign === "/" && right.amount.eq(0)) return { cause: "division_by_zero" };
  const amount = left.amount[METHODS[sign]](right.amount);
  return type === "time" && (amount.lt(EARLIEST) || amount.gt(LATEST)) ? NOT_A_NUMBER : { type, amount };
}

function itemOf(result: Result, { turn }: Scope): Item {
  if (typeof result === "string") return new Item("computed", result, turn, ["value"]);
  if ("cause" in result)
    return Object.assign(new Item("computed", null, turn, ["value"]), { unknown: result });
  const number = result.amount.toNumber();
  const value = result.type === "time" ? writtenTime(number, turn.row.timezone) : number;
  return Object.assign(new Item("computed", value, turn, ["value"]), { quantity: result });
}
