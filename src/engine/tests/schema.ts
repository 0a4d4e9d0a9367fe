import { reasons } from "../../messages/findings/reasons.ts";
import type { Test } from "../../model/condition.ts";
import type { Json } from "../../model/json.ts";
import type { Message } from "../../model/message.ts";
import type { Path } from "../../toolcalls/problem.ts";
import { compileSchema } from "../../toolcalls/schema.ts";
import { asJson, type Item } from "../item.ts";
import type { Predicate, Scope } from "../scope.ts";
import { absorb, evidenceOf } from "../trace.ts";

export function conformsTo({ schema }: Test): Predicate {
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
    for (const problem of problems) showProblem(problem, item, scope);
    return problems.length === 0;
  };
}

/** Gives the field that a problem is about as evidence, or the whole item where that field is absent. */
export function showProblem(
  { path, value, message }: { path: Path; value?: Json; message: Message },
  item: Item,
  scope: Scope,
): void {
  if (!scope.step) return;
  const shown = item.child("field", value === undefined ? item.value : value, path);
  const field = [item.root.type, path.findLast((step) => typeof step === "string")]
    .filter(Boolean)
    .join(": ");
  const evidence = { ...evidenceOf(shown, scope), ...(field && { trigger: field }) };
  absorb(scope.step, { notes: [message], evidence: [evidence] });
}
