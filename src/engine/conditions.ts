import type { Evaluate, Program } from "../evaluation/scope.ts";
import { absorb, newStep, type Step } from "../evaluation/trace.ts";
import { whyUnknown } from "../messages/findings/unknowns.ts";
import type { Condition } from "../model/condition.ts";
import { not, type Truth } from "../model/truth.ts";
import { isGuard } from "./blame.ts";
import { compileClaim } from "./claims.ts";

/** A condition as a closure. Given a scope with a step, the same closure records how it decided. */
export function compileCondition(condition: Condition, program: Program): Evaluate {
  const evaluate = compileKind(condition, program);
  return (scope) => {
    if (!scope.step) return evaluate(scope);
    const step = newStep(condition.source);
    scope.step.steps.push(step);
    const truth = evaluate({ ...scope, step });
    step.truth = typeof truth === "boolean" ? truth : null;
    if (typeof truth !== "boolean") step.notes = [whyUnknown(truth)];
    else if (condition.kind !== "test")
      for (const part of decidingSteps(condition, step.steps, truth)) absorb(step, part);
    return truth;
  };
}

/** The steps of the parts that gave the whole its value, without guards unless there is nothing else. */
function decidingSteps(condition: Condition, steps: Step[], truth: boolean): Step[] {
  if (!("parts" in condition)) return steps;
  const deciding = steps.filter((step) => step.truth === truth);
  const needsAll = truth === (condition.kind === "and");
  const culprits = needsAll ? steps.filter((_, at) => !isGuard(condition.parts[at] as Condition, truth)) : [];
  return culprits.length > 0 ? culprits : deciding;
}

function compileKind(condition: Condition, program: Program): Evaluate {
  if (condition.kind === "test") return compileClaim(condition, program);
  if ("parts" in condition) return compileChain(condition.parts, condition.kind === "or", program);
  const part = compileCondition(condition.part, program);
  return condition.kind === "not" ? (scope) => not(part(scope)) : part;
}

/** `decisive` is the value of a part that settles the whole: true for `or`, false for `and`. */
function compileChain(conditions: Condition[], decisive: boolean, program: Program): Evaluate {
  const parts = conditions.map((part) => compileCondition(part, program));
  return (scope) => {
    let whole: Truth = !decisive;
    for (const part of parts) {
      const truth = part(scope);
      if (truth === decisive && !scope.step) return decisive;
      if (truth === decisive || whole === !decisive) whole = truth;
    }
    return whole;
  };
}
