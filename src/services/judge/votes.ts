import { judgeReview } from "../../messages/services/review.ts";
import type { Warn } from "../../model/message.ts";
import type { Clause, Rule } from "../../model/ruleset.ts";
import type { JudgeSettings } from "./settings.ts";
import type { Voter } from "./tasks.ts";

const MAIN_MODEL: Voter = {};

/** Who is to answer each clause. The main model's first answer is the one that a run without votes has too. */
export function votersFor({ votes }: JudgeSettings, rules: Rule[], warn: Warn): (clause: Clause) => Voter[] {
  if (!votes) return () => [MAIN_MODEL];
  const repeats = Array.from({ length: votes.answers - 1 }, (_, at) => ({ repeat: at + 1 }));
  const voters = [MAIN_MODEL, ...repeats, ...(votes.model ? [{ model: votes.model }] : [])];
  if (!votes.rules) return () => voters;

  const voted = new Set<string>();
  for (const rule of votes.rules) {
    const clauses = rules.filter(({ id }) => id === rule).flatMap((each) => each.clauses);
    if (clauses.length === 0) warn(judgeReview.noSuchVotedRule({ rule }));
    for (const clause of clauses) voted.add(identityOf(clause));
  }
  return (clause) => (voted.has(identityOf(clause)) ? voters : [MAIN_MODEL]);
}

function identityOf({ mark, part, never, text }: Clause): string {
  return `${mark} ${part} ${never} ${text}`;
}
