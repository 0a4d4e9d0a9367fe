import { judgeReview } from "../../messages/services/review.ts";
import type { Message } from "../../model/message.ts";
import type { Clause, Rule } from "../../model/ruleset.ts";
import type { JudgeSettings } from "./settings.ts";
import type { Voter } from "./tasks.ts";

const MAIN_MODEL: Voter = {};

/** Who is to answer each clause. The main model's first answer is the one that a run without votes has too. */
export function votersFor({ votes }: JudgeSettings, rules: Rule[]): (clause: Clause) => Voter[] {
  if (!votes) return () => [MAIN_MODEL];
  const repeats = Array.from({ length: votes.answers - 1 }, (_, at) => ({ repeat: at + 1 }));
  const voters = [MAIN_MODEL, ...repeats, ...(votes.model ? [{ model: votes.model }] : [])];
  if (!votes.rules) return () => voters;
  const voted = new Set(votes.rules.flatMap((id) => clausesOf(id, rules)).map(identityOf));
  return (clause) => (voted.has(identityOf(clause)) ? voters : [MAIN_MODEL]);
}

export function unknownVotedRules({ votes }: JudgeSettings, rules: Rule[]): Message[] {
  const unknown = votes?.rules?.filter((id) => clausesOf(id, rules).length === 0) ?? [];
  return unknown.map((rule) => judgeReview.noSuchVotedRule({ rule }));
}

function clausesOf(id: string, rules: Rule[]): Clause[] {
  return rules.flatMap((rule) => (rule.id === id ? rule.clauses : []));
}

function identityOf({ mark, part, never, text }: Clause): string {
  return `${mark} ${part} ${never} ${text}`;
}
