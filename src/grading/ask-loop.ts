import type { Grader } from "../engine/grader.ts";
import { reasons } from "../messages/findings/reasons.ts";
import type { Answers, Asks, Unanswered } from "../model/answers.ts";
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
  const reply =
    asks &&
    (asks.kind === "intent" && asks.earlier
      ? askOfEarlier(asks.earlier, asks, answers, answer)
      : answer(turn, asks, answers));
  if (!reply) {
    addFindingKeys(verdict, turn.row);
    return { turn, verdict, answers };
  }
  const gradeAgain = (more: Answers): Settled | Promise<Settled> =>
    askUntilSettled(grader, turn, merged(answers, more), answer);
  return reply instanceof Promise ? reply.then(gradeAgain) : gradeAgain(reply);
}

/** These turns were asked about for their own verdicts too, so the judge's cache answers. */
function askOfEarlier(
  turns: SplitTurn[],
  asks: Asks,
  soFar: Answers,
  answer: Answerer,
): Answers | Promise<Answers> {
  const replies = turns.map((turn) => answer(turn, asks, {}));
  const gathered = (all: (Answers | undefined)[]): Answers => {
    const earlierIntents = new Map(soFar.earlierIntents);
    for (const [at, { position }] of turns.entries())
      earlierIntents.set(position, all[at]?.intent ?? NOT_ASKED);
    return { earlierIntents };
  };
  const mustWait = replies.some((reply) => reply instanceof Promise);
  return mustWait ? Promise.all(replies).then(gathered) : gathered(replies as (Answers | undefined)[]);
}

const NOT_ASKED: Unanswered = { status: "NOT_RUN", cause: "no_judge", reason: reasons.notAsked() };

/** The answerer of a project with no judge. An open intent is marked as not asked, so the other rules go on. */
export const withoutJudge: Answerer = (_turn, asks) =>
  asks.kind === "intent" ? { intent: NOT_ASKED } : undefined;

function merged(before: Answers, more: Answers): Answers {
  const all = { ...before, ...more };
  if (before.clauses && more.clauses) all.clauses = new Map([...before.clauses, ...more.clauses]);
  return all;
}
