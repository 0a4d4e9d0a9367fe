import type { Grader } from "../engine/grader.ts";
import { reasons } from "../messages/findings/reasons.ts";
import type { Answers, Asks } from "../model/answers.ts";
import type { GradedRow, SplitTurn } from "../model/split-turn.ts";
import { addFindingKeys } from "../store/finding-keys.ts";

export interface Settled extends GradedRow {
  /** What the verdict was reached with. */
  answers: Answers;
}

/** Answers every one of the engine's asks, or gives undefined to leave them all open. */
export type Answerer = (
  turn: SplitTurn,
  asks: Asks,
  soFar: Answers,
) => Answers | Promise<Answers> | undefined;

/**
 * Grades a turn, has its asks answered, and grades again until none is left. Every command goes through this
 * loop. It returns a promise only if the answerer does, so a run without a judge never waits.
 */
export function askUntilSettled(
  grader: Pick<Grader, "grade">,
  turn: SplitTurn,
  answers: Answers,
  answer: Answerer,
): Settled | Promise<Settled> {
  const { verdict, asks } = grader.grade(turn, answers);
  const reply = asks && answer(turn, asks, answers);
  if (!reply) {
    addFindingKeys(verdict, turn.row);
    return { turn, verdict, answers };
  }
  const gradeAgain = (more: Answers): Settled | Promise<Settled> =>
    askUntilSettled(grader, turn, merged(answers, more), answer);
  return reply instanceof Promise ? reply.then(gradeAgain) : gradeAgain(reply);
}

/** The answerer of a project with no judge. An open intent is marked as not asked, so the other rules go on. */
export const withoutJudge: Answerer = (_turn, asks) =>
  asks.kind === "intent"
    ? { intent: { status: "NOT_RUN", cause: "no_judge", reason: reasons.notAsked() } }
    : undefined;

function merged(before: Answers, more: Answers): Answers {
  const all = { ...before, ...more };
  if (before.clauses && more.clauses) all.clauses = new Map([...before.clauses, ...more.clauses]);
  return all;
}
