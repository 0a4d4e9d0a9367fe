import type { Evaluate, Program, Scope } from "../evaluation/scope.ts";
import { absorb, newStep, type Step } from "../evaluation/trace.ts";
import { whyUnknown } from "../messages/findings/unknowns.ts";
import type { Wording } from "../model/message.ts";
import type { Check, Rule } from "../model/ruleset.ts";
import { and, type Truth, type Unknown } from "../model/truth.ts";
import { type Evidence, STATUSES, type Status } from "../model/verdict.ts";
import { culpritFirst, isOwn } from "./blame.ts";
import { DID_NOT_ARISE, type LineResult } from "./clauses.ts";
import { compileCondition } from "./conditions.ts";

/** One line of a rule as `explain` shows it. */
export interface LineTrace {
  kind: "each" | "when" | "require" | "forbid" | "judge";
  source: string;
  /** Null for a `when`, and for a clause that was not needed because a check had failed. */
  status: Status | null;
  /** How its condition was decided; null for a clause. */
  step: Step | null;
  /** What the judge said, or why it said nothing. */
  messages: Wording[];
}

/** Undefined where a `when` is false. Each line is added to `trace`. */
export type Checks = (scope: Scope, trace?: LineTrace[]) => LineResult | undefined;

export interface RuleChecks {
  checks: Checks;
  /** Only the `forbid` lines of a redline, and only where they fail for words that the turn has. */
  bans: Checks;
}

/** Shared by every check that holds, which is nearly all of them. */
export const KEPT: LineResult = { status: "PASS", by: "check", messages: [], evidence: [] };

/** A rule's `when` lines and checks. `KEPT` stands for the checks of a rule that has none. */
export function compileChecks(rule: Rule, program: Program): RuleChecks {
  const whens = rule.when.map((condition) => compileCondition(condition, program));
  const checks = rule.checks.map((check) => compileCheck(check, program));
  const bans = checks.filter((_, at) => rule.severity === "redline" && rule.checks[at]?.kind === "forbid");
  return {
    checks(scope, trace) {
      let covers: Truth = true;
      for (const when of whens) {
        covers = and(covers, when(scope));
        trace?.push(lineTrace("when", traced(when, scope), null));
      }
      if (covers !== true)
        return covers === false ? undefined : { ...notApplicable(covers), isUncovered: true };
      let result = KEPT;
      for (const check of checks) result = moreSevere(result, check(scope, trace));
      return result.status === "FAIL" ? withWhenEvidence(result, whens, scope) : result;
    },
    bans: (scope) => (bans.some((ban) => failsOnWords(ban, scope)) ? { ...KEPT, status: "FAIL" } : undefined),
  };
}

function compileCheck(
  { kind, condition }: Check,
  program: Program,
): (scope: Scope, trace?: LineTrace[]) => LineResult {
  const evaluate = compileCondition(condition, program);
  return (scope, trace) => {
    const truth = evaluate(scope);
    let result = typeof truth === "boolean" ? KEPT : notApplicable(truth);
    if (truth === (kind === "forbid")) {
      const { notes, evidence } = traced(evaluate, scope);
      result = { status: "FAIL", by: "check", messages: notes, evidence: culpritFirst(evidence) };
    }
    trace?.push(lineTrace(kind, traced(evaluate, scope), result.status));
    return result;
  };
}

/** Whether a check fails for what the answer says, and not for what it lacks. */
function failsOnWords(check: (scope: Scope) => LineResult, scope: Scope): boolean {
  const { status, evidence } = check(scope);
  if (status !== "FAIL") return false;
  if (evidence.some(({ match, trigger }) => match ?? trigger)) return true;
  const { row, output, earlier, position, last } = scope.turn;
  const unanswered = { row, output: { ...output, formalAnswer: "" }, earlier, position, last };
  return check({ ...scope, turn: unanswered, memo: [] }).status !== "FAIL";
}

/**
 * A check that fails for what is absent has no culprit of its own. Then the culprit is the call or card that met
 * the rule's `when`, or else a reader looks for the words that met it.
 */
function withWhenEvidence(failure: LineResult, whens: Evaluate[], scope: Scope): LineResult {
  const isPointed = ({ match, trigger }: Evidence): boolean => (match ?? trigger) !== undefined;
  if (whens.length === 0 || failure.evidence.some((each) => isPointed(each) && isOwn(each))) return failure;
  const met = whens.flatMap((when) => traced(when, scope).evidence).filter(isPointed);
  const own = met.filter(isOwn);
  const ofThisTurn = failure.evidence.filter((each) => each.turn || !each.in.startsWith("earlier"));
  const all = newStep("");
  absorb(all, {
    notes: [],
    evidence: own.length > 0 ? [...own, ...ofThisTurn] : [...failure.evidence, ...met],
  });
  return { ...failure, evidence: all.evidence };
}

/** Evaluates again, this time recording why. So evidence costs nothing on the rows that pass. */
function traced(evaluate: Evaluate, scope: Scope): Step {
  const step = newStep("");
  evaluate({ ...scope, step });
  return step.steps[0] as Step;
}

function lineTrace(kind: LineTrace["kind"], step: Step, status: Status | null): LineTrace {
  return { kind, source: step.source, status, step, messages: [] };
}

export function notApplicable(unknown: Unknown): LineResult {
  return {
    status: "NOT_APPLICABLE",
    by: "check",
    ...unknown,
    messages: [whyUnknown(unknown)],
    evidence: [],
  };
}

/** The result that takes precedence. A clause whose case did not arise yields to any other line. */
export function moreSevere(first: LineResult | undefined, second: LineResult): LineResult {
  if (!first || first === second) return second;
  const rank = (line: LineResult): number =>
    line.cause === DID_NOT_ARISE ? STATUSES.length : STATUSES.indexOf(line.status);
  if (rank(first) !== rank(second)) return rank(first) < rank(second) ? first : second;
  if (first === KEPT) return second;
  if (first.status !== "FAIL" || JSON.stringify(first.messages) === JSON.stringify(second.messages))
    return first;
  const both = { ...newStep(""), evidence: [...first.evidence] };
  absorb(both, { notes: [], evidence: second.evidence });
  return { ...first, messages: [...first.messages, ...second.messages], evidence: both.evidence };
}
