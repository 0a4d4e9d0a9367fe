import { idleRules as said } from "../../messages/mistakes/idle-rules.ts";
import type { Condition } from "../../model/condition.ts";
import { maySpread, selectionOf } from "../../model/expression-shape.ts";
import { meaningOf } from "../../model/meaning.ts";
import type { Message } from "../../model/message.ts";
import type { Rule, Scoring } from "../../model/ruleset.ts";
import { nounsIn } from "../../model/walk.ts";
import { operatorNamed } from "../../operators/lookup.ts";
import { lineName, quotedKeyword } from "../keywords/index.ts";
import { complain } from "./context.ts";
import type { DeclaredRule } from "./rules.ts";

/** Warns of a rule that is well formed but cannot do what its owner means. */
export function warnOfRule(rule: Rule, declared: DeclaredRule, scoring: Scoring): void {
  const warn = (code: string, message: Message, fix: Message): void =>
    complain(declared, declared.name, { code, message, fix, warning: true });

  if (rule.for.length > 0 && rule.for.every((intent) => rule.except.includes(intent))) {
    warn("never-applies", said.allExcepted(), said.keepOneLine());
  }
  const when = rule.when.flatMap((condition) => claimsOf(condition, true));
  if (isImpossible(when)) {
    warn("never-applies", said.impossibleWhen(), said.mendCondition());
  } else {
    for (const { kind, condition } of rule.checks) {
      if (!isImpossible([...when, ...claimsOf(condition, kind === "forbid")])) continue;
      warn(
        "never-fails",
        said.neverFails({ line: lineName(kind), condition: condition.source }),
        said.mendCondition(),
      );
    }
  }

  const isFree = {
    redline: false,
    major: scoring.majorCost === 0,
    minor: scoring.minorCost === 0,
    note: false,
  };
  if (rule.cap === scoring.top) {
    warn("never-costs", said.capAtTop(), said.lowerCap());
  } else if (isFree[rule.severity] && rule.cap === null && !rule.stop) {
    const message = said.neverCosts({ severity: quotedKeyword(rule.severity) });
    warn("never-costs", message, said.capOrNote());
  }

  const read = [
    ...rule.checks.flatMap(({ condition }) => nounsIn(condition)),
    ...(rule.each ? nounsIn(rule.each) : []),
    ...rule.clauses.map(({ part }) => (part === "questions" ? "question" : part)),
  ].filter((noun) => !["item", "character", "word", "sentence", "number", "link"].includes(noun));
  if (rule.onQuestions && !read.includes("question")) {
    const message = said.notOnQuestions();
    complain(declared, declared.name, {
      code: "not-on-questions",
      message,
      fix: said.writePlainRule(),
    });
  } else if (
    !rule.onQuestions &&
    !rule.onConversation &&
    read.length > 0 &&
    read.every((noun) => noun === "question")
  ) {
    const message = said.onlyOnQuestions();
    warn("should-be-question-rule", message, said.writeQuestionRule({ id: rule.id }));
  }
}

interface Claim {
  condition: Condition;
  holds: boolean;
}

/** What must all be so for a condition to have this value. */
function claimsOf(condition: Condition, holds: boolean): Claim[] {
  if ("part" in condition) return claimsOf(condition.part, condition.kind === "not" ? !holds : holds);
  if (condition.kind !== (holds ? "and" : "or") || !("parts" in condition)) return [{ condition, holds }];
  return condition.parts.flatMap((part) => claimsOf(part, holds));
}

function isImpossible(claims: Claim[]): boolean {
  const demanded = new Map<string, boolean>();
  return claims.some((claim) => {
    const [key, holds] = positiveForm(claim);
    const clashes = demanded.get(key) === !holds || constantValue(claim.condition) === !claim.holds;
    demanded.set(key, holds);
    return clashes;
  });
}

/** `no card` is `any card` denied, and so is `answer is not empty` of `answer is empty`. */
function positiveForm({ condition, holds }: Claim): [string, boolean] {
  if (condition.kind !== "test") return [meaningOf(condition), holds];
  const { quantifier, subject, test } = condition;
  const selection = selectionOf(subject);
  const isSingle = selection ? !maySpread(selection) : subject.kind !== "for each";
  if (isSingle && test) {
    return [
      meaningOf({ ...condition, quantifier: "any", test: { ...test, negated: false } }),
      holds !== test.negated,
    ];
  }
  const isDenial = quantifier === "no";
  return [meaningOf(isDenial ? { ...condition, quantifier: "any" } : condition), holds !== isDenial];
}

/** A count is never below 0, nor a turn's position below 1. */
function constantValue(condition: Condition): boolean | undefined {
  if (condition.kind !== "test") return undefined;
  const { subject, test } = condition;
  const [term] = test?.terms ?? [];
  if (!test || term?.kind !== "number") return undefined;
  const isPosition = subject.kind === "read" && subject.noun === "turn";
  if (!isPosition && !["count", "occurrences", "for each"].includes(subject.kind)) return undefined;
  return operatorNamed(test.name).resultFrom?.(isPosition ? 1 : 0, Number(term.text));
}
