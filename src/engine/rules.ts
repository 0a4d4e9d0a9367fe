import { type Evaluate, type Program, type Scope, scopeOf } from "../evaluation/scope.ts";
import { absorb, newStep, type Step } from "../evaluation/trace.ts";
import { whyUnknown } from "../messages/findings/unknowns.ts";
import type { Answers } from "../model/answers.ts";
import type { Wording } from "../model/message.ts";
import type { Check, Clause, Rule } from "../model/ruleset.ts";
import { and, type Truth, type Unknown } from "../model/truth.ts";
import { type Evidence, STATUSES, type Status } from "../model/verdict.ts";
import { conditionsOf, nodesOfKind } from "../model/walk.ts";
import { culpritFirst, isOwn } from "./blame.ts";
import { clauseResult, DID_NOT_ARISE, type LineResult } from "./clauses.ts";
import { compileCondition } from "./conditions.ts";

/** One line of a rule as `explain` shows it. */
export interface LineTrace {
  kind: "when" | "require" | "forbid" | "judge";
  source: string;
  /** Null for a `when`, and for a clause that was not needed because a check had failed. */
  status: Status | null;
  /** How its condition was decided; null for a clause. */
  step: Step | null;
  /** What the judge said, or why it said nothing. */
  messages: Wording[];
}

export interface CompiledRule {
  rule: Rule;
  readsAnswer: boolean;
  /** Undefined where a `when` is false. Clauses for a judge are added to `asks`, and each line to `trace`. */
  apply(scope: Scope, answers: Answers, asks: Clause[], trace?: LineTrace[]): LineResult | undefined;
  /** Whether this is a redline that forbids words which the turn has. No `stop` hides that: the user saw them. */
  findsForbiddenWords(scope: Scope): boolean;
}

/** Shared by every check that holds, which is nearly all of them. */
export const KEPT: LineResult = { status: "PASS", by: "check", messages: [], evidence: [] };

export function compileRule(rule: Rule, program: Program): CompiledRule {
  const whens = rule.when.map((condition) => compileCondition(condition, program));
  const checks = rule.checks.map((check) => compileCheck(check, program));
  const bans = checks.filter((_, at) => rule.severity === "redline" && rule.checks[at]?.kind === "forbid");
  const reads = nodesOfKind("read", ...conditionsOf(rule));

  function apply(
    scope: Scope,
    answers: Answers,
    asks: Clause[],
    trace?: LineTrace[],
  ): LineResult | undefined {
    let covers: Truth = true;
    for (const when of whens) {
      covers = and(covers, when(scope));
      if (trace) trace.push(lineTrace("when", traced(when, scope), null));
    }
    if (covers !== true) return covers === false ? undefined : notApplicable(covers);

    let result: LineResult | undefined;
    for (const check of checks) result = moreSevere(result, check(scope, trace));
    const isSettled = result?.status === "FAIL";
    if (result && isSettled) result = withWhenEvidence(result, whens, scope);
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
    findsForbiddenWords: (scope) => bans.some((ban) => failsOnWords(ban, scope)),
    readsAnswer: reads.some(({ noun, turn }) => noun === "answer" && turn === "this"),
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
  return check(scopeOf(unanswered)).status !== "FAIL";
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
  const ofThisTurn = failure.evidence.filter((each) => !each.in.startsWith("earlier"));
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

function notApplicable(unknown: Unknown): LineResult {
  return {
    status: "NOT_APPLICABLE",
    by: "check",
    ...unknown,
    messages: [whyUnknown(unknown)],
    evidence: [],
  };
}

/** The result that takes precedence. A clause whose case did not arise yields to any other line. */
function moreSevere(first: LineResult | undefined, second: LineResult): LineResult {
  if (!first) return second;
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

function clauseSource({ mark, part, never, text, sources }: Clause): string {
  const using = sources.map((source) => ("name" in source ? `${source.kind} "${source.name}"` : source.kind));
  return `${mark} ${part}${never ? " never" : ""} "${text}"${using.length > 0 ? ` using ${using.join(", ")}` : ""}`;
}
