import { OPERATORS } from "./index.ts";
import type { Operator } from "./operator.ts";

const BY_NAME = new Map(OPERATORS.map((operator) => [operator.name, operator]));

/** `name` is that of a parsed or checked test. */
export function operatorNamed(name: string): Operator {
  const operator = BY_NAME.get(name);
  if (!operator) throw new Error(`There is no operator "${name}".`);
  return operator;
}
