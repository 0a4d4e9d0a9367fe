import { callOf } from "../evaluation/row-items.ts";
import { type Operands, type Predicate, type Program, turnAt } from "../evaluation/scope.ts";
import { literalsOf } from "../evaluation/search.ts";
import { asText } from "../evaluation/trace.ts";
import { facts } from "../messages/findings/facts.ts";
import { isObject, type Json } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import { hasLostTurns, mayHideCalls } from "../model/split-turn.ts";
import { missing, TOO_FAR_BACK } from "../model/truth.ts";
import { callHistoryOf } from "../toolcalls/call-history.ts";
import { isErrorResult } from "../toolcalls/results.ts";
import type { Operator } from "./operator.ts";

export const follows: Operator = {
  name: "follows",
  negative: "does not follow",
  zh: { positive: ["之前调用过"], negative: ["之前未调用过", "之前没有调用过"] },
  help: {
    en: "One of those tools was called before it and gave no error. `with same NAME` compares an argument.",
    zh: "此前调用过其中一个工具，且没有报错。`针对同一 参数名` 还会比较参数。",
  },
  takes: "tools",
  of: ["call"],
  looksBack: true,
  says: ({ place, holds, terms, same }) =>
    same.length > 0
      ? facts.followsWithSame({ place, holds, terms, same })
      : facts.follows({ place, holds, terms }),
  compile: compileFollows,
};

function compileFollows({ terms, same }: Operands, program: Program): Predicate {
  const tools = new Set(literalsOf(terms, program).map(({ literal }) => literal.text));
  return (item, scope) => {
    const turn = turnAt(scope.turn, item.row);
    const { arguments: own } = callOf(item);
    const agrees = (before: Call, name: string): boolean => {
      const [mine, theirs] = [
        fieldOf(own, name),
        fieldOf(before.arguments, name) ?? fieldOf(before.result, name),
      ];
      return mine !== undefined && asText(mine) === asText(theirs);
    };
    const prepares = (before: Call): boolean =>
      tools.has(before.name) &&
      !before.broken &&
      !isErrorResult(before) &&
      same.every((name) => agrees(before, name));
    if (callHistoryOf(turn).before(item.index).some(prepares)) return true;
    if (mayHideCalls(turn) || turn.earlier.some(mayHideCalls)) return missing("calls");
    return hasLostTurns(turn) && TOO_FAR_BACK;
  };
}

function fieldOf(value: Json, name: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}
