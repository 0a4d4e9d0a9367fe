import { type Evaluate, type Program, type Scope, scopeOf, turnAt } from "../evaluation/scope.ts";
import type { IntentAnswer } from "../model/answers.ts";
import type { Intent } from "../model/ruleset.ts";
import type { Verdict } from "../model/verdict.ts";
import { fold } from "../text/fold.ts";
import { compileCondition } from "./conditions.ts";

export type IntentChoice = Pick<Verdict, "intent" | "intentSource" | "intentCause">;

export type ChooseIntent = (scope: Scope, answer: IntentAnswer | undefined) => IntentChoice;

/** The intent that a value of the log's intent column names: by ID, title or alias, in any case. */
export function intentLookup(intents: Intent[]): (value: string) => string | undefined {
  const spellings = intents.flatMap(({ id, title, aliases }) =>
    [id, title ?? id, ...aliases].map((spelling): [string, string] => [fold(spelling).trim(), id]),
  );
  const idOf = new Map(spellings);
  return (value) => idOf.get(fold(value).trim());
}

export function compileIntents(intents: Intent[], program: Program): ChooseIntent {
  const lookUp = intentLookup(intents);
  const conditions = intents.flatMap(({ id, when, continues }) =>
    when
      ? [{ id, continues, holds: compileCondition({ kind: "named", part: when, source: id }, program) }]
      : [],
  );
  const needsJudge = intents.some(({ means }) => means !== null);
  return (scope, answer) => {
    const logged = scope.turn.row.intent && lookUp(scope.turn.row.intent);
    if (logged) return { intent: logged, intentSource: "column" };
    for (const { id, holds, continues } of conditions) {
      if (holds(scope) === true || heldLately(holds, continues, scope))
        return { intent: id, intentSource: "when" };
    }
    if (!needsJudge) return { intent: null, intentSource: "none" };
    if (answer?.status === "CHOSEN" && answer.labelled)
      return { intent: answer.intent, intentSource: "label" };
    if (answer?.status === "CHOSEN")
      return { intent: answer.intent, intentSource: answer.intent ? "judge" : "none" };
    return { intent: null, intentSource: "open", ...(answer && { intentCause: answer.cause }) };
  };
}

function heldLately(holds: Evaluate, turns: number, { turn, step }: Scope): boolean {
  const recent = turns > 0 ? turn.earlier.slice(-turns).reverse() : [];
  return recent.some((earlier, back) => {
    const truth = holds({ ...scopeOf(turnAt(turn, earlier)), step });
    const traced = step?.steps.at(-1);
    if (traced) traced.source += ` (earlier[${-back - 1}])`;
    return truth === true;
  });
}
