// `first`, `last`, and the values that `let` names.

import { Item } from "../evaluation/item.ts";
import { kindOf } from "../evaluation/places.ts";
import { type Program, type Select, slotOf } from "../evaluation/scope.ts";
import type { Named, Single } from "../model/expression.ts";
import { withoutWhere } from "../model/expression-shape.ts";
import type { Unknown } from "../model/truth.ts";
import { compileExpression, compileWhere } from "./expressions.ts";

/** An item of which the log cannot tell whether it fits makes the choice unknown, if it comes before one that does. */
export function compileSingle({ kind, of: range }: Single, program: Program): Select {
  const select = compileExpression(withoutWhere(range), program);
  const where = compileWhere(range, program);
  const sought = kindOf(range);
  return (outer, tested) => {
    const scope = outer.step ? { ...outer, step: undefined } : outer;
    const lacking = (unknown: Unknown): Item[] => [
      Object.assign(new Item("computed", null, scope.turn, ["value"]), { unknown, sought }),
    ];
    const items = select(scope, tested);
    for (const item of kind === "first" ? items : items.toReversed()) {
      const fits = item.standsForMany
        ? item.unknown
        : item.value !== undefined && (where?.(item, scope) ?? true);
      if (fits) return fits === true ? [item] : lacking(fits);
      if (item.unknown && item.value === undefined) return lacking(item.unknown);
    }
    return lacking({ cause: "none" });
  };
}

export function compileNamed(named: Named, program: Program): Select {
  const select = compileExpression(named.of, program);
  const slot = slotOf(named, program);
  return (scope) => {
    const { each } = scope;
    const memo = each?.memo ?? scope.memo;
    memo[slot] ??= select({ ...scope, bound: each ? [each.item] : [], step: undefined }).map((item) =>
      item.withName(named.name),
    );
    return memo[slot];
  };
}
