import { callOf } from "../evaluation/row-items.ts";
import type { Operands, Predicate, Program } from "../evaluation/scope.ts";
import { recordProblem } from "../evaluation/trace.ts";
import { facts } from "../messages/findings/facts.ts";
import { missing } from "../model/truth.ts";
import { toolsOf } from "../toolcalls/definitions.ts";
import { callProblems } from "../toolcalls/validity.ts";
import type { Operator } from "./operator.ts";

export const isValid: Operator = {
  name: "is valid",
  negative: "is not valid",
  zh: { positive: ["有效"], negative: ["无效"] },
  help: { en: "The tool exists and the arguments fit its schema.", zh: "工具存在，且参数符合它的定义。" },
  takes: "nothing",
  of: ["call"],
  says: ({ place, holds }) => facts.valid({ place, holds }),
  compile: compileValidation,
};

function compileValidation(_: Operands, program: Program): Predicate {
  return (item, scope) => {
    const tools = toolsOf(item.row.row, program.tools);
    const problems = tools && callProblems(callOf(item), tools);
    if (!problems) return missing("tools");
    for (const problem of problems) recordProblem(problem, item, scope);
    return problems.length === 0;
  };
}
