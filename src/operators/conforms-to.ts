import { asJson } from "../evaluation/item.ts";
import type { Operands, Predicate } from "../evaluation/scope.ts";
import { recordProblem } from "../evaluation/trace.ts";
import { facts } from "../messages/findings/facts.ts";
import { reasons } from "../messages/findings/reasons.ts";
import { compileSchema } from "../toolcalls/schema.ts";
import type { Operator } from "./operator.ts";

export const conformsTo: Operator = {
  name: "conforms to",
  negative: "does not conform to",
  zh: { positive: ["符合"], negative: ["不符合"] },
  help: {
    en: "It is JSON that fits the JSON Schema in that file.",
    zh: "它是 JSON，且符合该文件中的 JSON Schema。",
  },
  takes: "file",
  says: ({ place, holds }) => facts.conforms({ place, holds }),
  compile: compileConformance,
};

function compileConformance({ schema }: Operands): Predicate {
  const problemsOf = compileSchema(schema ?? {});
  if ("problem" in problemsOf) throw new Error(`The checker let a schema through: ${problemsOf.problem}`);
  return (item, scope) => {
    // A field that holds a string is JSON already, and its schema may ask for just that.
    const value = item.noun === "field" ? item.value : asJson(item.value);
    if (value === undefined) {
      scope.step?.notes.push(reasons.notJson());
      return false;
    }
    const problems = problemsOf(value);
    for (const problem of problems) recordProblem(problem, item, scope);
    return problems.length === 0;
  };
}
