import type { Selection } from "../../model/expression.ts";
import type { Context } from "./context.ts";

/** Where in a condition the checker is. */
export interface Scope extends Context {
  /** What the enclosing `where`s range over, the innermost first. */
  bound: Selection[];
  /** The subject of the test whose terms are being checked. */
  tested?: Selection;
  /** Whether the rule wants this part true or false. A `when` wants neither. */
  stance: "require" | "forbid" | "when";
  /** The named conditions that are being taken in, to catch one that names itself. */
  through: string[];
  /** It is a named condition that no rule uses. */
  isUnused?: true;
  /** How many more parts the whole condition may have. */
  room: { left: number };
}

export function opposed(scope: Scope): Scope {
  const stance = ({ require: "forbid", forbid: "require", when: "when" } as const)[scope.stance];
  return { ...scope, stance };
}
