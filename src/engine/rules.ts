import type { Program, Scope } from "../evaluation/scope.ts";
import type { Answers } from "../model/answers.ts";
import type { Clause, Rule } from "../model/ruleset.ts";
import { conditionsOf, nodesOfKind } from "../model/walk.ts";
import { compileChecks, type LineTrace, moreSevere, type RuleChecks } from "./checks.ts";
import { clauseResult, type LineResult } from "./clauses.ts";
import { forEachItem } from "./each.ts";

export interface CompiledRule {
  rule: Rule;
  readsAnswer: boolean;
  /** Undefined where a `when` is false. Clauses for a judge are added to `asks`, and each line to `trace`. */
  apply(scope: Scope, answers: Answers, asks: Clause[], trace?: LineTrace[]): LineResult | undefined;
  /** Whether this is a redline that forbids words which the turn has. No `stop` hides that: the user saw them. */
  findsForbiddenWords(scope: Scope): boolean;
}

/** The lines of a rule that need no judge, tried on each of its items if it has an `each`. */
export function compileRuleChecks(rule: Rule, program: Program): RuleChecks {
  const own = compileChecks(rule, program);
  if (!rule.each) return own;
  return {
    checks: forEachItem(rule.each, own.checks, program),
    bans: forEachItem(rule.each, own.bans, program),
  };
}

export function withClauses(rule: Rule, { checks, bans }: RuleChecks): CompiledRule {
  const reads = nodesOfKind("read", ...conditionsOf(rule));

  function apply(
    scope: Scope,
    answers: Answers,
    asks: Clause[],
    trace?: LineTrace[],
  ): LineResult | undefined {
    const checked = checks(scope, trace);
    if (!checked || checked.isUncovered || rule.clauses.length === 0) return checked;
    let result = rule.checks.length > 0 ? checked : undefined;
    const isSettled = checked.status === "FAIL";
    for (const clause of rule.clauses) {
      const line = isSettled ? undefined : clauseResult(clause, rule, scope.turn, answers);
      trace?.push({
        kind: "judge",
        source: clauseSource(clause),
        status: line?.status ?? null,
        step: null,
        messages: line?.messages ?? [],
      });
      if (line?.ask) asks.push(line.ask);
      if (line) result = moreSevere(result, line);
    }
    return result;
  }
  return {
    rule,
    apply,
    findsForbiddenWords: (scope) => bans(scope)?.status === "FAIL",
    readsAnswer: !rule.onConversation && reads.some(({ noun, turn }) => noun === "answer" && turn === "this"),
  };
}

function clauseSource({ mark, part, never, text, sources }: Clause): string {
  const using = sources.map((source) => ("name" in source ? `${source.kind} "${source.name}"` : source.kind));
  return `${mark} ${part}${never ? " never" : ""} "${text}"${using.length > 0 ? ` using ${using.join(", ")}` : ""}`;
}
