import { modelFailures } from "../../messages/services/failures.ts";
import { judgeReview } from "../../messages/services/review.ts";
import type { ClauseAnswer, IntentAnswer, Unanswered } from "../../model/answers.ts";
import { FINAL_CAUSES } from "../../model/answers.ts";
import type { UnansweredCause } from "../../model/figures/judge.ts";
import type { Wording } from "../../model/message.ts";
import type { Result } from "./rulings.ts";
import { NO_INTENT, UNCLEAR_INTENT } from "./tasks.ts";

const NOT_ASKED: UnansweredCause[] = ["dry_run", "budget_spent", "interrupted"];

export interface Vote {
  model: string;
  answer: ClauseAnswer;
}

/** `result` is undefined for a row that was too long to ask about. */
export function intentAnswer(result: Result | undefined): IntentAnswer {
  if (!result) return forReview("part_cut", judgeReview.rowTooLong());
  if ("cause" in result) return unanswered(result.cause);
  const { verdict, reason } = result;
  if (verdict === UNCLEAR_INTENT) return forReview("ambiguous", reason);
  return { status: "CHOSEN", intent: verdict === NO_INTENT ? null : verdict, reason };
}

/**
 * A clause's answer from those on the pieces of its part. A cited breach in any piece fails it, and it passes
 * only if every piece does or is beside the point. That one piece lacks something says nothing of the whole.
 */
export function combinePieces(results: Result[]): ClauseAnswer {
  const answers = results.map(clauseAnswer);
  const [first] = answers;
  if (!first) return forReview("part_cut", judgeReview.rowTooLong());
  if (answers.length === 1) return first;
  const decisive =
    answers.find((answer) => answer.status === "FAIL" && answer.quote !== "") ?? answers.find(isMissing);
  if (decisive) return decisive;
  if (answers.some(({ status }) => status === "FAIL" || status === "NEEDS_REVIEW"))
    return forReview("part_cut", judgeReview.piecesUndecided({ pieces: answers.length }));
  return answers.find(({ status }) => status === "PASS") ?? first;
}

/** The verdict if every vote gives it. A majority is not enough. */
export function combineVotes([first, ...others]: [Vote, ...Vote[]]): ClauseAnswer {
  const all = [first, ...others];
  const missing = all.map(({ answer }) => answer).find(isMissing);
  if (missing) return missing;
  if (others.every(({ answer }) => answer.status === first.answer.status)) return first.answer;
  const votes = all.map(({ model, answer }) =>
    judgeReview.vote({ model, verdict: answer.status, reason: answer.reason }),
  );
  return forReview("split_vote", judgeReview.splitVote({ votes }));
}

/** Whether the judge failed or was not asked, so that another run might get the answer. */
export function isMissing(answer: ClauseAnswer | IntentAnswer): boolean {
  return "cause" in answer && !FINAL_CAUSES.some((cause) => cause === answer.cause);
}

function clauseAnswer(result: Result): ClauseAnswer {
  if ("cause" in result) return unanswered(result.cause);
  const { verdict, reason, quote } = result;
  const decided = verdict === "PASS" || verdict === "FAIL" || verdict === "NOT_APPLICABLE";
  return decided ? { status: verdict, reason, quote } : forReview("ambiguous", reason);
}

function unanswered(cause: UnansweredCause): Unanswered {
  const status = NOT_ASKED.includes(cause) ? "NOT_RUN" : "NEEDS_REVIEW";
  return { status, cause, reason: modelFailures[cause]({ of: "judge" }) };
}

function forReview(cause: (typeof FINAL_CAUSES)[number], reason: Wording): Unanswered {
  return { status: "NEEDS_REVIEW", cause, reason };
}
