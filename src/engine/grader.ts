import { type Program, type Scope, scopeOf, withinHorizon } from "../evaluation/scope.ts";
import { TermIndex } from "../evaluation/term-index.ts";
import { newStep, type Step } from "../evaluation/trace.ts";
import type { Answers, Asks } from "../model/answers.ts";
import type { Language } from "../model/language.ts";
import type { Clause, Rule, Ruleset } from "../model/ruleset.ts";
import { hasConversationRules } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Verdict } from "../model/verdict.ts";
import type { LineTrace } from "./checks.ts";
import { Conversation } from "./conversation.ts";
import { compileIntents, type IntentChoice } from "./intents.ts";
import { type CompiledRule, compileRuleChecks, withClauses } from "./rules.ts";
import { createStatusTables } from "./status-tables.ts";
import { VerdictBuilder } from "./verdict-builder.ts";
import { unlessWaived } from "./waived.ts";

export interface Graded {
  /** As it stands with the answers so far. */
  verdict: Verdict;
  /** What a judge could still settle. Answer it and grade again, until this is null. */
  asks: Asks | null;
}

export interface RuleTrace {
  rule: Rule;
  /** Why it is not in the verdict, if it is not. */
  leftOut: "intent" | "when" | "stopped" | "waiting" | "unfinished" | null;
  lines: LineTrace[];
}

export interface Trace {
  /** The intents' `when` conditions, as far as they were tried. */
  intents: Step[];
  rules: RuleTrace[];
}

export interface Grader {
  grade(turn: SplitTurn, answers?: Answers): Graded;
  /** The same evaluation, with every step recorded. */
  explain(turn: SplitTurn, answers?: Answers): Graded & Trace;
}

const NO_ANSWERS: Answers = {};

const COMPILERS = { compileRuleChecks, compileIntents };

/** Whoever grades the same turns again and again can pass compilers whose results are remembered. */
export type Compilers = typeof COMPILERS;

export function createGrader(ruleset: Ruleset, language: Language, compilers = COMPILERS): Grader {
  const program: Program = {
    lists: new Map(ruleset.lists.map((list) => [list.name, list])),
    tools: ruleset.tools,
    anyScript: ruleset.anyScript === true,
    terms: new Set(),
    index: new TermIndex(new Set()),
    slots: new Map(),
  };
  const chooseIntent = compilers.compileIntents(ruleset.intents, program);
  const stopsFirst = ruleset.rules.toSorted((a, b) => Number(b.stop) - Number(a.stop));
  const rules = stopsFirst.map((rule) => withClauses(rule, compilers.compileRuleChecks(rule, program)));
  program.index = new TermIndex(program.terms);
  const tableOf = createStatusTables(stopsFirst.map(({ id }) => id));
  const intents = ruleset.intents
    .filter(({ means }) => means !== null)
    .map(({ id, title, means }) => ({ id, title, means }));

  const gradesConversations = hasConversationRules(ruleset);

  function evaluate(turn: SplitTurn, answers: Answers, trace?: Trace): Graded {
    const scope = scopeOf(withinHorizon(turn));
    const intentScope = trace ? { ...scope, step: { ...newStep(""), steps: trace.intents } } : scope;
    const choice = chooseIntent(intentScope, answers.intent);
    const builder = new VerdictBuilder(tableOf, language);
    const clauses: Clause[] = [];
    const conversation = gradesConversations
      ? new Conversation(turn, choice, answers, chooseIntent)
      : undefined;
    for (const compiled of rules) {
      const { rule } = compiled;
      const lines = trace && [];
      const whole = rule.onConversation && conversation;
      const standing = whole?.standingOf(rule);
      let leftOut = standing
        ? (standing.leftOut ?? null)
        : reasonToLeaveOut(compiled, choice, builder.stopped, scope);
      if (leftOut === "waiting") builder.open.push(rule);
      const found = leftOut
        ? undefined
        : (standing?.result ??
          compiled.apply(whole?.scope ?? scope, builder.stopped ? NO_ANSWERS : answers, clauses, lines));
      const result = unlessWaived(found, answers.waivers?.get(rule.id));
      if (!result) leftOut ??= "when";
      // After a stop no model is asked, so a rule with clauses stands only if one of its checks failed.
      else if (builder.stopped && rule.clauses.length > 0 && found?.status !== "FAIL") leftOut = "stopped";
      builder.enter(rule, leftOut ? undefined : result, standing?.intent);
      trace?.rules.push({ rule, leftOut, lines: lines ?? [] });
    }
    const verdict = builder.verdict(turn, choice, ruleset);
    if (builder.stopped) return { verdict, asks: null };
    if (choice.intentSource === "open" && !answers.intent)
      return { verdict, asks: { kind: "intent", intents } };
    if (conversation?.unasked.length)
      return { verdict, asks: { kind: "intent", intents, earlier: conversation.unasked } };
    return { verdict, asks: clauses.length > 0 ? { kind: "clauses", clauses } : null };
  }

  return {
    grade: (turn, answers = NO_ANSWERS) => evaluate(turn, answers),
    explain(turn, answers = NO_ANSWERS) {
      const trace: Trace = { intents: [], rules: [] };
      return { ...evaluate(turn, answers, trace), ...trace };
    },
  };
}

function reasonToLeaveOut(
  { rule, readsAnswer, findsForbiddenWords }: CompiledRule,
  { intent, intentSource }: IntentChoice,
  stopped: boolean,
  scope: Scope,
): RuleTrace["leftOut"] {
  if (stopped && readsAnswer && !findsForbiddenWords(scope)) return "stopped";
  if (rule.for.length === 0 && rule.except.length === 0) return null;
  if (intentSource === "open") return stopped ? "stopped" : "waiting";
  const isCovered =
    intent === null
      ? rule.for.length === 0
      : (rule.for.length === 0 || rule.for.includes(intent)) && !rule.except.includes(intent);
  return isCovered ? null : "intent";
}
