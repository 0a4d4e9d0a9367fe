import { type Operands, type Predicate, type Program, turnAt } from "../evaluation/scope.ts";
import { facts } from "../messages/findings/facts.ts";
import { reasons } from "../messages/findings/reasons.ts";
import { decimalSignOf } from "../model/decimal-sign.ts";
import { isGrounded as groundingOf } from "../toolcalls/grounding.ts";
import { shown } from "../toolcalls/problem.ts";
import type { Operator } from "./operator.ts";

export const isGrounded: Operator = {
  name: "is grounded",
  negative: "is not grounded",
  zh: { positive: ["有依据"], negative: ["没有依据", "无依据"] },
  help: {
    en: "The value came from the user, the system prompt or a tool result before it.",
    zh: "这个值来自用户、系统提示词或此前的工具结果。",
  },
  takes: "nothing",
  looksBack: true,
  says: ({ place, holds }) => facts.grounded({ place, holds }),
  compile: compileGrounding,
};

function compileGrounding(_: Operands, { anyScript }: Program): Predicate {
  return (item, scope) => {
    const { noun, index } = item.root;
    const beforeCall = noun === "call" || noun === "result" ? index : undefined;
    const options = { anyScript, decimalSign: decimalSignOf(item.row.row) };
    const grounding = groundingOf(
      item.number ?? item.content ?? null,
      turnAt(scope.turn, item.row),
      beforeCall,
      options,
    );
    if (grounding === false) scope.step?.notes.push(reasons.ungrounded({ value: shown(item.content) }));
    return grounding;
  };
}
